//! The worker's jobs, without the worker.

use chuhe_records::read::{MAX_BYTES, all};
use chuhe_records::{Header, NodeId, Notation, Record};
use chuhe_storage::jobs::{FileFormat, Import, JobFailure, JobReport, export};

use crate::setup::record;

/// The records, the progress, and each failure with its file.
fn import<T: AsRef<[u8]> + ?Sized>(
    files: &[(&str, usize, Option<&T>)],
) -> (Vec<Record>, Vec<u8>, Vec<(JobFailure, String)>) {
    let (mut records, mut progress, mut failures) = (Vec::new(), Vec::new(), Vec::new());
    let mut hear = |report| match report {
        JobReport::Records(batch, percent) => {
            records.extend(batch.iter().map(|text| Record::from_compact(text).unwrap()));
            progress.push(percent);
        }
        JobReport::Failed(failure, _, name) => failures.push((failure, name)),
        other => panic!("{other:?}"),
    };
    let mut import = Import::new(files.len(), &mut hear);
    for &(name, size, text) in files {
        import.file(name, size, || text.map(|it| it.as_ref().to_vec()));
    }
    (records, progress, failures)
}

#[test]
fn files_are_read_in_order_and_a_bad_one_spoils_no_other() {
    let many = "[Red \"甲\"] 1. h2e2 *\n".repeat(600);
    let (records, progress, failures) = import(&[
        ("七星聚会.txt", 10, Some("1. c3c4")),
        ("note.txt", 10, Some("Dear Sir")),
        ("folder", 0, None),
        ("many.pgn", many.len(), Some(&many)),
    ]);
    let titles = records.iter().map(|record| record.headers.get(Header::Title));
    assert!(titles.eq([Some("七星聚会")].into_iter().chain([None; 600])));
    assert!(progress.is_sorted() && progress.len() > 3 && progress.last() == Some(&100));
    assert_eq!(
        failures,
        [(JobFailure::NoRecord, "note.txt".into()), (JobFailure::Inaccessible, "folder".into())]
    );
}

#[test]
fn the_size_limit_holds_for_all_files_together_and_before_loading() {
    let (records, _, failures) = import(&[("a", MAX_BYTES - 5, Some("1. h2e2")), ("b", 6, None)]);
    assert_eq!((records.len(), failures), (1, vec![(JobFailure::TooLarge, "b".into())]));
}

#[test]
fn many_records_are_exported_as_one_file() {
    let records = [record("[Red \"甲\"] 1. h2e2 {好} 1-0"), record("[Red \"乙\"] 1. c3c4 *")];
    let compacts = records.each_ref().map(Record::to_compact);
    for format in [FileFormat::Pgn, FileFormat::Text, FileFormat::DhtmlXq] {
        assert_eq!(
            all(&export(&compacts, format, Notation::Vietnamese).unwrap()).unwrap(),
            records
        );
    }
    assert_eq!(
        export(&compacts, FileFormat::Xqf, Notation::Wxf),
        Err(JobReport::failed(JobFailure::NotForXqf))
    );
}

#[test]
fn an_archives_files_open_under_their_own_names_and_within_the_limit() {
    let zip = &include_bytes!("../../records/tests/fixtures/games.zip")[..];
    let (records, _, failures) = import(&[("games.zip", zip.len(), Some(zip))]);
    let titles = records.iter().filter_map(|record| record.headers.get(Header::Title));
    assert!(titles.eq(["当头炮", "仙人指路"]));
    assert_eq!(failures, [(JobFailure::UnknownFormat, "photo.png".into())]);

    let (_, _, failures) =
        import(&[("a", MAX_BYTES - 20, Some(&b"h2e2"[..])), ("b", 9, Some(zip))]);
    assert_eq!(failures, [(JobFailure::Swells, "b".into())]);
}

#[test]
fn a_list_whose_last_record_is_cut_short_says_so_above() {
    let cut = "1. c3c4 *\nhttps://a.example/#/analysis?n=2&moves=h2e2";
    let (records, _, failures) = import(&[("cut", 10, Some(cut))]);
    assert_eq!((records.len(), failures), (2, vec![(JobFailure::CutShort, "cut".into())]));
}

#[test]
fn a_file_that_could_not_be_opened_again_is_not_written() {
    let mut long = Record::default();
    long.set_comment(NodeId::ROOT, &"a".repeat(MAX_BYTES));
    let refusal = JobReport::Failed(JobFailure::TooLargeToWrite, String::new(), String::new());
    assert_eq!(export(&[long.to_compact()], FileFormat::Pgn, Notation::Iccs).err(), Some(refusal));
}
