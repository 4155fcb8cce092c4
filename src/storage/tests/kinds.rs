//! What the library, backups, adoption and deletion do with each kind of document.

use chuhe_game::Step;
use chuhe_game::settings::Settings;
use chuhe_hall::HallNotes;
use chuhe_rules::Side;
use chuhe_storage::backup::{reminder, restore};
use chuhe_storage::formats::{CurrentGame, FolderNames, RemoteSettings, SavedRecord};
use chuhe_storage::library::UnreadableDocument;
use chuhe_storage::result_book::ResultBook;
use chuhe_storage::store::{Store, Unreadable};
use chuhe_study::books::Bookmarks;
use chuhe_study::practice::Practice;
use chuhe_study::puzzles::LearningProgress;
use chuhe_study::sets::Homework;

use crate::adoption::adopt_all;
use crate::backup::{contents, games_added};
use crate::device::Device;
use crate::library::library;
use crate::released::released_browser;
use crate::setup::{played, record};

const ADOPTED: [&str; 13] = [
    "bookmarks",
    "filing",
    "folders",
    "game",
    "hall",
    "homework",
    "practice",
    "progress",
    "record",
    "remote",
    "results",
    "review",
    "title",
];
const PREFERENCES: [&str; 4] = ["current", "last-backup", "remote-settings", "settings"];

/// A guest who has one document of each kind. The finished game `1` has notes, a title, a folder and a review.
fn one_of_each() -> Store {
    one_of_each_on(&Device::default())
}

pub fn one_of_each_on(device: &Device) -> Store {
    let (store, mut game) = (device.tab(), played("h2e2"));
    game.apply(Step::Resign(Side::Black), 1000).unwrap();
    store.write("1", &game);
    store.write(
        "1",
        &SavedRecord {
            updated: 2000,
            record: record("1. h2e2 {Mine}").to_compact(),
            ..SavedRecord::default()
        },
    );
    for (source, wanted, id) in [
        (Device::holding(include_str!("fixtures/storage-1.json")), "title", "1"),
        (Device::holding(include_str!("fixtures/review-1.json")), "review", "1"),
        (Device::holding(include_str!("fixtures/folders-1.json")), "filing", "1"),
        (released_browser().0, "remote", "distant"),
    ] {
        for (kind, _, text) in contents(&source.tab()) {
            if kind == wanted {
                store.write_text(&kind, id, text);
            }
        }
    }
    store.change_single(|settings: &mut Settings| settings.sound = false);
    let hall = Device::holding(include_str!("fixtures/hall-1.json")).tab();
    store.write("1", &hall.single_or_default::<HallNotes>());
    let folders = Device::holding(include_str!("fixtures/folders-1.json")).tab();
    store.write("1", &folders.single_or_default::<FolderNames>());
    let bookmarks: Bookmarks =
        Device::holding(include_str!("fixtures/bookmarks-1.json")).tab().single_or_default();
    assert!(bookmarks.places["ju-zhong-mi"].page == 12 && bookmarks.has_played("ju-zhong-mi", 60));
    store.write("1", &bookmarks);
    let progress = Device::holding(include_str!("fixtures/progress-1.json")).tab();
    store.write("1", &progress.single_or_default::<LearningProgress>());
    let practice = Device::holding(include_str!("fixtures/practice-1.json")).tab();
    store.write("1", &practice.single_or_default::<Practice>());
    let homework = Device::holding(include_str!("fixtures/homework-1.json")).tab();
    store.write("1", &homework.single_or_default::<Homework>());
    let results = Device::holding(include_str!("fixtures/results-1.json")).tab();
    store.write("1", &results.single_or_default::<ResultBook>());
    store.write("1", &RemoteSettings::default());
    store.write("1", &CurrentGame { game: "1".into() });
    reminder::postpone(&store);
    store
}

fn kinds(store: &Store) -> Vec<String> {
    let mut kinds: Vec<_> = store.contents().into_iter().map(|(kind, _)| kind).collect();
    kinds.sort();
    kinds
}

#[test]
fn an_unreadable_document_of_any_kind_is_reported_by_the_library_and_is_restored_as_it_is() {
    for kind in ADOPTED.into_iter().chain(PREFERENCES) {
        for (text, why) in [
            (r#"{"version":1,"data":7}"#, Unreadable::Damaged),
            (r#"{"version":99,"data":7}"#, Unreadable::Newer),
        ] {
            let (there, here) = (one_of_each(), Device::default().tab());
            there.write_text(kind, "bad", text.into());
            restore(&here, &contents(&there)).unwrap();
            let reported = [UnreadableDocument { kind, id: "bad".into(), why }];
            assert_eq!(library(&there).unreadable, reported);
            assert_eq!(library(&here).unreadable, reported);
        }
    }
}

#[test]
fn every_kind_survives_a_backup_even_one_that_a_later_release_has_added() {
    let (there, here) = (one_of_each(), Device::default().tab());
    there.write_text("trophy", "1", r#"{"version":1,"data":"gold"}"#.into());
    assert_eq!(kinds(&there).len(), ADOPTED.len() + PREFERENCES.len() + 1);
    for added in [2, 0] {
        assert_eq!(games_added(&here, &contents(&there)), added);
        assert_eq!(contents(&here), contents(&there));
    }
}

#[test]
fn an_account_adopts_what_the_player_has_done_and_leaves_the_guests_preferences() {
    let device = Device::default();
    let (guest, (profile, _)) = (one_of_each_on(&device), device.register("Lan"));
    let (before, account) = (contents(&guest), device.store_of(&profile));
    adopt_all(&device, &profile);
    assert_eq!(kinds(&guest), PREFERENCES);
    // The account goes on with the guest's game.
    let is_taken = |kind: &str| ADOPTED.contains(&kind) || kind == "current";
    let taken: Vec<_> = before.into_iter().filter(|(kind, ..)| is_taken(kind)).collect();
    assert_eq!(contents(&account), taken);
}

#[test]
fn what_is_attached_to_a_game_follows_it_to_another_id() {
    for is_adopted in [false, true] {
        let device = Device::default();
        let (guest, (profile, _)) = (one_of_each_on(&device), device.register("Lan"));
        let here = device.store_of(&profile);
        here.write("1", &played("c3c4"));
        if is_adopted {
            adopt_all(&device, &profile);
        } else {
            restore(&here, &contents(&guest)).unwrap();
        }
        let copy: Vec<_> = here.ids("game").into_iter().filter(|id| id != "1").collect();
        assert_eq!(copy.len(), 1);
        for kind in ["record", "title", "review", "filing"] {
            assert_eq!(here.ids(kind), copy, "{kind}");
        }
    }
}

#[test]
fn deleting_a_game_takes_what_is_attached_to_it_and_nothing_else_of_that_id() {
    let store = one_of_each();
    let before = contents(&store);
    let deleted = library(&store).entries[0].delete(&store);
    assert_eq!(
        kinds(&store),
        [
            "bookmarks",
            "current",
            "folders",
            "hall",
            "homework",
            "last-backup",
            "practice",
            "progress",
            "remote",
            "remote-settings",
            "results",
            "settings"
        ]
    );
    deleted.restore(&store);
    assert_eq!(contents(&store), before);
}

#[test]
fn deleting_a_record_that_is_no_played_game_takes_its_review() {
    let store = one_of_each();
    store.remove("game", "1");
    library(&store).entries[0].delete(&store);
    assert!(store.ids("record").is_empty() && store.ids("review").is_empty());
}

#[test]
fn what_comes_from_a_backup_neither_brings_on_a_reminder_nor_puts_off_one_that_is_due() {
    let five_games = |prefix: &str| {
        let store = Device::default().tab();
        (0..5).for_each(|number| store.write(&format!("{prefix}{number}"), &played("h2e2")));
        store
    };
    for (here, is_due) in [(Device::default().tab(), false), (five_games("here"), true)] {
        assert_eq!(games_added(&here, &contents(&five_games("there"))), 5);
        assert_eq!(reminder::is_due(&here), is_due);
    }
}
