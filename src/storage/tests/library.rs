//! The library: played games and records together, searched, renamed, deleted and brought back.

use std::cell::Cell;

use chuhe_game::Step;
use chuhe_records::{Header, Headers};
use chuhe_rules::{GameResult, Side};
use chuhe_storage::current_game::GameSlot;
use chuhe_storage::library::{
    Entry, EntrySource, GameFilter, Library, RecordSlot, RenameError, save_all,
};
use chuhe_storage::store::{Backend, QUOTA, StorageError, Store, Unreadable};

use crate::device::Device;
use crate::setup::{played, record};

pub fn library(store: &Store) -> Library {
    Library::read(store, |_| Headers::default())
}

pub fn titles(store: &Store) -> Vec<String> {
    let title = |entry: &Entry| entry.summary.headers.get(Header::Title).unwrap_or("-").to_owned();
    library(store).entries.iter().map(title).collect()
}

pub fn titled(title: &str) -> String {
    record(&format!("[Title \"{title}\"] 1. h2e2")).to_compact()
}

/// Writes on the newest entry.
fn annotate(store: &Store, title: &str) {
    let (mut slot, mut notes) = library(store).entries[0].open(store).unwrap();
    notes.headers.set(Header::Title, title);
    slot.save(store, notes.to_compact(), 5000, 9).unwrap();
}

/// Stores a game of two plies, which Black may have resigned.
fn store_game(store: &Store, is_resigned: bool) -> GameSlot {
    let (mut slot, mut game) = (GameSlot::new(1), played("h2e2 h9g7"));
    if is_resigned {
        game.apply(Step::Resign(Side::Black), 1000).unwrap();
    }
    slot.save(store, &game, 2);
    slot
}

#[test]
fn a_search_ignores_case_width_accents_script_and_how_dates_are_written() {
    let games = [
        "[Red \"许银川\"] [Event \"全国个人赛\"] [Date \"2001年05月12日\"] 1. h2e2 1-0",
        "[Red \"Lại Lý Huynh\"] [Black \"许银川\"] [Date \"2001.12.05\"] 1. h2e2 1/2-1/2",
        "[Event \"ＷＸＦ 五羊盃\"] [Red \"呂欽\"] [Black \"趙國榮\"] [Date \"2010-1-1\"] 1. h2e2",
    ];
    let entries = games.map(|game| Entry::of_file(record(game).to_compact()).unwrap());
    let find = |words: &str, result| {
        GameFilter { words: words.into(), result, ..GameFilter::default() }.find(&entries, &[])
    };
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
    assert_eq!(find("银川", Some(Some(GameResult::Draw))), [1]);
    assert_eq!(find("", Some(None)), [2]);
}

#[test]
fn notes_on_a_finished_game_take_its_place_and_go_with_it() {
    let device = Device::default();
    let store = device.tab();
    store.keep_reserve();
    store_game(&store, true);
    library(&store).entries[0].rename(&store, "First win", 5000, 9).unwrap();
    assert_eq!(titles(&store), ["First win"]);
    annotate(&store, "With notes");
    library(&store).entries[0].rename(&store, "Renamed", 6000, 9).unwrap();
    assert_eq!(titles(&store), ["Renamed"]);
    let entry = library(&store).entries.remove(0);
    assert_eq!((entry.summary.plies, entry.summary.outcome), (2, Some(GameResult::Win(Side::Red))));

    let before = device.items.borrow().clone();
    let deleted = entry.delete(&store);
    assert!(["game", "record", "title"].iter().all(|kind| store.ids(kind).is_empty()));
    deleted.restore(&store);
    assert_eq!(*device.items.borrow(), before);
}

#[test]
fn notes_never_hide_a_game_that_goes_on() {
    let store = Device::default().tab();
    store_game(&store, false);
    annotate(&store, "Think");
    let entries = library(&store).entries;
    assert!(matches!(entries[0].source, EntrySource::Record(_)) && entries[1].is_unfinished());

    let store = Device::default().tab();
    let mut slot = store_game(&store, true);
    annotate(&store, "Won");
    let mut again = played("h2e2 h9g7 h0g2");
    again.updated = 6000;
    slot.save(&store, &again, 2);
    assert_eq!(titles(&store), ["-", "Won"]);
    library(&store).entries[1].delete(&store);
    assert_eq!(titles(&store), ["-"]);
}

#[test]
fn two_tabs_that_change_one_record_keep_both_versions() {
    let store = Device::default().tab();
    let mut first = RecordSlot::default();
    let id = first.save(&store, titled("Original"), 1, 1).unwrap();
    let (mut second, _) = RecordSlot::open(&store, &id).unwrap().unwrap();
    assert_eq!(first.save(&store, titled("First"), 2, 2), Ok(id.clone()));
    assert_ne!(second.save(&store, titled("Second"), 3, 3), Ok(id));
    assert_eq!(titles(&store), ["Second", "First"]);
}

#[test]
fn a_record_that_does_not_fit_changes_nothing() {
    let device = Device::default();
    let (store, mut slot) = (device.tab(), RecordSlot::default());
    slot.save(&store, titled("Short"), 1, 1).unwrap();
    device.fill();
    assert_eq!(slot.save(&store, titled("A longer title"), 2, 2), Err(StorageError::Full));
    assert_eq!(
        (slot.is_stored(), store.error(), titles(&store)),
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
        save_all(&store, titles.iter().map(|title| titled(title)).collect(), 99, &random)
    };
    assert_eq!((save(&["a", "b"]), save(&["a", "b", "c"])), (2, 3));
    assert_eq!(titles(&store), ["a", "b", "c"]);
    device.set("other", &" ".repeat(store.room() - 100_000)).unwrap();
    assert_eq!(save(&["d"]), 0);
}

#[test]
fn an_unreadable_record_is_kept_and_reported() {
    for (compact, why) in [("1:$oops", Unreadable::Damaged), ("3:.", Unreadable::Newer)] {
        let store = Device::default().tab();
        RecordSlot::default().save(&store, compact.into(), 1, 1).unwrap();
        assert_eq!(library(&store).unreadable[0].why, why);
    }
}

#[test]
fn a_game_keeps_its_name_as_it_goes_on() {
    let store = Device::default().tab();
    let mut slot = store_game(&store, false);
    library(&store).entries[0].rename(&store, "With Grandpa", 5000, 9).unwrap();
    slot.save(&store, &played("h2e2 h9g7 h0g2"), 2);
    assert_eq!(titles(&store), ["With Grandpa"]);
}

#[test]
fn damaged_moves_are_found_when_a_record_is_opened() {
    let store = Device::default().tab();
    RecordSlot::default().save(&store, "1:AA.".into(), 1, 1).unwrap();
    assert_eq!(library(&store).entries[0].damage(&store).unwrap().why, Unreadable::Damaged);
}

#[test]
fn a_title_that_cannot_be_stored_says_why() {
    let device = Device::default();
    let store = device.tab();
    RecordSlot::default().save(&store, "1:AA.".into(), 1, 7).unwrap();
    store_game(&store, true);
    device.fill();
    let rename = |entry: &Entry| entry.rename(&store, "Final", 5000, 9).unwrap_err();
    assert_eq!(
        library(&store).entries.iter().map(rename).collect::<Vec<_>>(),
        [RenameError::Storage(StorageError::Full), RenameError::Unreadable(Unreadable::Damaged)]
    );
}
