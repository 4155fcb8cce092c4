//! How a review is stored, and found again.

use chuhe_game::Seat;
use chuhe_links::game_link;
use chuhe_rules::{Game, Side};
use chuhe_storage::backup::restore;
use chuhe_storage::habits::Habits;
use chuhe_storage::open_record::{store_review, stored_review};
use chuhe_storage::store::{Document, Store};
use chuhe_study::analysis::{AnalysisEvent, Panel, RecordEdit, SaveNotice};
use chuhe_study::chances::CHANCES_SCALE;
use chuhe_study::habit::Habit;
use chuhe_study::openings::Explorer;
use chuhe_study::puzzles::LearningProgress;
use chuhe_study::review::{Merit, Review, ReviewLine};
use chuhe_uci::{Character, Command, Reply, Score};
use proptest::prelude::*;
use proptest::sample::Index;

use super::{BoardTab, LOST_CHARIOT, RESIGNED, store_game};
use crate::backup::contents;
use crate::device::Device;
use crate::library::{library, titles};
use crate::setup::seeded;

fn missed_positions(store: &Store) -> Vec<u64> {
    let missed = store.single_or_default::<LearningProgress>().missed();
    missed.iter().map(|puzzle| puzzle.start().key()).collect()
}

#[test]
fn a_review_goes_wherever_its_game_goes_and_its_blunder_becomes_a_puzzle() {
    let (mut tab, other) = (BoardTab::new(Device::default().tab()), Device::default().tab());
    store_game(&tab.store, RESIGNED, |_| ());
    tab.go("game=played");
    tab.review();
    let (store, review) = (&tab.store, tab.open.analysis().reviewer().review().unwrap());
    let slips =
        |store: &Store| stored_review(store, store.ids("game").first()?).map(|it| it.slips());
    assert_eq!(slips(store), Some(review.slips()));
    assert_eq!(missed_positions(store), [review.game().truncated(2).position().key()]);

    restore(&other, &contents(store)).unwrap();
    assert_eq!(slips(&other), Some(review.slips()));

    let deleted = library(store).entries[0].delete(store);
    assert_eq!(store.ids("review"), [""; 0]);
    deleted.restore(store);
    assert_eq!(slips(store), Some(review.slips()));
}

#[test]
fn a_review_that_does_not_fit_says_so_while_it_is_open() {
    let device = Device::default();
    let mut tab = BoardTab::new(device.tab());
    store_game(&tab.store, RESIGNED, |_| ());
    tab.go("game=played");
    device.fill();
    tab.review();
    tab.send(AnalysisEvent::First);
    assert_eq!(tab.open.analysis().save_notice, Some(SaveNotice::ReviewNotSaved));
    tab.send(AnalysisEvent::ClosePanel(Panel::Review));
    assert_eq!(tab.open.analysis().save_notice, None);
}

#[test]
fn a_review_in_the_mirror_is_stored_for_the_game_as_it_was_played_and_is_not_made_twice() {
    let mut tab = BoardTab::new(Device::default().tab());
    store_game(&tab.store, RESIGNED, |_| ());
    tab.go("game=played");
    tab.send(AnalysisEvent::Edit(RecordEdit::Mirror));
    tab.review();
    let stored = stored_review(&tab.store, "played").unwrap();
    assert_eq!(stored.game(), &game_link::read("", LOST_CHARIOT).unwrap());
    assert_eq!(stored.slip(2).unwrap().refutation[0].to_string(), "b7b1");
    tab.send(AnalysisEvent::Edit(RecordEdit::Mirror));
    assert_eq!((tab.review(), tab.open.analysis().slips()), (false, &stored.slips()[..]));
    assert_eq!(tab.store.ids("record"), [""; 0]);
}

#[test]
fn the_computers_blunder_is_no_puzzle() {
    let mut tab = BoardTab::new(Device::default().tab());
    store_game(&tab.store, RESIGNED, |played| {
        played.seats[Side::Red] = Seat::computer(Character::Schoolchild)
    });
    tab.go("game=played");
    tab.review();
    assert_eq!((tab.store.ids("review").len(), missed_positions(&tab.store)), (1, vec![]));
}

#[test]
fn the_review_of_a_game_that_goes_on_is_not_stored() {
    let mut tab = BoardTab::new(Device::default().tab());
    store_game(&tab.store, None, |_| ());
    tab.go("game=played");
    assert!(tab.review());
    assert_eq!((tab.store.contents().len(), tab.query()), (1, "game=played".into()));
}

#[test]
fn a_reviewed_link_enters_the_library_once_and_is_not_searched_again() {
    let device = Device::default();
    let mut queries = Vec::new();
    for searches in [true, false] {
        let mut tab = BoardTab::new(device.tab());
        tab.go(&format!("moves={LOST_CHARIOT}"));
        assert_eq!(tab.review(), searches);
        assert_eq!((titles(&tab.store).len(), tab.open.analysis().save_notice), (1, None));
        queries.push(tab.query());
    }
    assert_eq!(queries[0], queries[1]);

    let mut tab = BoardTab::new(device.tab());
    tab.go(&queries[0]);
    assert!(
        tab.open.analysis().shows(Panel::Review)
            && tab.open.analysis().slips().iter().any(|slip| slip.ply == 2)
    );
    assert!(missed_positions(&tab.store).is_empty(), "it was not played here");
}

#[test]
fn a_review_that_is_damaged_or_from_a_later_release_is_not_overwritten() {
    for text in [r#"{"version":4,"data":0}"#, r#"{"version":99,"data":0}"#] {
        let mut tab = BoardTab::new(Device::default().tab());
        store_game(&tab.store, RESIGNED, |_| ());
        tab.store.write_text("review", "played", text.into());
        tab.go("game=played");
        tab.review();
        assert_eq!(tab.store.text("review", "played").unwrap(), text);
    }
}

#[test]
fn what_masters_often_play_still_costs_nothing_when_stored() {
    let lead = (0.6 * CHANCES_SCALE) as i32;
    let lines =
        vec![ReviewLine::new(0, vec!["c3c4".parse().unwrap()]), ReviewLine::new(lead, vec![])];
    let mut review = Review::from_lines(game_link::read("", "h2e2").unwrap(), lines, Vec::new());
    assert!(review.slip(0).is_some());
    review
        .trust(&Explorer::read(include_str!("../../../../public/openings/explorer.txt")).unwrap());
    let store = Device::default().tab();
    store_review(&store, "id", &review, 0).unwrap();
    let stored = stored_review(&store, "id").unwrap();
    assert_eq!(
        (stored.slips(), Side::ALL.map(|side| stored.accuracy(side))),
        (vec![], [Some(100), None])
    );
}

#[test]
fn version_1_of_a_review_opens() {
    let store = Device::holding(include_str!("../fixtures/review-1.json")).tab();
    let review = stored_review(&store, "game").unwrap();
    assert_eq!(review.game(), &game_link::read("", LOST_CHARIOT).unwrap());
    assert_eq!(review.slip(2).unwrap().refutation[0].to_string(), "b7b1");
}

#[test]
fn version_3_of_a_review_opens_with_its_only_move_and_is_written_back_the_same() {
    let store = Device::holding(include_str!("../fixtures/review-3.json")).tab();
    let review = stored_review(&store, "game").unwrap();
    assert!(review.praises().iter().map(|it| (it.ply, it.merit)).eq([(1, Merit::OnlyMove)]));
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&review.to_text()), json(&store.text("review", "game").unwrap()));
}

#[test]
fn the_players_own_errors_are_counted_by_kind_and_lead_to_the_latest() {
    let mut tab = BoardTab::new(Device::default().tab());
    store_game(&tab.store, RESIGNED, |_| ());
    assert_eq!(Habits::read(&tab.store), Habits::default());
    tab.go("game=played");
    tab.review();
    let hung = |store: &Store| {
        let found = Habits::read(store).counts.into_iter().find(|it| it.habit == Habit::Unguarded);
        found.map(|it| (it.count, it.id, it.slip.ply))
    };
    assert_eq!(hung(&tab.store), Some((1, "played".into(), 2)));
    store_game(&tab.store, RESIGNED, |played| {
        played.seats[Side::Red] = Seat::computer(Character::Schoolchild)
    });
    assert_eq!((Habits::read(&tab.store).games, hung(&tab.store)), (1, None));
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Whatever the engine says, nothing is out of range, and the stored review finds the same.
    #[test]
    fn any_scores_give_a_sound_review(plies in prop::collection::vec((any::<Index>(), any::<Index>(), -900..900), 1..40)) {
        let mut game = Game::default();
        let mut infos = Vec::new();
        for (played, best, score) in plies {
            let moves = game.position().legal_moves();
            if game.verdict().is_none() {
                infos.push(format!("info depth 1 score cp {score} pv {}", best.get(&moves)));
                game.play(*played.get(&moves)).unwrap();
            }
        }
        let review = Review::new(game.truncated(infos.len() - 1)).completed(|question| {
            let [Command::Position(game), Command::Go(limits)] = question else { panic!() };
            let Ok(Reply::Info(mut info)) = infos[game.plies().len()].parse() else { panic!() };
            if !limits.search_moves.is_empty() {
                info.score = Score::Cp(-900);
            }
            info
        });
        for slip in review.slips() {
            prop_assert_ne!(slip.better[0], review.game().plies()[slip.ply].mv);
        }
        prop_assert!(Side::ALL.iter().all(|&side| review.accuracy(side) <= Some(100)));
        let store = Device::default().tab();
        store_review(&store, "id", &review, 0).unwrap();
        let found = |review: &Review| (review.findings(&Explorer::default()), Side::ALL.map(|side| review.accuracy(side)));
        prop_assert_eq!(found(&stored_review(&store, "id").unwrap()), found(&review));
    }
}
