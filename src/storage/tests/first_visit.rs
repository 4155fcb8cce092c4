//! Who is asked how well they play, what the answer sets, and the pieces that go by the language.

use chuhe_game::familiarity::Familiarity;
use chuhe_game::settings::{BoardStyle, Language, PieceSet, Settings};
use chuhe_storage::experience::Experience;
use chuhe_storage::formats::SavedRecord;
use chuhe_storage::progress;
use chuhe_storage::store::{Document, Store};
use chuhe_study::exercise::Grade;
use chuhe_study::puzzles::{LearningProgress, Puzzle};

use crate::adoption::adopt_all;
use crate::device::Device;
use crate::progress::RACE;
use crate::released::released_browser;
use crate::setup::played;

fn answer(store: &Store, familiarity: Familiarity) {
    store.change_single(|settings: &mut Settings| settings.introduce(familiarity, true));
}

fn solve(store: &Store) {
    progress::record(
        store,
        &Puzzle::read(&RACE.replace("500", "1400")).unwrap(),
        Grade::Solved,
        1000,
    );
}

#[test]
fn only_a_first_visitor_is_asked() {
    let after = |act: &dyn Fn(&Store)| {
        let store = Device::default().tab();
        store.write("1", &Settings { sound: false, ..Settings::default() });
        store.write("1", &played(""));
        act(&store);
        Experience::of(&store)
    };
    assert_eq!(after(&|_| ()), Experience::Visitor);
    let new = Familiarity::New;
    assert_eq!(after(&|store| answer(store, new)), Experience::Newcomer(new));
    assert_eq!(after(&solve), Experience::Learner);
    assert_eq!(after(&|store| store.write("2", &played("h2e2"))), Experience::Player);
    assert_eq!(after(&|store| store.write("2", &SavedRecord::default())), Experience::Player);
    assert_eq!(Experience::of(&released_browser().0.tab()), Experience::Player);
}

#[test]
fn the_answer_sets_the_puzzle_rating_which_follows_the_player_into_an_account() {
    let device = Device::default();
    let guest = device.tab();
    answer(&guest, Familiarity::PlaysOften);
    assert_eq!(progress::saved(&guest).rating().points, 1400);
    solve(&guest);
    let rating = progress::saved(&guest).rating();
    assert!(rating.points > 1400);
    assert_eq!(progress::error(&guest), None);
    let (profile, _) = device.register("Lan");
    adopt_all(&device, &profile);
    assert_eq!(progress::saved(&device.store_of(&profile)).rating(), rating);
}

#[test]
fn an_answer_never_moves_a_rating_that_was_earned_without_one() {
    let store = Device::default().tab();
    solve(&store);
    let earned = progress::saved(&store);
    answer(&store, Familiarity::New);
    assert_eq!(progress::saved(&store).rating(), earned.rating());
    let answered =
        LearningProgress { familiarity: Some(Familiarity::New), ..LearningProgress::default() };
    assert_eq!(earned.merged(&answered).rating(), earned.rating());
}

#[test]
fn stored_pieces_keep_their_meaning_and_unchosen_ones_follow_the_language() {
    let pieces = |text: &str| Settings::from_text(text).unwrap().piece_set(Language::Simplified);
    assert_eq!(pieces(r#"{"version":1,"data":{"pieces":"traditional"}}"#), PieceSet::Traditional);
    assert_eq!(pieces(r#"{"version":1,"data":{}}"#), PieceSet::Traditional);
    assert_eq!(pieces(&Settings::default().to_text()), PieceSet::Simplified);
}

#[test]
fn the_board_the_vibration_and_the_answer_are_stored() {
    let mut settings =
        Settings { board: BoardStyle::Jade, vibration: false, ..Settings::default() };
    settings.introduce(Familiarity::New, false);
    assert_eq!(Settings::from_text(&settings.to_text()), Ok(settings));
}
