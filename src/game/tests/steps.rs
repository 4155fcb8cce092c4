//! The steps by which a match goes on, and why one is refused.

use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_game::{Match, Millis, Step, StepError, Terms};
use chuhe_links::game_link;
use chuhe_rules::{Illegal, Move, RuleSet, Side, Square};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use strum::VariantArray;

use crate::setup::{ended, mv, seeded};

const MINUTE: Option<TimeControl> =
    Some(TimeControl { minutes: 1, pace: Pace::Increment, seconds: 0 });

fn after(terms: Terms, moves: &str) -> Match {
    let mut played = Match::new(terms, 0);
    for text in moves.split_whitespace() {
        played.apply(Step::Move(mv(text)), 0).unwrap();
    }
    played
}

fn from_fen(fen: &str) -> Terms {
    Terms { from: Some(game_link::read(fen, "").unwrap()), ..Terms::default() }
}

/// Why the step is refused, having checked that it left the match alone.
fn refusal(played: &Match, step: Step, now: Millis) -> StepError {
    let mut tried = played.clone();
    let error = tried.apply(step, now).unwrap_err();
    assert_eq!(&tried, played);
    error
}

#[test]
fn a_step_that_the_game_does_not_allow_is_refused_with_its_reason() {
    for (step, error) in [
        (Step::Move(mv("b9d8")), StepError::Illegal(Illegal::HorseLeg(Square::C9))),
        (Step::Move(mv("h0g2")), StepError::Illegal(Illegal::OutOfTurn)),
        (Step::TakeBack(Side::Black), StepError::NothingToTakeBack),
        (Step::Reopen, StepError::NothingToTakeBack),
        (Step::ClaimDraw(Side::Black), StepError::EarlyClaim),
        (Step::Flag, StepError::NoClock),
        (Step::Pause, StepError::NoClock),
        (Step::Resume, StepError::NoClock),
    ] {
        assert_eq!(refusal(&after(Terms::default(), "h2e2"), step, 5), error, "{step:?}");
    }
}

#[test]
fn a_finished_game_takes_no_step_forward() {
    let mut played = after(Terms { control: MINUTE, ..Terms::default() }, "h2e2");
    played.apply(Step::AgreeDraw, 5).unwrap();
    for step in [
        Step::Move(mv("h9g7")),
        Step::Resign(Side::Red),
        Step::AgreeDraw,
        Step::ClaimDraw(Side::Red),
        Step::Flag,
        Step::Pause,
        Step::Resume,
    ] {
        assert_eq!(refusal(&played, step, 9), StepError::GameOver, "{step:?}");
    }
}

#[test]
fn no_move_of_a_head_start_crosses_the_river_not_even_its_last() {
    for moves in ["", "c3c4"] {
        let played = after(Terms { handicap: Handicap::TwoMoves, ..Terms::default() }, moves);
        assert_eq!(refusal(&played, Step::Move(mv("h2h9")), 5), StepError::HeadStart);
    }
}

#[test]
fn a_restored_match_has_no_more_extra_moves_than_its_handicap_gives() {
    let restored =
        Match::restore(RuleSet::Wxf, Handicap::TwoMoves, None, &[mv("h2e2"), mv("h0g2")], &[]);
    assert_eq!(restored, Err(StepError::HeadStart));
}

#[test]
fn once_the_time_is_up_a_move_is_refused_and_the_flag_ends_the_game() {
    let mut played = after(Terms { control: MINUTE, ..Terms::default() }, "h2e2");
    assert_eq!(played.clone().apply(Step::Move(mv("h9g7")), 59_999), Ok(()));
    assert_eq!(refusal(&played, Step::Move(mv("h9g7")), 60_000), StepError::OutOfTime);
    played.apply(Step::Flag, 60_000).unwrap();
    assert_eq!(played.outcome(), ended(Some(Side::Red), Cause::Timeout));
    assert!(!played.is_clock_running());
}

#[test]
fn taking_back_a_sides_move_takes_back_the_answer_too() {
    for (side, left) in [(Side::Red, "h2e2 h9g7"), (Side::Black, "h2e2")] {
        let mut played = after(Terms::default(), "h2e2 h9g7 h0g2");
        played.apply(Step::TakeBack(side), 0).unwrap();
        assert_eq!(played, after(Terms::default(), left));
    }
}

#[test]
fn a_mate_is_undone_only_by_taking_back_its_move() {
    let terms = from_fen("3k5/9/9/9/9/R8/9/9/9/4K4 w");
    let mut played = after(terms.clone(), "a4d4");
    assert_eq!(refusal(&played, Step::Reopen, 0), StepError::NothingToTakeBack);
    played.apply(played.undo_step().unwrap(), 0).unwrap();
    assert_eq!(played, after(terms, ""));
}

#[test]
fn stopping_the_clock_does_not_count_as_playing() {
    let mut played = after(Terms { control: MINUTE, ..Terms::default() }, "h2e2");
    for (step, now, updated) in
        [(Step::Pause, 10, 0), (Step::Resume, 20, 0), (Step::Move(mv("h9g7")), 30, 30)]
    {
        played.apply(step, now).unwrap();
        assert_eq!(played.updated, updated);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_refused_step_changes_nothing_and_any_other_leaves_a_match_that_can_be_replayed(
        handicap in select(Handicap::VARIANTS),
        control in select(vec![None, MINUTE]),
        steps in prop::collection::vec((0..30_usize, any::<[Index; 2]>(), 0..9000_u64), 0..60),
    ) {
        let (mut played, mut now) = (Match::new(Terms { handicap, control, ..Terms::default() }, 0), 0);
        for (kind, [one, other], wait) in steps {
            let side = *one.get(&Side::ALL);
            let any_move = Move::new(*one.get(&Square::ALL), *other.get(&Square::ALL));
            let others = [
                Step::Move(any_move), Step::TakeBack(side), Step::TakeBack(side), Step::Reopen, Step::Reopen,
                Step::Resign(side), Step::AgreeDraw, Step::ClaimDraw(side), Step::Flag, Step::Pause, Step::Resume,
            ];
            let legal = played.game().position().legal_moves();
            let legal = (!legal.is_empty()).then(|| Step::Move(*one.get(&legal)));
            let before = played.clone();
            now += wait;
            if played.apply(others.get(kind).copied().or(legal).unwrap_or(others[0]), now).is_err() {
                prop_assert_eq!(&played, &before);
            }
            let moves: Vec<_> = played.game().moves().collect();
            let replayed = Match::restore(RuleSet::Wxf, handicap, None, played.head_start(), &moves).unwrap();
            prop_assert_eq!(replayed.game(), played.game());
            if let Some(clock) = &played.clock {
                prop_assert_eq!(clock.spent.0.concat().len(), moves.len());
                prop_assert!(played.outcome().is_none() || !clock.is_running());
            }
        }
    }
}
