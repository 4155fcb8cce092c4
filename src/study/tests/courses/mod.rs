//! The courses that ship: their words, their steps, and what they claim.

mod claims;
pub mod endings;
mod jieqi;
mod openings;
mod patterns;

use std::collections::BTreeSet;
use std::fs::{read_dir, read_to_string};
use std::path::{Path, PathBuf};

use chuhe_game::settings::Language;
use chuhe_study::due::DueItem;
use chuhe_study::exercise::{AttemptNotice, Exercise, Goal, Theme};
use chuhe_study::lessons::{Course, FIRST_COURSE, Lesson, Syllabus};
use strum::VariantArray;

use crate::solver::Solver;

/// Each course's id and folder.
fn folders() -> Vec<(String, PathBuf)> {
    let public = Path::new("../../public");
    let packs = read_dir(public.join("packs")).unwrap().filter_map(|pack| {
        let path = pack.unwrap().path();
        Some((path.file_name()?.to_str()?.strip_prefix("course-")?.to_owned(), path))
    });
    packs.chain([(FIRST_COURSE.into(), public.join("lessons"))]).collect()
}

/// The text of `steps`, or of a language's file, in the course of that id.
pub fn file(course: &str, name: &str) -> String {
    let (_, folder) = folders().into_iter().find(|(id, _)| id == course).unwrap();
    read_to_string(folder.join(format!("{name}.json"))).unwrap()
}

/// The course of that id.
pub fn course(id: &str, language: Language) -> Course {
    let course = Course::read(&file(id, "steps"), &file(id, language.into()));
    course.unwrap_or_else(|| panic!("{id} cannot be read in {language:?}"))
}

/// The index, as the build would write it if it left nothing out.
pub fn syllabus(language: Language) -> Syllabus {
    let entry = |id| format!("[\"{id}\",{},{}]", file(id, "steps"), file(id, language.into()));
    let entries = folders().iter().map(|(id, _)| entry(id)).collect::<Vec<_>>().join(",");
    Syllabus::read(&format!("[{entries}]")).unwrap()
}

fn every_lesson(language: Language) -> Vec<Lesson> {
    folders().iter().flat_map(|(id, _)| course(id, language).0).collect()
}

#[test]
fn every_language_has_every_text() {
    let shape = |language| {
        let courses = syllabus(language).0;
        assert!(courses.iter().all(|it| !it.title.is_empty() && !it.about.is_empty()));
        assert!(courses.iter().all(|it| !it.lessons[0].chapter.is_empty()));
        let mut gaps = Vec::new();
        for lesson in courses.iter().flat_map(|course| &course.lessons) {
            assert!(!lesson.title.is_empty(), "{}", lesson.id);
            gaps.push((lesson.id.clone(), lesson.chapter.is_empty()));
        }
        for Lesson { id, steps, .. } in every_lesson(language) {
            for step in steps {
                assert!(!step.prompt.is_empty() && !step.moral.is_empty(), "{id} in {language:?}");
                gaps.push((id.clone(), step.source.is_empty()));
            }
        }
        gaps
    };
    let english = shape(Language::English);
    Language::VARIANTS.iter().for_each(|&language| assert_eq!(shape(language), english));
}

#[test]
fn no_text_is_left_in_english() {
    let english = every_lesson(Language::English);
    for &language in &Language::VARIANTS[1..] {
        for (lesson, original) in every_lesson(language).iter().zip(&english) {
            let mut pairs = lesson.steps.iter().zip(&original.steps);
            let differ = pairs.all(|(a, b)| a.prompt != b.prompt && a.moral != b.moral);
            assert!(differ, "{} in {language:?}", lesson.id);
        }
    }
}

#[test]
fn no_two_lessons_share_an_id_and_the_released_ones_are_in_the_core() {
    let lessons = every_lesson(Language::English);
    assert_eq!(BTreeSet::from_iter(lessons.iter().map(|it| &it.id)).len(), lessons.len());
    assert!(lessons.iter().all(|it| it.id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')));
    let first = course(FIRST_COURSE, Language::English);
    let released = "chariot horse cannon soldier elephant general check checkmate facing stalemate
        perpetual notation horse-cannon double-cannon smothered trough-horse angler-horse iron-bolt
        double-chariot centre screen-horses development chariot-ending soldier-ending horse-ending
        cannon-ending";
    released.split_whitespace().for_each(|id| assert!(first.get(id).is_some(), "{id}"));
}

#[test]
fn every_solution_solves_its_step() {
    for Lesson { id, steps, .. } in every_lesson(Language::English) {
        for task in steps.into_iter().map(|step| step.task).filter(|it| !it.solution.is_empty()) {
            let mut solver = Solver::in_lesson(task.clone());
            let stride = if matches!(task.goal, Goal::Visit(_)) { 1 } else { 2 };
            let notices = Vec::from_iter(
                task.solution.iter().step_by(stride).map(|mv| solver.play(mv.bare())),
            );
            let (last, earlier) = notices.split_last().unwrap();
            assert!(earlier.iter().all(|&it| it == AttemptNotice::GoOn), "{id}: {notices:?}");
            assert_eq!(*last, AttemptNotice::Solved, "{id}");
            let game = solver.attempt.game();
            if task.goal == Goal::MateInTime || id == "perpetual" {
                assert_eq!(game.verdict().unwrap().winner, Some(solver.attempt.side()), "{id}");
            }
            assert!(id.parse::<Theme>().ok().is_none_or(|theme| theme.is_in(game)), "{id}");
        }
    }
}

#[test]
fn the_hints_win_the_endings_of_the_first_course() {
    for Lesson { id, steps, .. } in course(FIRST_COURSE, Language::English).0 {
        for step in steps.into_iter().filter(|step| step.task.solution.is_empty()) {
            let mut solver = Solver::in_lesson(step.task);
            assert_eq!(solver.follow_hints(30), AttemptNotice::Solved, "{id}");
            let winner = solver.attempt.game().verdict().unwrap().winner;
            assert_eq!(winner, Some(solver.attempt.side()), "{id}");
        }
    }
}

#[test]
fn a_step_or_a_lesson_that_has_been_removed_is_not_asked_again() {
    let plan = r#"{"id":"horse","level":1,"length":3,"steps":[{"goal":"follow"}]}"#;
    let words = r#"{"title":"","about":"","lessons":{"horse":{"title":""}}}"#;
    let index = Syllabus::read(&format!(r#"[["basics",[{plan}],{words}]]"#)).unwrap();
    let names = ["lesson/horse/3", "lesson/horse/4", "lesson/camel/1", "puzzle/7"];
    let asked = names.map(|name| index.can_ask(&DueItem::read(name).unwrap()));
    assert_eq!(asked, [true, false, false, true]);
}
