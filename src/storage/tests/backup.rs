//! The backup file, and how two copies of a document merge.

use chuhe_game::settings::{ColorScheme, Settings};
use chuhe_links::game_link;
use chuhe_records::{NodeId, Record};
use chuhe_storage::backup::{Backup, BackupContents, BackupError, reminder, restore};
use chuhe_storage::current_game::GameSlot;
use chuhe_storage::formats::SavedRecord;
use chuhe_storage::store::{Backend, Store};
use proptest::prelude::*;

use crate::account::{random, save_game};
use crate::device::Device;
use crate::setup::{current, line, played, seeded};

pub fn lines(store: &Store) -> Vec<String> {
    let stored = |id: &String| line(&store.read(id).unwrap().unwrap());
    let mut lines: Vec<_> = store.ids("game").iter().map(stored).collect();
    lines.sort();
    lines
}

pub fn contents(store: &Store) -> BackupContents {
    Backup::read(&Backup::write(store, None, random)).unwrap().open(None).unwrap()
}

/// Restores, and gives how many games that added.
pub fn games_added(store: &Store, contents: &BackupContents) -> usize {
    restore(store, contents).unwrap().games
}

pub fn holding(games: &[(&str, &str)]) -> Device {
    let device = Device::default();
    for (id, moves) in games {
        save_game(&device.tab(), id, moves);
    }
    device
}

#[test]
fn restoring_keeps_the_longer_game_and_both_of_two_that_differ_and_twice_adds_nothing() {
    let there = holding(&[
        ("ahead", "h2e2 h9g7"),
        ("behind", "b2e2"),
        ("forked", "c3c4 c6c5"),
        ("new", "g3g4"),
    ]);
    let here = holding(&[
        ("ahead", "h2e2"),
        ("behind", "b2e2 b9c7"),
        ("forked", "c3c4 g6g5"),
        ("own", "a3a4"),
    ]);
    assert_eq!(games_added(&here.tab(), &contents(&there.tab())), 3);
    assert_eq!(
        lines(&here.tab()),
        ["a3a4", "b2e2 b9c7", "c3c4 c6c5", "c3c4 g6g5", "g3g4", "h2e2 h9g7"]
    );
    let once = here.items.borrow().clone();
    assert_eq!(games_added(&here.tab(), &contents(&there.tab())), 0);
    assert_eq!(*here.items.borrow(), once);
}

#[test]
fn an_older_copy_of_a_record_is_kept_only_if_it_has_something_of_its_own() {
    let saved = |moves, comment: &str, updated| {
        let mut record = Record::from(&game_link::read("", moves).unwrap());
        record.set_comment(NodeId::ROOT, comment);
        let device = Device::default();
        device.tab().write(
            "one",
            &SavedRecord { updated, record: record.to_compact(), ..SavedRecord::default() },
        );
        device.tab()
    };
    let here = saved("h2e2 h9g7", "中炮对屏风马", 2);
    assert_eq!(games_added(&here, &contents(&saved("h2e2", "中炮", 1))), 0);
    assert_eq!(games_added(&here, &contents(&saved("h2e2", "当头炮", 1))), 1);
    assert_eq!(here.ids("record").len(), 2);
}

#[test]
fn a_later_record_does_not_replace_one_with_a_title_that_it_lacks() {
    let saved = |moves, title, updated| {
        let mut record = Record::from(&game_link::read("", moves).unwrap());
        record.headers.set_tag("Title", title);
        let store = Device::default().tab();
        store.write(
            "one",
            &SavedRecord { updated, record: record.to_compact(), ..SavedRecord::default() },
        );
        store
    };
    let here = saved("h2e2", "My repertoire", 1);
    restore(&here, &contents(&saved("h2e2 h9g7", "", 2))).unwrap();
    assert_eq!(here.ids("record").len(), 2);
}

#[test]
fn notes_follow_a_game_that_is_kept_under_another_id() {
    let (there, here) = (holding(&[("one", "h2e2 b9c7")]), holding(&[("one", "h2e2 h9g7")]));
    let record = Record::from(&game_link::read("", "h2e2 b9c7").unwrap()).to_compact();
    there.tab().write("one", &SavedRecord { updated: 9000, record, ..SavedRecord::default() });
    let mut backwards = contents(&there.tab());
    backwards.reverse();
    restore(&here.tab(), &backwards).unwrap();
    let copies: Vec<_> = here.tab().ids("game").into_iter().filter(|id| id != "one").collect();
    assert_eq!(here.tab().ids("record"), copies);
}

#[test]
fn settings_come_along_and_a_game_in_progress_stays_in_front() {
    let (there, here, empty) = (Device::default(), Device::default(), Device::default());
    there.tab().change_single(|settings: &mut Settings| settings.color_scheme = ColorScheme::Dark);
    for (device, id, moves) in [(&there, 1, "h2e2"), (&here, 2, "b2e2")] {
        GameSlot::new(id).save(&device.tab(), &played(moves), 3);
    }
    for (device, moves) in [(&here, "b2e2"), (&empty, "h2e2")] {
        restore(&device.tab(), &contents(&there.tab())).unwrap();
        assert_eq!(line(&current(&device.tab())), moves);
        assert_eq!(device.tab().single::<Settings>().1.unwrap().color_scheme, ColorScheme::Dark);
    }
}

#[test]
fn an_unreadable_document_travels_too_and_overwrites_nothing() {
    let (there, here) = (Device::default(), holding(&[("one", "h2e2")]));
    there.set("chuhe/guest/game/one", "{oops").unwrap();
    restore(&here.tab(), &contents(&there.tab())).unwrap();
    assert!(GameSlot::open(&here.tab(), "one").unwrap().is_ok());
    assert!(here.items.borrow().values().any(|text| text == "{oops"));
}

#[test]
fn a_backup_reads_after_a_messenger_has_wrapped_it_and_put_words_around_it() {
    let device = holding(&[("one", "h2e2")]);
    device.set("chuhe/guest/title/one", r#"{"version":1,"data":"Lại Lý \\ Huynh"}"#).unwrap();
    let file = Backup::write(&device.tab(), None, random);
    assert!(!file.contains(' '));
    let characters: Vec<char> = file.chars().collect();
    for width in [7, 76] {
        let lines: Vec<String> = characters.chunks(width).map(String::from_iter).collect();
        let sent = format!("我的备份：\r\n{}\n(sent from my phone)", lines.join(" \r\n"));
        assert_eq!(Backup::read(&sent).unwrap().open(None).unwrap(), contents(&device.tab()));
    }
    assert!(contents(&device.tab()).iter().any(|(.., text)| text.contains("Lại Lý \\\\ Huynh")));
}

#[test]
fn a_foreign_or_newer_file_says_so_and_a_reformatted_one_still_reads() {
    let file = Backup::write(&holding(&[("one", "h2e2")]).tab(), None, random);
    assert_eq!(Backup::read("1. 炮二平五"), Err(BackupError::NotABackup));
    assert_eq!(Backup::read(r#"{"format":"chuhe-backup","version":2}"#), Err(BackupError::Newer));
    let pretty = format!("{:#}\n", serde_json::from_str::<serde_json::Value>(&file).unwrap());
    assert_eq!(Backup::read(&pretty.replace('\n', "\r\n")).unwrap(), Backup::read(&file).unwrap());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_file_cut_short_or_altered_is_never_taken_for_another_backup(at in any::<prop::sample::Index>(), character in "[ -~]") {
        let file = Backup::write(&holding(&[("one", "h2e2")]).tab(), None, random);
        let (at, old) = *at.get(&file.char_indices().collect::<Vec<_>>());
        prop_assert!(Backup::read(&file[..at]).is_err());
        let altered = Backup::read(&[&file[..at], &character, &file[at + old.len_utf8()..]].concat());
        prop_assert!(altered.is_err() || altered == Backup::read(&file));
    }
}

#[test]
fn a_backup_is_suggested_at_five_games_and_then_ever_less_often() {
    let store = Device::default().tab();
    let mut reminded_at = Vec::new();
    for count in 1..=40 {
        store.write(&count.to_string(), &played(""));
        if reminder::is_due(&store) {
            reminded_at.push(count);
            reminder::postpone(&store);
        }
    }
    assert_eq!(reminded_at, [5, 12, 23, 39]);
}
