//! Games and records of jieqi in the library, in exports and in backups.

use chuhe_game::{CaptureView, Match, Step, Terms, capture_tag, pgn};
use chuhe_records::{Headers, Notation, Record, read};
use chuhe_rules::{BySide, Side, Variant};
use chuhe_storage::backup::restore;
use chuhe_storage::current_game::GameSlot;
use chuhe_storage::jobs::{FileFormat, JobFailure, JobReport, export};
use chuhe_storage::library::{GameFilter, RecordSlot, move_to_folder};
use chuhe_storage::store::Store;
use chuhe_storage::trainer::{TrainerError, trained_lines};
use chuhe_study::lessons::Syllabus;
use chuhe_study::trainer::DrillSource;

use crate::backup::contents;
use crate::device::Device;
use crate::library::{library, titled};
use crate::setup::{mv, record};

fn resigned() -> Match {
    let mut game = Match::new(Terms { variant: Variant::Jieqi, ..Terms::default() }, 1000);
    for step in [Step::Move(mv("h2e2N")), Step::Move(mv("b7b0cP")), Step::Resign(Side::Red)] {
        game.apply(step, 1000).unwrap();
    }
    game
}

/// A record of xiangqi, then one of jieqi, then a game of it.
fn mixed() -> Store {
    let store = Device::default().tab();
    RecordSlot::default().save(&store, titled("中炮"), 3000, 1).unwrap();
    let study = record("1. h2e2N (1. h2e2R {运气}) h9g7p").to_compact();
    RecordSlot::default().save(&store, study, 2000, 2).unwrap();
    GameSlot::new(3).save(&store, &resigned(), 4);
    store
}

fn records(store: &Store) -> Vec<Record> {
    library(store).entries.iter().map(|entry| entry.open(store).unwrap().1).collect()
}

#[test]
fn they_are_listed_as_jieqi_with_no_opening_and_found_by_its_name_in_any_language() {
    let store = mixed();
    let entries = library(&store).entries;
    let listed = entries.iter().map(|it| (it.summary.variant, it.summary.first_moves.len()));
    assert!(listed.eq([(Variant::Xiangqi, 1), (Variant::Jieqi, 0), (Variant::Jieqi, 0)]));
    for words in ["Jieqi", "揭棋", "cờ úp", "co up"] {
        let filter = GameFilter { words: words.into(), ..GameFilter::default() };
        assert_eq!(filter.find(&entries, &[]), [1, 2], "{words}");
    }
    assert_eq!(entries[2].picture(&store).unwrap().0, resigned().game().position().setup());
    let source = DrillSource::Stored(Side::Red, entries[1].id().unwrap().into());
    let lines = trained_lines(&store, &Syllabus(Vec::new()), source, |_| Headers::default());
    assert_eq!(lines, Err(TrainerError::Jieqi));
}

#[test]
fn an_export_of_many_keeps_them_or_is_refused() {
    let store = mixed();
    let compacts = Vec::from_iter(records(&store).iter().map(Record::to_compact));
    let file = export(&compacts, FileFormat::Pgn, Notation::Simplified).unwrap();
    assert_eq!(read::all(&file), Ok(records(&store)));
    let refusal = export(&compacts, FileFormat::DhtmlXq, Notation::Simplified);
    assert_eq!(refusal, Err(JobReport::failed(JobFailure::NotForJieqi)));
}

#[test]
fn the_pages_own_pgn_reads_back() {
    let game = resigned();
    let again = record(&pgn::write(&game, &BySide::default()));
    assert_eq!((again.start(), again.outcome), (&game.game().start().setup(), game.result()));
    assert!(again.main_line().eq(game.game().moves()));
    assert_eq!(capture_tag::read(&again.headers), CaptureView::Both);
}

#[test]
fn a_backup_brings_them_to_another_device_in_their_folder() {
    let (there, here) = (mixed(), Device::default().tab());
    move_to_folder(&there, &library(&there).entries[1..], Some("揭棋")).unwrap();
    assert_eq!(restore(&here, &contents(&there)).unwrap().games, 3);
    assert_eq!(records(&here), records(&there));
    let folders = Vec::from_iter(library(&here).entries.into_iter().map(|entry| entry.folder));
    assert_eq!(folders, [None, Some("揭棋".into()), Some("揭棋".into())]);
}
