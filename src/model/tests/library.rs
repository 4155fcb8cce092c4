//! The library: played games and records together, searched, renamed, deleted and brought back.

use std::cell::Cell;

use chuhe_model::keeper::Keeper;
use chuhe_model::outcome::Score;
use chuhe_model::play::Event;
use chuhe_model::saved::{Copies, Entry, Library, RecordKeeper, Source};
use chuhe_model::search::Search;
use chuhe_model::store::{Backend, QUOTA, Store, Trouble, Unreadable};
use chuhe_records::{Header, Headers};
use chuhe_rules::Side;

use crate::analysis::record;
use crate::device::Device;
use crate::sitting::Sitting;

pub fn library(store: &Store) -> Library {
    Library::read(store, |_| Headers::default())
}

fn titles(store: &Store) -> Vec<String> {
    let title = |entry: &Entry| entry.summary.headers.get(Header::Title).unwrap_or("-").to_owned();
    library(store).entries.iter().map(title).collect()
}

fn titled(title: &str) -> String {
    record(&format!("[Title \"{title}\"] 1. h2e2")).to_compact()
}

/// Writes on the newest entry.
fn annotate(store: &Store, title: &str) {
    let (mut keeper, mut notes) = library(store).entries[0].open(store).unwrap();
    notes.headers.set(Header::Title, title);
    keeper.save(store, notes.to_compact(), 5000, 9).unwrap();
}

/// Stores a game of two plies, which Black may have resigned.
fn played(store: &Store, is_resigned: bool) -> Keeper {
    let (mut keeper, mut game) = (Keeper::new(1), Sitting::local());
    game.moves("h2e2 h9g7");
    if is_resigned {
        game.send(Event::Resign(Side::Black));
    }
    keeper.save(store, game.table(), 2);
    keeper
}

#[test]
fn a_search_ignores_case_width_accents_script_and_how_dates_are_written() {
    let games = [
        "[Red \"许银川\"] [Event \"全国个人赛\"] [Date \"2001年05月12日\"] 1. h2e2 1-0",
        "[Red \"Lại Lý Huynh\"] [Black \"许银川\"] [Date \"2001.12.05\"] 1. h2e2 1/2-1/2",
        "[Event \"ＷＸＦ 五羊盃\"] [Red \"呂欽\"] [Black \"趙國榮\"] [Date \"2010-1-1\"] 1. h2e2",
    ];
    let entries = games.map(|game| Entry::of_file(record(game).to_compact()).unwrap());
    let find = |words: &str, score| Search { words: words.into(), score }.find(&entries);
    for (words, found) in [
        ("", &[0, 1, 2][..]),
        ("银川", &[0, 1]),
        ("银川\u{3000}个人赛", &[0]),
        ("許銀川 全國個人賽", &[0]),
        ("吕钦 赵国荣 五羊杯", &[2]),
        ("lai LY", &[1]),
        ("La\u{323}i", &[1]),
        ("wxf", &[2]),
        ("2001", &[0, 1]),
        ("2001-5", &[0]),
        ("2001年12月", &[1]),
        ("2001/1", &[]),
        ("2010.01.01", &[2]),
    ] {
        assert_eq!(find(words, None), found, "{words}");
    }
    assert_eq!(find("银川", Some(Score::Draw)), [1]);
    assert_eq!(find("", Some(Score::Unfinished)), [2]);
}

#[test]
fn notes_on_a_finished_game_take_its_place_and_go_with_it() {
    let device = Device::default();
    let store = device.tab();
    store.keep_reserve();
    played(&store, true);
    assert!(library(&store).entries[0].rename(&store, "First win", 5000, 9));
    assert_eq!(titles(&store), ["First win"]);
    annotate(&store, "With notes");
    assert!(library(&store).entries[0].rename(&store, "Renamed", 6000, 9));
    assert_eq!(titles(&store), ["Renamed"]);
    let entry = library(&store).entries.remove(0);
    assert_eq!((entry.summary.plies, Score::recorded(entry.summary.outcome)), (2, Score::RedWins));

    let before = device.items.borrow().clone();
    let deleted = entry.delete(&store);
    assert!(["game", "record", "title"].iter().all(|kind| store.ids(kind).is_empty()));
    deleted.restore(&store);
    assert_eq!(*device.items.borrow(), before);
}

#[test]
fn notes_never_hide_a_game_that_goes_on() {
    let store = Device::default().tab();
    played(&store, false);
    annotate(&store, "Think");
    let entries = library(&store).entries;
    assert!(matches!(entries[0].source, Source::Record(_)) && entries[1].is_unfinished());

    let store = Device::default().tab();
    let mut keeper = played(&store, true);
    annotate(&store, "Won");
    let mut again = Sitting::local();
    again.now = 6000;
    again.moves("h2e2 h9g7 h0g2");
    keeper.save(&store, again.table(), 2);
    assert_eq!(titles(&store), ["-", "Won"]);
    library(&store).entries[1].delete(&store);
    assert_eq!(titles(&store), ["-"]);
}

#[test]
fn two_tabs_that_change_one_record_keep_both_versions() {
    let store = Device::default().tab();
    let mut first = RecordKeeper::default();
    let id = first.save(&store, titled("Original"), 1, 1).unwrap();
    let (mut second, _) = RecordKeeper::open(&store, &id).unwrap().unwrap();
    assert_eq!(first.save(&store, titled("First"), 2, 2), Ok(id.clone()));
    assert_ne!(second.save(&store, titled("Second"), 3, 3), Ok(id));
    assert_eq!(titles(&store), ["Second", "First"]);
}

#[test]
fn a_record_that_does_not_fit_changes_nothing() {
    let device = Device::default();
    let (store, mut keeper) = (device.tab(), RecordKeeper::default());
    keeper.save(&store, titled("Short"), 1, 1).unwrap();
    device.fill();
    assert_eq!(keeper.save(&store, titled("A longer title"), 2, 2), Err(Trouble::Full));
    assert_eq!(
        (keeper.is_stored(), store.trouble(), titles(&store)),
        (false, None, vec!["Short".into()])
    );
    assert_eq!(store.room(), QUOTA - device.used());
}

#[test]
fn saving_a_file_keeps_its_order_adds_no_duplicate_and_leaves_room_to_play() {
    let device = Device::default();
    let (store, count) = (device.tab(), Cell::new(0));
    let random = || count.replace(count.get() + 1);
    let save = |titles: &[&str]| {
        RecordKeeper::save_all(
            &store,
            titles.iter().map(|title| titled(title)).collect(),
            99,
            &random,
        )
    };
    assert_eq!((save(&["a", "b"]), save(&["a", "b", "c"])), (2, 3));
    assert_eq!(titles(&store), ["a", "b", "c"]);
    device.set("other", &" ".repeat(store.room() - 100_000)).unwrap();
    assert_eq!(save(&["d"]), 0);
}

#[test]
fn a_saved_game_stands_for_its_original_in_a_file_until_it_is_deleted() {
    let (store, mut copies) = (Device::default().tab(), Copies::default());
    let file = ["a", "b"].map(|title| Entry::of_file(titled(title)).unwrap());
    RecordKeeper::save_all(&store, vec![titled("b")], 1, &|| 1);
    copies.find_twins(&store, &file);
    assert!(copies.open(&store, 0).is_none());
    let (mut keeper, _) = copies.open(&store, 1).unwrap();
    keeper.save(&store, titled("noted"), 2, 2).unwrap();
    assert_eq!(titles(&store), ["noted"]);

    RecordKeeper::save_all(&store, vec![titled("b")], 1, &|| 3);
    copies.find_twins(&store, &file);
    assert_eq!(copies.stand_in(&store, &file)[1].compact(&store), Some(titled("noted")));
    library(&store).entries[0].delete(&store);
    assert_eq!(copies.stand_in(&store, &file), file);
}

#[test]
fn an_unreadable_record_is_kept_as_a_stray() {
    for (compact, why) in [("1:$oops", Unreadable::Damaged), ("2:.", Unreadable::Newer)] {
        let store = Device::default().tab();
        RecordKeeper::default().save(&store, compact.into(), 1, 1).unwrap();
        assert_eq!(library(&store).strays[0].why, why);
    }
}

#[test]
fn a_game_keeps_its_name_as_it_goes_on() {
    let store = Device::default().tab();
    let mut keeper = played(&store, false);
    library(&store).entries[0].rename(&store, "With Grandpa", 5000, 9);
    let mut game = Sitting::local();
    game.moves("h2e2 h9g7 h0g2");
    keeper.save(&store, game.table(), 2);
    assert_eq!(titles(&store), ["With Grandpa"]);
}

#[test]
fn damaged_moves_are_found_when_a_record_is_opened() {
    let store = Device::default().tab();
    RecordKeeper::default().save(&store, "1:AA.".into(), 1, 1).unwrap();
    assert_eq!(library(&store).entries[0].stray(&store).unwrap().why, Unreadable::Damaged);
}
