//! Getting through a lesson, the reasons for wrong moves, and the choice of the next lesson.

use chuhe_game::familiarity::Familiarity;
use chuhe_game::settings::Language;
use chuhe_rules::{Piece, Role, Side};
use chuhe_study::exercise::{
    AttemptNotice, Exercise, ExerciseEvent, Goal, Grade, LessonFault, MoveFault,
};
use chuhe_study::lessons::{FIRST_COURSE, Lesson};
use chuhe_study::puzzles::{LearningProgress, PuzzleTry};
use chuhe_study::review::Advantage;
use proptest::prelude::*;
use proptest::sample::Index;
use strum::VariantArray;

use crate::courses::{course, syllabus};
use crate::setup::{moves, mv, seeded};
use crate::solver::Solver;

fn lesson(id: &str) -> Lesson {
    course(FIRST_COURSE, Language::English).get(id).unwrap().clone()
}

fn solver(id: &str, step: usize) -> Solver {
    Solver::in_lesson(lesson(id).steps.remove(step).task)
}

fn red(role: Role) -> Piece {
    Piece::new(Side::Red, role)
}

#[test]
fn stars_may_be_reached_by_any_way_even_through_check() {
    let mut solver = solver("chariot", 0);
    assert_eq!(solver.play(mv("a0a9")), AttemptNotice::GoOn);
    let fault = MoveFault::Lesson(LessonFault::TakesGeneral);
    assert_eq!(solver.play(mv("a9d9")), AttemptNotice::Wrong(0, fault));
    solver.send(ExerciseEvent::Retry);
    for step in ["a9a5", "a5d5"] {
        assert_eq!(solver.play(mv(step)), AttemptNotice::GoOn);
    }
    assert_eq!(solver.play(mv("d5g5")), AttemptNotice::Solved);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn only_the_piece_that_is_taught_ever_moves_among_the_stars(picks in any::<[Index; 12]>()) {
        let steps = course(FIRST_COURSE, Language::English).0.into_iter().flat_map(|it| it.steps);
        for task in steps.map(|it| it.task).filter(|it| matches!(it.goal, Goal::Visit(_))) {
            let (visitor, mut solver) = (task.emblem(), Solver::in_lesson(task));
            for pick in picks {
                let position = solver.attempt.game().position().clone();
                let chosen = *pick.get(&position.legal_moves());
                let is_right = position.piece_at(chosen.from) == Some(visitor)
                    && chosen.to != position.general(Side::Black);
                let notice = solver.play(chosen);
                prop_assert_eq!(matches!(notice, AttemptNotice::Wrong(..)), !is_right);
                solver.attempt.scene();
                if solver.send(ExerciseEvent::Retry) == AttemptNotice::Solved {
                    break;
                }
            }
            prop_assert_eq!(solver.follow_hints(6), AttemptNotice::Solved);
        }
    }
}

#[test]
fn a_wrong_move_gets_its_reason_and_the_answer_is_played() {
    use LessonFault::*;
    for (id, step, played, fault, is_answered) in [
        ("general", 1, "e0f0", OtherPiece(red(Role::Advisor)), false),
        ("horse", 1, "c3c4", OtherPiece(red(Role::Horse)), false),
        ("notation", 0, "h2d2", OtherPoint(red(Role::Cannon)), false),
        ("notation", 0, "c3c4", OtherPiece(red(Role::Cannon)), false),
        ("notation", 1, "b0a2", OtherOfKind(red(Role::Horse)), false),
        ("check", 0, "h7g5", NoCheck, true),
        ("checkmate", 0, "a8a9", GeneralFlees, true),
        ("checkmate", 0, "a8e8", CheckerTaken(red(Role::Chariot)), true),
        ("checkmate", 0, "i0i1", NoCheck, true),
        ("smothered", 0, "g4e4", CheckParried, true),
        ("stalemate", 0, "d6c6", LeavesMove, true),
        ("double-chariot", 0, "a7b7", Slower, true),
        ("centre", 1, "e2e6", Concedes, true),
    ] {
        let mut solver = solver(id, step);
        let ply = solver.attempt.game().plies().len();
        let notice = solver.play(mv(played));
        assert_eq!(notice, AttemptNotice::Wrong(ply, MoveFault::Lesson(fault)), "{id} {played}");
        assert_eq!(solver.attempt.shown_plies(), ply + 1 + usize::from(is_answered), "{played}");
        solver.send(ExerciseEvent::Retry);
        assert_eq!(solver.follow_hints(4), AttemptNotice::Solved);
    }
}

#[test]
fn a_move_that_loses_a_piece_is_told_as_the_review_would_tell_it() {
    let mut solver = solver("centre", 1);
    solver.play(mv("e2e6"));
    let Some(&Advantage::Material { taken, by, .. }) = solver.attempt.conceded() else {
        panic!("{:?}", solver.attempt.notice());
    };
    assert_eq!((taken, by), (red(Role::Cannon), Piece::new(Side::Black, Role::Horse)));
}

#[test]
fn a_soldier_pushed_to_the_last_rank_fails_its_ending_at_once() {
    let mut solver = solver("soldier-ending", 0);
    let notices =
        Vec::from_iter(moves("c5c6 c6c7 c7c8 c8c9").into_iter().map(|it| solver.play(it)));
    assert_eq!(notices[0], AttemptNotice::GoOn);
    assert!(matches!(notices[3], AttemptNotice::Wrong(..)), "{notices:?}");
}

#[test]
fn a_lesson_is_finished_only_once_every_step_is_solved_and_resumes_at_the_first_that_is_not() {
    let (lesson, mut progress) = (lesson("check"), LearningProgress::default());
    lesson.solve(2, &mut progress);
    assert!(progress.has_begun("check") && !progress.has_begun("chec"));
    assert!(!progress.has_finished("check"));
    assert_eq!(lesson.step_after(2, &progress), Some(0));
    lesson.solve(0, &mut progress);
    assert_eq!(lesson.step_named("", &progress), Some(1));
    lesson.solve(1, &mut progress);
    assert!(progress.has_finished("check"));
    assert_eq!(lesson.step_after(2, &progress), None);
    let named = ["", "3", "0", "4", "x"].map(|number| lesson.step_named(number, &progress));
    assert_eq!(named, [Some(0), Some(2), None, None, None]);
}

#[test]
fn steps_solved_on_two_devices_unite() {
    let (lesson, [mut one, mut other]) = (lesson("check"), <[LearningProgress; 2]>::default());
    lesson.solve(0, &mut one);
    lesson.solve(1, &mut other);
    assert_eq!(lesson.step_named("", &one.merged(&other)), Some(2));
}

#[test]
fn a_lesson_leads_to_the_next_until_its_chapter_ends() {
    for course in syllabus(Language::English).0 {
        for chapter in course.chapters() {
            for (index, lesson) in chapter.iter().enumerate() {
                assert_eq!(course.next_in_chapter(&lesson.id), chapter.get(index + 1));
            }
        }
    }
}

#[test]
fn lessons_are_offered_from_the_players_level_up_and_the_easier_ones_last() {
    let syllabus = syllabus(Language::English);
    let count: usize = syllabus.0.iter().map(|course| course.lessons.len()).sum();
    for &answer in Familiarity::VARIANTS {
        let (mut progress, mut offered) = (LearningProgress::default(), Vec::new());
        progress.start_as(Some(answer));
        while let Some((_, lesson)) = syllabus.next_lesson(&progress) {
            progress.finish_lesson(&lesson.id);
            offered.push(lesson);
        }
        assert_eq!((offered[0].id.as_str(), offered.len()), (answer.first_lesson(), count));
        assert!(offered[1..].is_sorted_by_key(|it| (it.level < answer, it.level)));
    }
}

#[test]
fn a_newcomer_is_a_beginner_until_the_first_course_and_the_easy_puzzles_are_behind_them() {
    let (syllabus, mut progress) = (syllabus(Language::English), LearningProgress::default());
    assert!(!syllabus.is_beginner(&progress));
    progress.start_as(Some(Familiarity::New));
    let mut rated = progress.clone();
    let solved = |second| PuzzleTry { second, key: 1, difficulty: 1200, grade: Grade::Solved };
    rated.tries.extend((0..20).map(solved));
    assert!(syllabus.is_beginner(&rated));
    for lesson in &syllabus.course(FIRST_COURSE).unwrap().lessons {
        progress.finish_lesson(&lesson.id);
        rated.finish_lesson(&lesson.id);
    }
    assert!(syllabus.is_beginner(&progress));
    assert!(!syllabus.is_beginner(&rated));
}

#[test]
fn a_lesson_that_is_begun_is_offered_before_any_other() {
    let mut progress = LearningProgress::default();
    lesson("notation").solve(0, &mut progress);
    assert_eq!(syllabus(Language::English).next_lesson(&progress).unwrap().1.id, "notation");
}

#[test]
fn whatever_is_played_in_a_lesson_is_accepted_or_gets_a_reason() {
    let lessons = [FIRST_COURSE, "tactics", "mates"].map(|id| course(id, Language::English).0);
    let steps = lessons.into_iter().flatten().flat_map(|lesson| lesson.steps);
    for (index, step) in steps.enumerate().step_by(9) {
        let legal = step.task.game.position().legal_moves();
        let played = legal[index % legal.len()];
        let mut solver = Solver::in_lesson(step.task);
        let notice = solver.play(played);
        let is_explained = match notice {
            AttemptNotice::Wrong(_, fault) => fault != MoveFault::Astray,
            _ => matches!(notice, AttemptNotice::GoOn | AttemptNotice::Solved),
        };
        assert!(is_explained, "{played} {notice:?}: {}", step.prompt);
    }
}
