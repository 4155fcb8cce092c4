//! The lessons that ship.

use std::fs::read_to_string;

use chuhe_game::familiarity::Familiarity;
use chuhe_game::settings::Language;
use chuhe_study::exercise::{AttemptNotice, Exercise, ExerciseEvent, Goal, MoveFault, Theme};
use chuhe_study::lessons::{Course, Lesson};
use chuhe_study::puzzles::LearningProgress;
use strum::VariantArray;

use crate::setup::mv;
use crate::solver::Solver;

fn lessons_in(language: Language) -> Vec<Lesson> {
    let file = |name: &str| read_to_string(format!("../../public/lessons/{name}.json")).unwrap();
    Course::read(&file("steps"), &file(language.into())).unwrap().0
}

#[test]
fn every_language_has_words_for_every_step() {
    for &language in Language::VARIANTS {
        let lessons = lessons_in(language);
        assert!(lessons.len() >= 20 && !lessons[0].chapter.is_empty());
        let mut steps = lessons.iter().flat_map(|lesson| &lesson.steps);
        assert!(steps.all(|step| !step.prompt.is_empty() && !step.moral.is_empty()));
    }
}

#[test]
fn every_lesson_can_be_played_through_and_a_named_mate_is_what_it_says() {
    for Lesson { id, steps, .. } in lessons_in(Language::English) {
        for step in steps {
            let mut solver = Solver::new(step.task.clone());
            assert_eq!(solver.follow_hints(30), AttemptNotice::Solved, "{id}");
            let game = solver.attempt.game();
            let wins = ["checkmate", "facing", "stalemate", "perpetual"].contains(&id.as_str());
            if wins || step.task.goal == Goal::Win || id.parse::<Theme>().is_ok() {
                assert_eq!(game.verdict().unwrap().winner, Some(solver.attempt.side()), "{id}");
            }
            assert!(id.parse::<Theme>().ok().is_none_or(|theme| theme.is_in(game)), "{id}");
        }
    }
}

#[test]
fn stars_may_be_reached_by_any_way_but_not_through_check() {
    let mut solver = Solver::new(lessons_in(Language::English)[0].steps[0].task.clone());
    assert_eq!(solver.play(mv("a0a9")), AttemptNotice::Wrong(0, MoveFault::Astray));
    solver.send(ExerciseEvent::Retry);
    for step in ["a0a1", "a1g1", "g1g5"] {
        assert_eq!(solver.play(mv(step)), AttemptNotice::GoOn);
    }
    assert_eq!(solver.play(mv("g5a5")), AttemptNotice::Solved);
}

#[test]
fn a_soldier_pushed_to_the_last_rank_fails_its_ending_at_once() {
    let mut lessons = lessons_in(Language::English).into_iter();
    let task = lessons.find(|it| it.id == "soldier-ending").unwrap().steps.remove(0).task;
    let mut solver = Solver::new(task);
    assert_eq!(solver.play(mv("c5c6")), AttemptNotice::GoOn);
    let notices = ["c6c7", "c7c8", "c8c9"].map(|push| solver.play(mv(push)));
    assert!(matches!(notices[2], AttemptNotice::Wrong(..)), "{notices:?}");
}

#[test]
fn a_lesson_is_finished_by_solving_its_last_step_even_after_a_slip() {
    let lesson = lessons_in(Language::English).remove(0);
    let mut solver = Solver::new(lesson.steps[0].task.clone());
    let finishes =
        |solver: &Solver, step| solver.reports.iter().any(|&it| lesson.is_finished_by(step, it));
    let last = lesson.steps.len() - 1;
    solver.play(mv("a0a9"));
    assert!(last > 0 && !solver.reports.is_empty() && !finishes(&solver, last));
    solver.send(ExerciseEvent::Retry);
    assert_eq!(solver.follow_hints(30), AttemptNotice::Solved);
    assert!(finishes(&solver, last) && !finishes(&solver, 0));
}

#[test]
fn a_lesson_leads_to_the_next_until_its_chapter_ends() {
    let course = Course(lessons_in(Language::English));
    assert!(course.chapters().count() > 1);
    for chapter in course.chapters() {
        for (index, lesson) in chapter.iter().enumerate() {
            assert_eq!(course.next_in_chapter(&lesson.id), chapter.get(index + 1));
        }
    }
}

#[test]
fn the_first_unfinished_lesson_is_the_one_offered() {
    let (course, mut progress) =
        (Course(lessons_in(Language::English)), LearningProgress::default());
    [0, 2].iter().for_each(|&index| progress.finish_lesson(&course.0[index].id));
    assert_eq!(course.first_unfinished(&progress), course.0.get(1));
    course.0.iter().for_each(|lesson| progress.finish_lesson(&lesson.id));
    assert_eq!(course.first_unfinished(&progress), None);
}

#[test]
fn a_first_visitors_answer_opens_a_course_and_the_lessons_before_it_come_last() {
    let course = Course(lessons_in(Language::English));
    for &answer in Familiarity::VARIANTS {
        let mut progress = LearningProgress::default();
        progress.start_as(Some(answer));
        let first = course.first_unfinished(&progress).unwrap();
        assert!(first.id == answer.first_lesson() && !first.chapter.is_empty());
        while let Some(lesson) = course.first_unfinished(&progress) {
            progress.finish_lesson(&lesson.id);
        }
        assert_eq!(progress.lessons.len(), course.0.len());
    }
}
