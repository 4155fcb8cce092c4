//! Restoring: what it says it added, and what it does when room or power runs out.

use std::collections::BTreeSet;

use chuhe_game::settings::Settings;
use chuhe_storage::account::Profile;
use chuhe_storage::backup::{Backup, MAX_BACKUP_BYTES, Restored, fits, reminder, restore};
use chuhe_storage::formats::Title;
use chuhe_storage::store::{Backend, ROOM_FOR_PLAY, Store};
use chuhe_study::exercise::Grade;
use chuhe_study::puzzles::{LearningProgress, Puzzle};

use crate::account::{random, save_game};
use crate::adoption::save_records;
use crate::backup::{contents, holding};
use crate::device::Device;
use crate::kinds::one_of_each_on;
use crate::progress::RACE;
use crate::setup::played;
use crate::unlock::{backup_of, bring};

fn with_quota(quota: usize) -> Device {
    let device = Device::default();
    device.quota.set(Some(quota));
    device.tab().keep_reserve();
    device
}

#[test]
fn restoring_says_what_it_added() {
    let (there, here) = (holding(&[("one", "h2e2")]).tab(), Device::default().tab());
    let news = || restore(&here, &contents(&there)).unwrap();
    let nothing = Restored::default();
    assert_eq!(news(), Restored { games: 1, ..nothing });
    there.change_single(|it: &mut LearningProgress| {
        ["horse", "cannon"].map(|id| it.finish_lesson(id))[0]
    });
    assert_eq!(news(), Restored { lessons: 2, ..nothing });
    for grade in [Grade::Missed, Grade::Solved] {
        there.change_single(|it: &mut LearningProgress| {
            it.record(&Puzzle::read(RACE).unwrap(), grade, 0)
        });
    }
    assert_eq!(news(), Restored { puzzles: 1, ..nothing });
    there.write("one", &Title { text: "决赛".into() });
    assert_eq!(news(), Restored { has_extras: true, ..nothing });
    there.change_single(|settings: &mut Settings| settings.sound = false);
    assert_eq!(news(), Restored { has_settings: true, ..nothing });
    assert_eq!(news(), nothing);
}

/// Stores games until even the reserve is spent, and not one more fits.
fn fill(device: &Device, store: &Store) {
    reminder::postpone(store);
    device.remove("chuhe/device/reserve/1");
    for number in 0.. {
        save_game(store, &number.to_string(), "h2e2");
        if store.error().is_some() {
            store.remove("game", &number.to_string());
            return device.fill();
        }
    }
}

#[test]
fn the_backup_of_a_device_that_is_full_to_the_last_character_restores_whole() {
    let there = with_quota(30_000);
    fill(&there, &there.tab());
    let here = with_quota(there.used());
    let restored = restore(&here.tab(), &contents(&there.tab())).unwrap();
    assert_eq!((restored.games, restored.is_partial), (there.tab().ids("game").len(), false));

    let there = with_quota(30_000);
    let (profile, _) = there.register("Lan");
    profile.sign_in(&there.shared(), None, random).unwrap();
    fill(&there, &there.store_of(&profile));
    let here = with_quota(there.used());
    Profile::sign_out(&here.shared(), &Device::default());
    let own = bring(&here, &backup_of(&there, &profile), None, &[1]);
    assert_eq!(here.store_of(&own).ids("game"), there.store_of(&profile).ids("game"));
    assert_eq!(own.sign_in(&here.shared(), None, random), Ok(()));
}

#[test]
fn no_storage_makes_a_file_that_is_too_large_to_read() {
    // Chromium and Firefox hold 5 × 2²⁰ characters, here in documents of a thousand each.
    for character in [" ", "\\\\", "\\\"", "炮", "𠀀"] {
        let store = Device::default().tab();
        let data = character.repeat(1000 / character.encode_utf16().count());
        store.write_text("title", "1", format!(r#"{{"version":1,"data":"{data}"}}"#));
        let empty = Backup::write(&Device::default().tab(), None, random).len();
        let each = Backup::write(&store, None, random).len() - empty;
        assert!(
            each * (5 << 20) / (store.quota() - store.room()) < MAX_BACKUP_BYTES,
            "{character}"
        );
    }
}

#[test]
fn a_backup_too_large_for_this_browser_brings_what_matters_most_and_leaves_room_for_play() {
    let there = Device::default();
    save_records(&one_of_each_on(&there), 200);
    let (backup, quota) = (contents(&there.tab()), ROOM_FOR_PLAY + 12_000 + 20_000);
    let here = with_quota(quota);
    here.set("elsewhere", &"x".repeat(quota - 12_100 - ROOM_FOR_PLAY - 15_000)).unwrap();
    let large = [backup.clone(), vec![("trophy".into(), "1".into(), "x".repeat(quota))]].concat();
    assert!(fits(&here.tab(), &backup) && !fits(&here.tab(), &large));

    let restored = restore(&here.tab(), &large).unwrap();
    assert!(restored.is_partial && restored.games_left_out > 0 && restored.lessons > 0);
    assert_eq!(restored.games + restored.games_left_out, 202);
    assert!(quota - here.used() >= ROOM_FOR_PLAY && here.get("chuhe/device/reserve/1").is_some());
    let has = |kind, id| here.tab().text(kind, id).is_some();
    assert!(
        has("game", "1")
            && has("remote", "distant")
            && has("record", "r199")
            && !has("record", "r0")
    );

    here.quota.set(None);
    assert_eq!(restore(&here.tab(), &large).unwrap().games, restored.games_left_out);
}

#[test]
fn restoring_cut_off_at_any_write_harms_nothing_and_can_be_done_again() {
    let backup = contents(&one_of_each_on(&Device::default()));
    let here = holding(&[("1", "c3c4"), ("own", "a3a4")]);
    let cuts = here.after_each_cut(|device| _ = restore(&device.tab(), &backup));
    let whole = cuts.last().unwrap().items.borrow().clone();
    for cut in cuts {
        assert!(contents(&here.tab()).iter().all(|it| contents(&cut.tab()).contains(it)));
        restore(&cut.tab(), &backup).unwrap();
        assert_eq!(*cut.items.borrow(), whole);
    }
}

/// Games whose ids rise with their dates. Every third has a title.
fn save_dated_games(store: &Store, count: u64) {
    for number in 0..count {
        let (id, mut game) = (format!("g{number:03}"), played("h2e2"));
        game.updated = number;
        store.write(&id, &game);
        if number % 3 == 0 {
            store.write(&id, &Title { text: id.clone() });
        }
    }
}

#[test]
fn a_backup_with_moves_that_found_no_room_brings_the_latest_games() {
    let there = Device::default();
    let store = there.tab();
    save_dated_games(&store, 999);
    there.fill();
    let mut unsaved = played("c3c4");
    unsaved.updated = 1000;
    store.write("unsaved", &unsaved);
    let here = with_quota(there.used());
    assert!(restore(&here.tab(), &contents(&store)).unwrap().is_partial);
    let has = |id| here.tab().text("game", id).is_some();
    assert!(has("unsaved") && has("g998") && !has("g000"));
    assert!(here.tab().text("title", "g996").is_some());
}

#[test]
fn whoever_makes_room_by_deleting_what_was_restored_gets_the_rest() {
    let there = Device::default().tab();
    save_dated_games(&there, 500);
    save_records(&there, 1000);
    // This one never fits, and must not hold up the others.
    there.write_text("game", "huge", "x".repeat(300_000));
    let (backup, here) = (contents(&there), with_quota(ROOM_FOR_PLAY + 12_000 + 100_000));
    let mut missing = BTreeSet::from_iter(there.contents());
    missing.retain(|(kind, id)| kind != "title" && id != "huge");
    let size: usize = backup.iter().map(|(.., text)| text.len() + 30).sum();
    for _ in 0..(size - 300_000) / 100_000 + 3 {
        let store = here.tab();
        assert!(restore(&store, &backup).unwrap().is_partial);
        assert!(store.ids("title").iter().all(|id| store.text("game", id).is_some()));
        for document in store.contents() {
            store.remove(&document.0, &document.1);
            missing.remove(&document);
        }
    }
    assert_eq!(missing.len(), 0);
}

#[test]
fn trying_again_without_making_room_does_not_take_the_room_for_play() {
    let there = Device::default().tab();
    save_dated_games(&there, 1500);
    let here = with_quota(ROOM_FOR_PLAY + 12_000 + 10_000);
    let first = restore(&here.tab(), &contents(&there)).unwrap();
    save_game(&here.tab(), "next", "h2e2");
    here.set("elsewhere", &"x".repeat(1000)).unwrap();
    there.change_single(|it: &mut LearningProgress| it.finish_lesson("horse"));
    let again = restore(&here.tab(), &contents(&there)).unwrap();
    assert!(first.games > 0 && again.is_partial);
    assert_eq!((again.games, again.games_left_out, again.lessons), (0, first.games_left_out, 1));
}
