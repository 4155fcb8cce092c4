//! What released versions stored still opens, whole. A fixture is never edited.

use std::collections::BTreeSet;

use chuhe_game::Match;
use chuhe_game::outcome::Cause;
use chuhe_game::settings::{BoardStyle, Language, PieceSet, Settings};
use chuhe_rules::{Side, Variant};
use chuhe_storage::account::{Account, Profile};
use chuhe_storage::backup::Backup;
use chuhe_storage::formats::{
    CurrentGame, LastBackup, RemoteSettings, SavedRecord, SavedRemote, SavedReview, Title,
};
use chuhe_storage::library::RecordSlot;
use chuhe_storage::store::{Backend, DEVICE, Document, Store};
use chuhe_study::practice::Practice;
use chuhe_study::puzzles::LearningProgress;
use chuhe_study::review::Review;
use chuhe_study::trainer::DrillSource;
use chuhe_uci::Character;
use serde_json::Value;

use crate::account::{password, random, stretched};
use crate::backup::{contents, games_added, lines};
use crate::device::Device;
use crate::library::library;
use crate::setup::{current, ended, line, mv, record};

#[test]
fn version_1_opens() {
    let store = Device::holding(include_str!("fixtures/storage-1.json")).tab();
    let library = library(&store);
    assert_eq!((library.games().count(), library.unreadable), (3, vec![]));
    assert_eq!(library.entries[0].summary.headers.tag("Title"), Some("让马局"));
    let (_, study) = RecordSlot::open(&store, "study").unwrap().unwrap();
    assert_eq!(study, record("[Title \"试局\"] 1. h2e2! {中炮} (1. c3c4) 1-0"));
    let open = |id| store.read::<Match>(id).unwrap().unwrap();

    let unfinished = open("unfinished");
    assert_eq!(current(&store), unfinished);
    assert_eq!(line(&unfinished), "h2e2 h9g7");
    assert_eq!(unfinished.seats[Side::Black].character(), Character::of_level(4));
    assert_eq!(unfinished.reading(Side::Red, 0).unwrap().total, 596_000);

    let head_start = open("headstart");
    assert_eq!((head_start.head_start(), line(&head_start).as_str()), (&[mv("h2e2")][..], "h0g2"));
    assert_eq!(head_start.seats[Side::Red].name, "老王");
    assert_eq!(head_start.outcome(), ended(Some(Side::Red), Cause::Resignation));

    assert_eq!(open("setup").game().position().to_string(), "3k5/9/9/9/9/3R5/9/9/9/4K4 b - - 1 1");

    let settings: Settings = store.single().1.unwrap();
    assert_eq!(
        (settings.language, settings.pieces),
        (Some(Language::Traditional), Some(PieceSet::Pictures))
    );
    assert_eq!(settings.choices.control.unwrap().minutes, 5);
}

const PASSWORD: &str = "mật khẩu 楚河汉界";

#[test]
fn a_version_1_account_is_still_signed_in_and_opens_by_password_and_by_code() {
    let device = Device::holding(include_str!("fixtures/account-1.json"));
    let profile = Profile::signed_in(&device.shared(), &Device::default()).unwrap();
    let store = Profile::store(Some(&profile), &device.shared(), random);
    assert_eq!(lines(&store), ["c3c4"]);
    assert!(store.single::<Settings>().1.is_some());

    let password = stretched(PASSWORD, profile.account.password.salt);
    assert!(device.log_in("胡荣华", &password).as_ref() == Some(&profile));
    assert!(profile.account.recovery.open_by_code("DRZT-32PC-SE3K-2E7C-39V4") == Some(profile.key));
}

#[test]
fn a_version_1_account_takes_a_new_password_and_keeps_all_that_it_had() {
    let device = Device::holding(include_str!("fixtures/account-1.json"));
    let profile = Profile::signed_in(&device.shared(), &Device::default()).unwrap();
    let before = contents(&device.store_of(&profile));
    device.registry().rekey(&profile, &password(2), None).unwrap();
    assert_eq!(contents(&device.store_of(&device.log_in("胡荣华", &password(2)).unwrap())), before);
}

#[test]
fn a_version_1_account_may_have_an_old_key_until_the_player_renews_or_keeps_it() {
    for renews in [true, false] {
        let device = Device::holding(include_str!("fixtures/account-1.json"));
        let (registry, tab) = (device.registry(), Device::default());
        let profile = Profile::signed_in(&device.shared(), &tab).unwrap();
        let profile = registry.rename(&profile, "Lan", 5).unwrap();
        assert!(registry.may_have_old_key(&profile) && profile.account.name == "Lan");
        if renews {
            registry.rekey(&profile, &password(2), None).unwrap();
        } else {
            registry.keep_key(&profile);
        }
        let after = Profile::signed_in(&device.shared(), &tab).unwrap();
        assert!(!registry.may_have_old_key(&after));
        let by_code = after.account.recovery.open_by_code("DRZT-32PC-SE3K-2E7C-39V4");
        assert_eq!((after.key != profile.key, by_code.is_none()), (renews, renews));
        assert!(!registry.may_have_old_key(&device.register("Minh").0));
    }
}

#[test]
fn a_version_1_backup_restores() {
    let backup = Backup::read(include_str!("fixtures/backup-1.json")).unwrap();
    let lock = &backup.account.as_ref().unwrap().1.password;
    let key = lock.open(&stretched(PASSWORD, lock.salt)).unwrap();
    let store = Device::default().tab();
    assert_eq!(games_added(&store, &backup.open(Some(&key)).unwrap()), 1);
    assert_eq!(lines(&store), ["c3c4"]);
}

/// A real localStorage of the release `cf8c376`, with what its pages showed.
pub fn released_browser() -> (Device, Value) {
    let text = std::fs::read_to_string("../../tests/released/cf8c376.json").unwrap();
    let (device, seen) = (Device::default(), serde_json::from_str::<Value>(&text).unwrap());
    for (key, text) in seen["storage"].as_object().unwrap() {
        device.set(key, text.as_str().unwrap()).unwrap();
    }
    (device, seen)
}

fn released_account(device: &Device, seen: &Value) -> Store {
    let [name, password] = ["name", "password"].map(|it| seen["account"][it].as_str().unwrap());
    let salt = device.registry().find(name).unwrap().1.password.salt;
    device.store_of(&device.log_in(name, &stretched(password, salt)).unwrap())
}

#[test]
fn a_released_browsers_games_have_the_boards_that_it_showed() {
    let (device, seen) = released_browser();
    let (guest, account) = (device.tab(), released_account(&device, &seen));
    let assert_shows = |game: Match, board: &Value| {
        let fen = game.game().position().to_string();
        assert!(fen.starts_with(board.as_str().unwrap()), "{fen} is not {board}");
    };
    assert_shows(current(&guest), &seen["board"]);
    assert_shows(current(&account), &seen["account"]["board"]);
    for id in guest.ids("game") {
        let board = &seen["boards"][format!("#/analysis?game={id}")];
        assert_shows(guest.read(&id).unwrap().unwrap(), board);
    }
    let library = library(&guest);
    assert_eq!((library.entries.len(), library.unreadable), (3, vec![]));
    assert!(library.entries.iter().all(|entry| entry.damage(&guest).is_none()));
    assert!(Profile::signed_in(&device.shared(), &Device::default()).is_none());
}

/// Reads a text. If it is still written in that version, writing must give each field back.
/// Only those that a format has always let a document leave out may be added.
fn assert_kept<D: Document>(text: &str) {
    let written = D::from_text(text).unwrap_or_else(|why| panic!("{why}: {text}")).to_text();
    let [stored, mut written] =
        [text, &written].map(|it| serde_json::from_str::<Value>(it).unwrap());
    if let Some(fields) = written["data"].as_object_mut() {
        let is_optional = |name: &str| ["declines_adoption", "usual"].contains(&name);
        fields.retain(|name, _| !is_optional(name) || stored["data"].get(name).is_some());
    }
    if stored["version"] == written["version"] {
        assert_eq!(written, stored);
    }
}

#[test]
fn every_released_document_reads_and_is_written_back_the_same() {
    let (browser, seen) = released_browser();
    let signed_in = Device::holding(include_str!("fixtures/account-1.json"));
    let profile = Profile::signed_in(&signed_in.shared(), &Device::default()).unwrap();
    let mut kinds = BTreeSet::new();
    for store in [
        browser.tab(),
        released_account(&browser, &seen),
        Store::new(browser.shared(), DEVICE),
        signed_in.store_of(&profile),
        Store::new(signed_in.shared(), DEVICE),
        Device::holding(include_str!("fixtures/storage-1.json")).tab(),
        Device::holding(include_str!("fixtures/progress-1.json")).tab(),
        Device::holding(include_str!("fixtures/review-1.json")).tab(),
    ] {
        for (kind, id) in store.contents() {
            let text = store.text(&kind, &id).unwrap();
            match kind.as_str() {
                "game" => assert_kept::<Match>(&text),
                "record" => assert_kept::<SavedRecord>(&text),
                "remote" => assert_kept::<SavedRemote>(&text),
                "title" => assert_kept::<Title>(&text),
                "review" => {
                    assert_kept::<SavedReview>(&text);
                    assert_kept::<Review>(&text);
                }
                "progress" => assert_kept::<LearningProgress>(&text),
                "settings" => assert_kept::<Settings>(&text),
                "remote-settings" => assert_kept::<RemoteSettings>(&text),
                "current" => assert_kept::<CurrentGame>(&text),
                "last-backup" => assert_kept::<LastBackup>(&text),
                "account" => assert_kept::<Account>(&text),
                // Signing in has read the one, and the other is only filler.
                "sign-in" | "reserve" => {}
                other => panic!("{other} is no kind of ours"),
            }
            kinds.insert(kind);
        }
    }
    assert_eq!(kinds.len(), 13, "{kinds:?}");
}

/// What formats have gained without a new version, and the compact form of jieqi.
#[test]
fn optional_fields_open_and_are_written_back_the_same() {
    let store = Device::holding(include_str!("fixtures/optional-fields.json")).tab();
    let text = |kind| store.text(kind, "1").unwrap();
    assert_kept::<Settings>(&text("settings"));
    assert_kept::<RemoteSettings>(&text("remote-settings"));
    assert_kept::<LearningProgress>(&text("progress"));
    assert_kept::<Practice>(&text("practice"));

    let settings: Settings = store.single_or_default();
    assert_eq!(
        (settings.pieces, settings.board, settings.vibration),
        (None, BoardStyle::Jade, false)
    );
    assert_eq!(settings.choices.character, Character::Paperboy);
    assert!(store.single_or_default::<LearningProgress>().has_solved_step("horse", 1));
    let trained = store.single_or_default::<Practice>().trained.chosen();
    assert_eq!(trained, [DrillSource::Stored(Side::Red, "hidden".into())]);
    let (_, jieqi) = RecordSlot::open(&store, "hidden").unwrap().unwrap();
    assert_eq!((jieqi.variant(), jieqi.move_count()), (Variant::Jieqi, 3));
}

#[test]
fn a_released_browsers_games_and_settings_are_written_back_byte_for_byte() {
    fn assert_same<D: Document>(store: &Store) {
        assert!(!store.ids(D::KIND).is_empty());
        for id in store.ids(D::KIND) {
            let text = store.text(D::KIND, &id).unwrap();
            assert_eq!(D::from_text(&text).unwrap().to_text(), text);
        }
    }
    let (device, seen) = released_browser();
    assert_same::<Match>(&device.tab());
    assert_same::<Settings>(&released_account(&device, &seen));
}
