//! A played game of jieqi on the analysis board, and its stored review.

use chuhe_game::capture_tag;
use chuhe_game::{CaptureView, Match, Step, Terms};
use chuhe_rules::{Side, Variant};
use chuhe_storage::habits::Habits;
use chuhe_storage::open_record::stored_review;
use chuhe_storage::store::{Document, Store};
use chuhe_study::openings::Explorer;
use chuhe_study::puzzles::LearningProgress;

use super::BoardTab;
use crate::device::Device;

/// Red takes a chariot unseen. Black does not take back, and gives its other chariot away.
const GAME: &str = "b2b9Nr a6a5r a3a4P a5a4 a0a4R";

fn play(store: &Store, captures: CaptureView, is_resigned: bool) {
    let mut played =
        Match::new(Terms { variant: Variant::Jieqi, captures, ..Terms::default() }, 1000);
    let moves = GAME.split(' ').map(|mv| Step::Move(mv.parse().unwrap()));
    for step in moves.chain(is_resigned.then_some(Step::Resign(Side::Black))) {
        played.apply(step, 2000).unwrap();
    }
    store.write("played", &played);
}

#[test]
fn a_game_that_goes_on_opens_without_what_only_one_player_has_seen() {
    let mut tab = BoardTab::new(Device::default().tab());
    play(&tab.store, CaptureView::Capturer, false);
    tab.go("game=played");
    let analysis = tab.open.analysis();
    assert!(analysis.record().main_line().all(|mv| mv.reveal.captured().is_none()));
    assert_eq!(analysis.pools().unwrap()[Side::Black].total(), 14);
}

#[test]
fn a_review_knows_the_capture_rule_and_is_stored_with_its_luck() {
    for captures in [CaptureView::Capturer, CaptureView::Both] {
        let mut tab = BoardTab::new(Device::default().tab());
        play(&tab.store, captures, true);
        tab.go("game=played");
        assert_eq!(capture_tag::read(&tab.open.analysis().record().headers), captures);
        tab.review();
        let (reviewer, stored) =
            (tab.open.analysis().reviewer(), stored_review(&tab.store, "played").unwrap());
        assert_eq!(stored.odds()[1].is_blind, captures == CaptureView::Capturer);
        assert_eq!(stored.findings(&Explorer::default()), *reviewer.findings());
        assert!(
            reviewer.findings().notable_luck(0).is_some() && !reviewer.findings().slips.is_empty()
        );
        assert!(stored.to_text().contains(r#""version":4"#));

        assert_eq!(Habits::read(&tab.store), Habits::default());
        assert!(tab.store.single_or_default::<LearningProgress>().missed().is_empty());
        let mut again = BoardTab::new(tab.store);
        again.go("game=played");
        assert!(!again.review());
    }
}

#[test]
fn version_4_of_a_review_opens_with_its_luck_and_is_written_back_the_same() {
    let store = Device::holding(include_str!("../fixtures/review-4.json")).tab();
    let review = stored_review(&store, "game").unwrap();
    let findings = review.findings(&Explorer::default());
    assert_eq!((findings.slips[0].chances, findings.lucks[0].swing()), ([61, 46], 32));
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&review.to_text()), json(&store.text("review", "game").unwrap()));
}
