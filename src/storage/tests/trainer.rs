//! What the trainer finds in the library, and what a backup carries of it.

use chuhe_records::Headers;
use chuhe_rules::Side;
use chuhe_storage::backup::restore;
use chuhe_storage::formats::SavedRecord;
use chuhe_storage::practice::change_practice;
use chuhe_storage::store::{Store, Unreadable};
use chuhe_storage::trainer::{TrainerError, all_trained, trained_lines};
use chuhe_study::calendar::Calendar;
use chuhe_study::lessons::Syllabus;
use chuhe_study::repetition::RecallLog;
use chuhe_study::trainer::{DrillSource, Repertoire};

use crate::backup::contents;
use crate::device::Device;
use crate::setup::{played, record};

const NOW: Calendar = Calendar { now: 1_800_000_000_000, utc_offset: 0 };

fn save(store: &Store, id: &str, moves: &str) {
    store.write(id, &SavedRecord { record: record(moves).to_compact(), ..SavedRecord::default() });
}

fn choose(store: &Store, name: &str, is_chosen: bool) {
    change_practice(store, |it| it.trained.set(&DrillSource::read(name).unwrap(), is_chosen, NOW));
}

/// How many moves each thing in training has.
fn sizes(store: &Store) -> Vec<usize> {
    let all = all_trained(store, &Syllabus(Vec::new()), |_| Headers::default());
    all.iter()
        .map(|it| Repertoire::count([&it.repertoire], &RecallLog::default(), NOW).new)
        .collect()
}

#[test]
fn the_trainer_follows_a_records_edits_and_its_deletion() {
    let store = Device::default().tab();
    save(&store, "a", "1. h2e2 h9g7");
    choose(&store, "black/a", true);
    assert_eq!(sizes(&store), [1]);
    save(&store, "a", "1. h2e2 (1. c3c4 b7c7) h9g7");
    assert_eq!(sizes(&store), [2]);
    store.remove("record", "a");
    assert!(sizes(&store).is_empty());
}

#[test]
fn a_backup_brings_what_is_trained_and_an_old_one_does_not_bring_back_what_was_dropped() {
    let (there, here) = (Device::default().tab(), Device::default().tab());
    there.write("game", &played("h2e2 h9g7 h0g2"));
    choose(&there, "red/game", true);
    restore(&here, &contents(&there)).unwrap();
    assert_eq!(sizes(&here), [2]);
    choose(&here, "red/game", false);
    restore(&here, &contents(&there)).unwrap();
    assert!(sizes(&here).is_empty());
}

#[test]
fn a_source_with_nothing_to_drill_says_why() {
    let store = Device::default().tab();
    save(&store, "short", "1. h2e2");
    store.write_text("record", "bad", r#"{"version":1,"data":7}"#.into());
    let error =
        |source| trained_lines(&store, &Syllabus(Vec::new()), source, |_| Headers::default()).err();
    let black = |id: &str| error(DrillSource::Stored(Side::Black, id.into()));
    assert_eq!(black("short"), Some(TrainerError::NoMoves));
    assert_eq!(black("none"), Some(TrainerError::NotStored));
    assert_eq!(black("bad"), Some(TrainerError::Unreadable(Unreadable::Damaged)));
    assert_eq!(error(DrillSource::System("horse".into())), Some(TrainerError::NoSystem));
}
