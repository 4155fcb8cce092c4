//! The Endings course, and how an ending is judged.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::sync::Arc;

use chuhe_game::board::Intent;
use chuhe_game::settings::Language;
use chuhe_rules::{Game, Move, Position, Side};
use chuhe_study::exercise::{
    Attempt, AttemptNotice, EndingFault, EndingGoal, EndingGuide, EndingProgress, Exercise,
    ExerciseCommand, ExerciseEvent, Goal, Grade, MoveFault, Task,
};
use chuhe_tablebase::{Tablebase, WinAnswer, WinBook};
use serde::Deserialize;

use super::{course, file};
use crate::setup::mv;
use crate::solver::Solver;

thread_local! {
    static LAST_TABLE: RefCell<Option<Arc<Tablebase>>> = const { RefCell::new(None) };
}

/// The guide that the page would get for that start.
pub fn guide(start: &Position) -> EndingGuide {
    if EndingGuide::needs_book(start) {
        let path = format!("../../public/packs/course-endings/{}", EndingGuide::book_file(start));
        let book = WinBook::read(start, &std::fs::read(path).unwrap()).unwrap();
        return EndingGuide::Book(Arc::new(book));
    }
    let known = LAST_TABLE.take().filter(|table| table.covers(start));
    let table = known.unwrap_or_else(|| Arc::new(Tablebase::solve(start).unwrap()));
    LAST_TABLE.set(Some(table.clone()));
    EndingGuide::Table(table)
}

#[derive(Deserialize)]
struct EndingClaims {
    wins_in: Option<usize>,
    /// The one first move that keeps the result, if there is just one.
    only: Option<String>,
}

#[derive(Deserialize)]
struct LessonClaims {
    steps: Vec<EndingClaims>,
}

fn task(lesson: &str, step: usize) -> Task {
    let course = course("endings", Language::English);
    course.get(&format!("ending-{lesson}")).unwrap().steps[step - 1].task.clone()
}

fn fault(ply: usize, fault: EndingFault) -> AttemptNotice {
    AttemptNotice::Wrong(ply, MoveFault::Ending(fault))
}

fn check_step(task: &Task, claims: &EndingClaims) {
    let (start, mut solver) = (task.game.position(), Solver::in_lesson(task.clone()));
    let mut keeping = start.legal_moves();
    keeping.retain(|&mut first| {
        solver.send(ExerciseEvent::Start);
        let notice = solver.play(first);
        !matches!(notice, AttemptNotice::Wrong(..)) || notice == fault(0, EndingFault::Detour)
    });
    assert_eq!((keeping.len() == 1).then(|| keeping[0].to_string()), claims.only, "{start}");

    solver.send(ExerciseEvent::Start);
    assert_eq!(solver.follow_hints(30), AttemptNotice::Solved, "{start}");
    let (game, side) = (solver.attempt.game(), solver.attempt.side());
    let winner = game.verdict().and_then(|verdict| verdict.winner);
    let moves = game.plies().len().div_ceil(2);
    match claims.wins_in {
        Some(claimed) => {
            assert_eq!((side, winner, moves), (Side::Red, Some(side), claimed), "{start}")
        }
        None => {
            assert_eq!((task.goal, side), (Goal::Ending(EndingGoal::Hold), Side::Black), "{start}");
            assert!(winner != Some(Side::Red) && moves >= 6, "{start} ends after {moves}");
        }
    }
}

/// Plays every step of one fifth of the lessons, so that the tests share the solving out.
fn check_share(share: usize) {
    let claims: Vec<LessonClaims> = serde_json::from_str(&file("endings", "steps")).unwrap();
    let lessons = course("endings", Language::English).0;
    assert_eq!(lessons.len(), 40);
    for (lesson, claims) in lessons.iter().zip(&claims).skip(share).step_by(5) {
        assert!((3..=6).contains(&lesson.steps.len()), "{}", lesson.id);
        let mut steps = Vec::from_iter(lesson.steps.iter().zip(&claims.steps));
        steps.sort_by_cached_key(|(step, _)| Reverse(Tablebase::size(step.task.game.position())));
        steps.into_iter().for_each(|(step, claims)| check_step(&step.task, claims));
    }
}

#[test]
fn every_ending_is_played_through_1() {
    check_share(0);
}

#[test]
fn every_ending_is_played_through_2() {
    check_share(1);
}

#[test]
fn every_ending_is_played_through_3() {
    check_share(2);
}

#[test]
fn every_ending_is_played_through_4() {
    check_share(3);
}

#[test]
fn every_ending_is_played_through_5() {
    check_share(4);
}

#[test]
fn a_move_that_lets_the_win_go_is_answered_and_can_be_taken_back() {
    let mut solver = Solver::in_lesson(task("soldier-general", 3));
    assert_eq!(solver.attempt.ending_progress(), Some(EndingProgress::ToWin));
    assert_eq!(solver.play(mv("b8b9")), fault(0, EndingFault::WinGone));
    assert_eq!((solver.attempt.shown_plies(), solver.grades()), (2, vec![Grade::Missed]));
    solver.send(ExerciseEvent::Retry);
    assert_eq!(solver.play(mv("b8c8")), AttemptNotice::GoOn);
    assert_eq!(solver.attempt.ending_progress(), Some(EndingProgress::WinsIn(5)));
}

#[test]
fn a_move_that_lets_the_draw_go_is_shown_losing_to_the_end() {
    let mut solver = Solver::in_lesson(task("hold-guards-chariot", 1));
    assert_eq!(solver.play(mv("e7c5")), fault(0, EndingFault::DrawGone(9)));
    assert_eq!(solver.attempt.game().verdict().unwrap().winner, Some(Side::Red));
    solver.send(ExerciseEvent::Retry);
    assert_eq!(solver.play(mv("e9f9")), AttemptNotice::GoOn);
    assert_eq!(solver.attempt.ending_progress(), Some(EndingProgress::Held(1)));
}

#[test]
fn a_move_that_leaves_the_result_to_a_perpetual_is_turned_back_and_is_no_miss() {
    let game = Game::new("4k4/2R6/9/9/9/9/2n6/9/9/3K5 w".parse().unwrap());
    let mut solver = Solver::in_lesson(Task { game, ..task("chariot-horse", 1) });
    assert_eq!(solver.play(mv("c8d8")), fault(0, EndingFault::Perpetual));
    assert_eq!(solver.grades(), []);
}

#[test]
fn a_win_that_leaves_the_book_is_turned_back_and_the_hints_still_win() {
    let mut solver = Solver::in_lesson(task("three-soldiers", 3));
    let book = guide(solver.attempt.game().position());
    let has_left = (0..20).any(|_| {
        let position = solver.attempt.game().position().clone();
        let unfollowed = |&mv: &Move| book.wins().answer(&position, mv) == WinAnswer::Detour;
        let slowest = *book.wins().winning_moves(&position).last().unwrap();
        let played = position.legal_moves().into_iter().find(unfollowed).unwrap_or(slowest);
        let ply = solver.attempt.game().plies().len();
        solver.play(played) == fault(ply, EndingFault::Detour)
    });
    assert!(has_left && solver.grades().is_empty());
    solver.send(ExerciseEvent::Retry);
    assert_eq!(solver.follow_hints(30), AttemptNotice::Solved);
}

#[test]
fn a_move_waits_for_the_guide_which_is_sent_for_again_if_it_fails() {
    let task = task("soldier-general", 3);
    let (start, mut attempt) = (task.game.position().clone(), Attempt::in_lesson(task));
    let sent_for = [ExerciseCommand::Guide(Box::new(start.clone()))];
    assert_eq!(attempt.update(ExerciseEvent::Start), sent_for);
    attempt.update(ExerciseEvent::Board(Intent::Drop(mv("b8b9"))));
    assert_eq!(attempt.notice(), AttemptNotice::Thinking);
    attempt.update(ExerciseEvent::Guide(None));
    assert_eq!(attempt.notice(), AttemptNotice::EngineFailed);
    assert_eq!(attempt.update(ExerciseEvent::Retry), sent_for);
    attempt.update(ExerciseEvent::Guide(Some(guide(&start))));
    assert_eq!(attempt.notice(), fault(0, EndingFault::WinGone));
}
