//! A review tells a bad move from bad luck.

use chuhe_game::CaptureView;
use chuhe_records::Record;
use chuhe_rules::{Game, Piece, Role, Side};
use chuhe_study::analysis::{Analysis, AnalysisEvent, Panel, RecordEdit};
use chuhe_study::chances::Severity;
use chuhe_study::openings::Explorer;
use chuhe_study::review::{Findings, GamePhase, Review, ReviewState};
use chuhe_uci::{Command, Info, JIEQI_CHANCES_SCALE};

use super::jieqi;
use crate::setup::info;

const MUCH: i32 = 2 * JIEQI_CHANCES_SCALE as i32;

/// An engine to which every position is level, unless the last move turned up a chariot, which is
/// worth much, or a soldier, which costs half that. A move searched alone has the lead that is given.
fn answer(question: &[Command; 2], alone: impl Fn(&Game) -> i32) -> Info {
    let [Command::Position(game), Command::Go(limits)] = question else { panic!() };
    let worth = |piece: Piece| match piece.role {
        Role::Chariot => MUCH,
        Role::Soldier => -MUCH / 2,
        _ => 0,
    };
    let last = game.plies().last().map(|ply| ply.mv.reveal).unwrap_or_default();
    let lead = match limits.search_moves.len() {
        1 => alone(game),
        _ => -[last.mover(), last.captured()].into_iter().flatten().map(worth).sum::<i32>(),
    };
    let best = if game.position().turn() == Side::Red { "e0e1" } else { "e9e8" };
    info(&format!("info depth 1 score cp {lead} pv {best}"))
}

fn reviewed(played: &str, alone: i32) -> (Review, Findings) {
    let review = Review::new(jieqi("", played)).completed(|question| answer(question, |_| alone));
    let findings = review.findings(&Explorer::default());
    (review, findings)
}

#[test]
fn a_moves_grade_and_accuracy_are_the_same_whatever_turns_up() {
    for (alone, grade) in [(0, None), (-MUCH, Some(Severity::Blunder))] {
        let [lucky, unlucky] = ["a3a4R", "a3a4P"].map(|played| reviewed(played, alone));
        for (_, findings) in [&lucky, &unlucky] {
            assert_eq!(findings.slip(0).map(|slip| slip.severity), grade);
            assert_eq!((findings.praises.len(), findings.key_moments(None)), (0, vec![0]));
        }
        assert_eq!(lucky.0.accuracy(Side::Red), unlucky.0.accuracy(Side::Red));
        assert_eq!(lucky.0.accuracy(Side::Red) == Some(100), grade.is_none());
        assert_eq!([&lucky, &unlucky].map(|it| it.1.total_luck(Side::Red)), [41, -20]);
        // The graph shows what really came of it.
        assert!(lucky.0.red_chances(1) > Some(85.0) && unlucky.0.red_chances(1) < Some(30.0));
    }
}

#[test]
fn luck_is_nil_on_average_over_the_pool() {
    let fortunes =
        "RACPNB".chars().map(|it| reviewed(&format!("a3a4{it}"), 0).1.lucks[0].turned.unwrap());
    let sum: i32 = fortunes.map(|it| it.swing * it.odds[0] as i32).sum();
    // Each of the 15 is rounded.
    assert!(sum.abs() <= 7, "{sum}");
}

#[test]
fn what_a_capture_proves_to_be_is_luck_too_and_an_unknown_one_is_none() {
    let taken =
        |played| reviewed(played, 0).1.lucks[0].taken.map(|it| (it.piece.role, it.odds, it.swing));
    assert_eq!(taken("b2b9Cr"), Some((Role::Chariot, [2, 15], 41)));
    assert_eq!(taken("b2b9C"), None);
    assert_eq!(reviewed("b2b9Cn", 0).1.notable_luck(0), None);
}

#[test]
fn a_move_is_judged_by_what_its_player_had_seen() {
    // Black's move is bad only for somebody who knows that Red has taken a horse.
    let alone = |game: &Game| {
        if game.position().pool(Side::Black).count(Role::Horse) < 2 { -MUCH } else { 0 }
    };
    let slips = |view| {
        let review =
            Review::seen_as(jieqi("", "b2b9Cn a9b9a"), view).completed(|it| answer(it, alone));
        Vec::from_iter(review.slips().iter().map(|slip| slip.ply))
    };
    assert_eq!((slips(CaptureView::Capturer), slips(CaptureView::Both)), (vec![], vec![1]));

    // Red, who took it, has seen it either way.
    let review = Review::new(jieqi("", "b2b9Cn a9b9a a3a4C")).completed(|it| answer(it, alone));
    assert_eq!(Vec::from_iter(review.slips().iter().map(|slip| slip.ply)), [2]);
}

#[test]
fn the_board_reviews_again_when_the_capture_rule_is_changed_and_sets_no_tasks() {
    let (review, findings) = reviewed("b2b9Cn a9b9a", -MUCH);
    let mut analysis = Analysis::new(Record::from(review.game()));
    analysis.update(AnalysisEvent::OpenPanel { panel: Panel::Review, is_narrow: true });
    analysis.set_review(Some(review.clone()));
    assert_eq!((analysis.slips().len(), analysis.slip_to_retry()), (2, None));
    assert_eq!((analysis.reviewer().series_of(0), review.worst_mistakes(|_| true)), (None, vec![]));

    analysis.update(AnalysisEvent::Edit(RecordEdit::Mirror));
    assert_eq!(analysis.reviewer().findings().lucks, findings.lucks);
    analysis.update(AnalysisEvent::Edit(RecordEdit::Captures(CaptureView::Both)));
    assert_eq!(analysis.reviewer().state(), ReviewState::Searching);
}

#[test]
fn a_reveal_does_not_change_the_phase() {
    let phase =
        |played| GamePhase::of(jieqi("x2k4x/9/9/9/9/9/9/9/9/X3K3X w P2p2", played).position());
    assert_eq!([phase(""), phase("a0a1P")], [GamePhase::Ending; 2]);
}
