//! Folders, changes to many entries at once, and what rows show.

use chuhe_rules::Side;
use chuhe_storage::backup::restore;
use chuhe_storage::library::{
    Entry, FolderError, GameFilter, Library, RecordSlot, folder_name, move_to_folder,
};
use chuhe_storage::store::{StorageError, Store};
use proptest::prelude::*;

use crate::backup::contents;
use crate::device::Device;
use crate::library::{library, titled};
use crate::setup::{played, record, seeded};

fn with_records(device: &Device, count: u64) -> Store {
    let store = device.tab();
    for number in 0..count {
        RecordSlot::default().save(&store, titled(&number.to_string()), number, number).unwrap();
    }
    store
}

fn folders(store: &Store) -> Vec<String> {
    library(store).folders().iter().map(|(name, count)| format!("{name}: {count}")).collect()
}

#[test]
fn the_first_version_opens() {
    let store = Device::holding(include_str!("fixtures/folders-1.json")).tab();
    assert_eq!(folders(&store), ["Empty: 0", "周二 / club: 1"]);
}

#[test]
fn a_name_is_tidied_and_must_be_there_and_be_free() {
    assert_eq!(folder_name(" Tuesday \n\u{3000}club ").as_deref(), Ok("Tuesday club"));
    assert_eq!(folder_name(" \t"), Err(FolderError::NoName));
    let store = Device::holding(include_str!("fixtures/folders-1.json")).tab();
    let renamed = library(&store).rename_folder(&store, "周二 / club", Some("Empty"));
    assert_eq!(renamed, Err(FolderError::TakenName));
}

#[test]
fn a_folder_is_searched_alone_and_leaves_its_games_when_it_is_removed() {
    let store = with_records(&Device::default(), 3);
    move_to_folder(&store, &library(&store).entries[1..], Some("A")).unwrap();
    library(&store).rename_folder(&store, "A", Some("B")).unwrap();
    assert_eq!(folders(&store), ["B: 2"]);
    let filter = GameFilter { folder: Some("B".into()), ..GameFilter::default() };
    assert_eq!(filter.find(&library(&store).entries, &[]), [1, 2]);
    library(&store).rename_folder(&store, "B", None).unwrap();
    assert_eq!((folders(&store).len(), library(&store).entries.len()), (0, 3));
}

#[test]
fn a_move_that_does_not_fit_moves_nothing() {
    let device = Device::default();
    let store = with_records(&device, 5);
    let before = contents(&store);
    device.quota.set(Some(device.used() + 130));
    let moved = move_to_folder(&store, &library(&store).entries, Some("A"));
    assert_eq!(moved, Err(FolderError::Storage(StorageError::Full)));
    assert_eq!((contents(&store), store.error()), (before, None));
}

#[test]
fn a_backup_adds_its_folders_and_moves_no_game_out_of_one() {
    let [here, there] = [2, 3].map(|count| with_records(&Device::default(), count));
    move_to_folder(&here, &library(&here).entries[..1], Some("Here")).unwrap();
    move_to_folder(&there, &library(&there).entries, Some("There")).unwrap();
    move_to_folder(&there, &[], Some("Empty")).unwrap();
    restore(&here, &contents(&there)).unwrap();
    assert_eq!(folders(&here), ["Empty: 0", "Here: 1", "There: 2"]);
}

#[test]
fn rows_with_nothing_but_one_title_are_numbered_from_the_oldest() {
    let mut library = library(&with_records(&Device::default(), 3));
    library.label(|_| vec!["Study".into()]);
    let titles: Vec<_> = library.entries.iter().map(|entry| &entry.facts[0]).collect();
    assert_eq!(titles, ["Study (3)", "Study (2)", "Study"]);
}

#[test]
fn a_row_knows_of_notes_anywhere_in_the_record() {
    for (text, has_notes) in [
        ("1. h2e2 h9g7", false),
        ("[Title \"(*!)\"] 1. h2e2 h9g7", false),
        ("{First} 1. h2e2 h9g7", true),
        ("1. h2e2 h9g7 {Last}", true),
        ("1. h2e2! h9g7", true),
        ("1. h2e2 h9g7 (1... b9c7)", true),
    ] {
        let entry = Entry::of_file(record(text).to_compact()).unwrap();
        assert_eq!(entry.summary.has_notes, has_notes, "{text}");
    }
}

#[test]
fn a_row_shows_where_a_game_ends_and_where_a_composition_begins() {
    let (store, game) = (Device::default().tab(), played("h2e2 h9g7"));
    store.write("1", &game);
    let picture = library(&store).entries[0].picture(&store);
    assert_eq!(picture, Some((game.game().position().setup(), Side::Red)));
    let composition = record("[FEN \"4k4/R8/9/9/9/9/9/9/9/3K4R w\"] 1. i0i9");
    let file = Library::of(Vec::from_iter(Entry::of_file(composition.to_compact())));
    assert_eq!(file.entries[0].picture(&store).unwrap().0, *composition.start());
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_changes_are_undone_to_the_letter(steps in prop::collection::vec((0..5, 0..6_usize, "[AB]"), 1..8)) {
        let store = with_records(&Device::default(), 6);
        let mut history = Vec::new();
        for (step, first, name) in steps {
            let (before, library) = (contents(&store), library(&store));
            let entries: Vec<_> = library.entries.iter().skip(first).step_by(2).cloned().collect();
            let change = match step {
                0 => Ok(Entry::delete_all(&entries, &store)),
                1 => move_to_folder(&store, &entries, None),
                2 => library.rename_folder(&store, &name, Some("C")),
                3 => library.rename_folder(&store, &name, None),
                _ => move_to_folder(&store, &entries, Some(&name)),
            };
            history.push((before, change.unwrap_or_default()));
        }
        for (before, change) in history.into_iter().rev() {
            change.restore(&store);
            prop_assert_eq!(contents(&store), before);
        }
    }
}
