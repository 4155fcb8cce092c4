//! An opened file: reading it, and its games' copies in the library.

use chuhe_records::Header;
use chuhe_storage::jobs::{JobFailure, JobReport};
use chuhe_storage::library::{Entry, save_all};
use chuhe_storage::open_record::{FileReading, OpenRecord};

use super::BoardTab;
use crate::device::Device;
use crate::library::{library, titled, titles};

fn listed(tab: &BoardTab) -> Vec<String> {
    let title = |entry: &Entry| entry.summary.headers.get(Header::Title).unwrap().to_owned();
    tab.open.file().listed(&tab.store).iter().map(title).collect()
}

#[test]
fn a_saved_game_stands_for_its_original_in_a_file_until_it_is_deleted() {
    let mut tab = BoardTab::new(Device::default().tab());
    save_all(&tab.store, vec![titled("b")], 1, &|| 1);
    tab.open_file(&["a", "b"]);
    tab.go("file=0");
    assert!(!tab.open.is_stored());
    tab.go("file=1");
    tab.retitle("noted");
    assert_eq!(titles(&tab.store), ["noted"]);

    save_all(&tab.store, vec![titled("b")], 1, &|| 3);
    tab.open.find_file_twins(&tab.store);
    let file = tab.open.file();
    assert_eq!(file.listed(&tab.store)[1].compact(&tab.store), Some(titled("noted")));
    library(&tab.store).entries[0].delete(&tab.store);
    assert_eq!(file.listed(&tab.store), file.entries);
}

#[test]
fn notes_on_a_files_game_are_there_when_it_is_opened_again() {
    let mut tab = BoardTab::new(Device::default().tab());
    tab.open_file(&["a", "b"]);
    for title in ["noted", "noted again"] {
        tab.go("file=1");
        tab.go("file=0");
        tab.retitle(title);
        assert_eq!(
            (titles(&tab.store), listed(&tab)),
            (vec![title.into()], vec![title.into(), "b".into()])
        );
    }
    assert_eq!(tab.open.place_in_list(), Some(0));
}

#[test]
fn another_file_takes_over_the_addresses_of_the_last() {
    let mut tab = BoardTab::new(Device::default().tab());
    tab.open_file(&["a", "b"]);
    tab.go("file=0");
    tab.retitle("noted");
    tab.open_file(&["c"]);
    assert_eq!((tab.open.place(), listed(&tab)), (None, vec!["c".into()]));
    tab.go("file=0");
    assert_eq!(tab.open.analysis().record().to_compact(), titled("c"));
    assert_eq!((tab.open.place(), tab.open.place_in_list()), (Some(0), None));
}

#[test]
fn a_files_game_is_stored_once_for_another_page_and_a_links_is_not() {
    let mut tab = BoardTab::new(Device::default().tab());
    tab.go("moves=h2e2");
    tab.store_by(OpenRecord::hand_over);
    assert_eq!((titles(&tab.store).len(), tab.query()), (0, "moves=h2e2".into()));
    tab.open_file(&["a", "a"]);
    for query in ["file=0", "file=1"] {
        tab.go(query);
        tab.store_by(OpenRecord::hand_over);
        assert_eq!(tab.query(), format!("record={}", tab.store.ids("record")[0]));
        assert_eq!((titles(&tab.store).len(), tab.open.analysis().save_notice), (1, None));
    }
}

#[test]
fn a_lone_record_goes_to_the_board_unless_another_file_failed() {
    for (records, failures, destination) in [
        (1, 0, Some("#/analysis?file=0")),
        (2, 0, Some("#/library/file")),
        (1, 1, Some("#/library/file")),
        (0, 1, None),
    ] {
        let mut reading = FileReading::start("games".into());
        reading.update(JobReport::Records(vec![titled("a"); records], 40));
        for _ in 0..failures {
            reading.update(JobReport::failed(JobFailure::Empty));
        }
        assert_eq!(reading.progress, Some(40));
        let file = reading.update(JobReport::Done);
        assert_eq!(
            (file.map(|file| reading.destination(&file)), reading.progress),
            (destination, None)
        );
    }
}

#[test]
fn only_the_first_few_failures_are_named_but_a_backup_is_always_noticed() {
    let mut reading = FileReading::start("folder".into());
    for failure in [JobFailure::UnknownFormat; 7].into_iter().chain([JobFailure::Backup]) {
        reading.update(JobReport::failed(failure));
    }
    assert_eq!((reading.failures.len(), reading.more_failures, reading.met_backup), (5, 3, true));
}
