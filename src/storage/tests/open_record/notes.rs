//! Notes on a game: it stays the game that it was, and they are found again.

use chuhe_game::Seat;
use chuhe_records::{Header, Record};
use chuhe_rules::{GameResult, Side};
use chuhe_storage::backup::restore;
use chuhe_storage::formats::SavedRecord;
use chuhe_storage::library::{Entry, save_all};
use chuhe_storage::open_record::{OpenRecord, OpenedFile};
use chuhe_study::analysis::{AnalysisEvent, MoveLock, RecordEdit};
use chuhe_uci::Character;

use super::{BoardTab, RESIGNED, store_game};
use crate::backup::contents;
use crate::device::Device;
use crate::library::{library, titled, titles};
use crate::setup::{mv, record};

const PLAYED: &str = "[Termination \"resignation\"] 1. a0a1 h9g7 2. a1b1 b7b1";

fn reopened(device: &Device, text: &str) -> BoardTab {
    let mut tab = BoardTab::new(device.tab());
    let entry = Entry::of_file(record(text).to_compact()).unwrap();
    tab.open.set_file(&tab.store, OpenedFile::new("game.pgn".into(), vec![entry]));
    tab.go("file=0");
    tab
}

fn comment(tab: &mut BoardTab, text: &str) {
    tab.send(AnalysisEvent::Edit(RecordEdit::Comment(text.into())));
}

fn exported(tab: &BoardTab) -> Record {
    let [entry] = &library(&tab.store).entries[..] else { panic!("there is a twin") };
    let record = Record::from_compact(&entry.compact(&tab.store).unwrap()).unwrap();
    assert_eq!(
        (entry.summary.plies, entry.summary.outcome),
        (record.main_line().count(), record.outcome)
    );
    record
}

#[test]
fn a_played_game_keeps_its_moves_its_result_and_its_side_however_it_is_opened() {
    let device = Device::default();
    let mut tab = BoardTab::new(device.tab());
    store_game(&tab.store, RESIGNED, |played| {
        (played.seats[Side::Red], played.bottom) =
            (Seat::computer(Character::Schoolchild), Side::Black);
    });
    tab.go("game=played");
    tab.send(AnalysisEvent::Play(vec![mv("h2e2"), mv("i9h9")]));
    let noted = record(&format!("{PLAYED} (2... b7b1 3. h2e2 i9h9) 0-1"));
    assert_eq!(exported(&tab), noted);
    for query in ["game=played", "record=played"] {
        let mut tab = BoardTab::new(device.tab());
        tab.go(query);
        for edit in [
            RecordEdit::Unlock,
            RecordEdit::Outcome(None),
            RecordEdit::DeleteMove,
            RecordEdit::Mirror,
        ] {
            tab.send(AnalysisEvent::Edit(edit));
        }
        let analysis = tab.open.analysis();
        assert_eq!(
            (analysis.bottom, analysis.own_side, analysis.lock()),
            (Side::Black, Some(Side::Black), MoveLock::Played)
        );
        assert_eq!(exported(&tab), noted);
    }
}

#[test]
fn notes_in_which_the_first_release_rewrote_a_game_open_with_the_game_as_it_was() {
    for (stored, mended) in [
        ("1. a0a1 h9g7 2. a1b1 b7b1 3. h2e2 {Late} 0-1", "(2... b7b1 3. h2e2 {Late})"),
        ("1. a0a1 h9g7 2. a1b1 i9h9 {Other} (2... b7b1) 1-0", "(2... i9h9 {Other})"),
        ("1. a0a1 h9g7", ""),
        ("1. i0i1 b9c7 2. i1h1 h7h1 {Mirrored} 0-1", "{Mirrored}"),
    ] {
        let mut tab = BoardTab::new(Device::default().tab());
        store_game(&tab.store, RESIGNED, |_| ());
        let notes = SavedRecord {
            updated: 2000,
            record: record(stored).to_compact(),
            ..SavedRecord::default()
        };
        tab.store.write("played", &notes);
        tab.go("record=played");
        let mended = record(&format!("{PLAYED} {mended} 0-1"));
        assert_eq!((tab.open.analysis().record(), &exported(&tab)), (&mended, &mended), "{stored}");
        assert_eq!(tab.store.read("played"), Some(Ok(notes)));
    }
}

#[test]
fn notes_stay_with_a_game_that_is_stored_again_and_never_hide_one_that_is_taken_up_again() {
    let mut tab = BoardTab::new(Device::default().tab());
    store_game(&tab.store, RESIGNED, |_| ());
    tab.go("game=played");
    comment(&mut tab, "Mine");
    store_game(&tab.store, RESIGNED, |played| played.updated = 9_000_000);
    assert_eq!(exported(&tab), record(&format!("{PLAYED} {{Mine}} 0-1")));

    store_game(&tab.store, None, |_| ());
    comment(&mut tab, "Later");
    assert_eq!(
        Vec::from_iter(library(&tab.store).entries.iter().map(Entry::is_unfinished)),
        [false, true]
    );
}

#[test]
fn a_later_backup_of_notes_after_the_end_takes_the_place_of_the_earlier() {
    let (mut tab, other) = (BoardTab::new(Device::default().tab()), Device::default().tab());
    store_game(&tab.store, RESIGNED, |_| ());
    tab.go("game=played");
    for text in ["h2e2", "i9h9"] {
        tab.send(AnalysisEvent::Play(vec![mv(text)]));
        restore(&other, &contents(&tab.store)).unwrap();
    }
    assert_eq!(library(&other).entries, library(&tab.store).entries);
}

#[test]
fn a_record_opens_from_the_side_that_it_was_last_changed_from() {
    let device = Device::default();
    let mut tab = BoardTab::new(device.tab());
    tab.go("moves=h2e2&side=black");
    comment(&mut tab, "Mine");
    library(&tab.store).entries[0].rename(&tab.store, "Renamed", 1, 1).unwrap();
    let mut later = BoardTab::new(device.tab());
    later.go(&tab.query());
    assert_eq!(later.open.analysis().bottom, Side::Black);
}

#[test]
fn a_file_that_is_opened_another_day_has_its_notes_and_gets_no_twin() {
    let device = Device::default();
    for (before, title) in [("a", "first"), ("first", "second")] {
        let mut tab = reopened(&device, "[Title \"a\"] 1. h2e2");
        assert_eq!(tab.open.analysis().record().to_compact(), titled(before));
        tab.retitle(title);
        assert_eq!(titles(&tab.store), [title]);
    }
    let tab = reopened(&device, "[Title \"a\"] 1. c3c4");
    assert!(!tab.open.is_stored(), "it is another game");
}

#[test]
fn so_has_one_that_was_saved_whole_and_changed_in_the_library() {
    let device = Device::default();
    let store = device.tab();
    save_all(&store, vec![titled("a")], 1, &|| 1);
    library(&store).entries[0].rename(&store, "Renamed", 2, 2).unwrap();
    let tab = reopened(&device, "[Title \"a\"] 1. h2e2");
    assert_eq!(tab.open.analysis().record().to_compact(), titled("Renamed"));
}

#[test]
fn notes_that_name_no_origin_are_found_if_they_have_all_of_the_files_game() {
    for (notes, file, is_found) in [
        ("[Red \"A\"] 1. h2e2 {Mine} (1. c3c4)", "[Red \"A\"] 1. h2e2", true),
        ("[Red \"A\"] 1. h2e2 {Mine}", "[Red \"A\"] 1. h2e2 {The editor's}", false),
        ("[Red \"A\"] 1. h2e2 (1. c3c4)", "[Red \"A\"] 1. c3c4", false),
        ("[Red \"A\"] 1. h2e2 {Mine}", "[Red \"B\"] 1. h2e2", false),
        ("1. h2e2 {Mine}", "1. h2e2", false),
    ] {
        let device = Device::default();
        let notes = SavedRecord { record: record(notes).to_compact(), ..SavedRecord::default() };
        device.tab().write("notes", &notes);
        assert_eq!(reopened(&device, file).open.is_stored(), is_found, "{file}");
    }
}

#[test]
fn version_2_of_a_record_opens_and_is_found_by_its_origin() {
    let mut tab = BoardTab::new(Device::holding(include_str!("../fixtures/record-2.json")).tab());
    let entry = Entry::of_file("1:$5:Title1:a.".into()).unwrap();
    tab.open.set_file(&tab.store, OpenedFile::new("a.pgn".into(), vec![entry]));
    tab.go("file=0");
    let analysis = tab.open.analysis();
    assert_eq!(
        (analysis.record().headers.get(Header::Title), analysis.bottom),
        (Some("Noted"), Side::Black)
    );
}

#[test]
fn a_link_to_a_finished_game_has_its_notes_unless_they_have_changed_the_game() {
    let device = Device::default();
    let follow = |link: &str| {
        let mut tab = BoardTab::new(device.tab());
        tab.go(link);
        tab
    };
    for link in ["moves=h2e2", "moves=h2e2&result=1-0"] {
        comment(&mut follow(link), "Mine");
    }
    assert!(!follow("moves=h2e2").open.is_stored());
    let mut tab = follow("moves=h2e2&result=1-0");
    assert_eq!(tab.open.analysis().record(), &record("1. h2e2 {Mine} 1-0"));
    tab.send(AnalysisEvent::Edit(RecordEdit::Outcome(Some(GameResult::Draw))));
    assert_eq!(titles(&tab.store).len(), 2);
    assert!(!follow("moves=h2e2&result=1-0").open.is_stored());
}

#[test]
fn saving_the_same_link_twice_makes_no_twin() {
    let device = Device::default();
    for _ in 0..2 {
        let mut tab = BoardTab::new(device.tab());
        tab.go("moves=h2e2");
        tab.store_by(OpenRecord::save);
        assert_eq!((tab.open.is_stored(), titles(&tab.store).len()), (true, 1));
    }
}

#[test]
fn the_next_game_of_a_file_is_the_next_that_the_search_found() {
    let mut tab = BoardTab::new(Device::default().tab());
    tab.open_file(&["a", "b", "c", "d"]);
    assert_eq!(tab.open.file().neighbours(1), [Some(0), Some(2)]);
    tab.open.set_found(vec![1, 3]);
    assert_eq!(
        [1, 3].map(|place| tab.open.file().neighbours(place)),
        [[None, Some(3)], [Some(1), None]]
    );
}
