//! Files at and past the limits, and progress through a long one.

use chuhe_records::read::{self, MAX_BYTES, MAX_RECORDS, ReadError};
use chuhe_records::write::Format;
use chuhe_records::{EditError, MAX_MOVES, NodeId, Notation, Record};

use crate::{only, samples};

/// An XQF file in which two horses go to and fro for that many moves.
fn shuffle(moves: usize) -> Vec<u8> {
    let mut file = samples::xqf(10)[..1024].to_vec();
    let points =
        [[0, 0]].into_iter().chain([[70, 62], [79, 67], [62, 70], [67, 79]].into_iter().cycle());
    for (ply, [from, to]) in points.take(moves + 1).enumerate() {
        file.extend([from + 24, to + 32, if ply < moves { 0xf0 } else { 0 }, 0, 0, 0, 0, 0]);
    }
    file
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    assert_eq!(read::all(&vec![0; MAX_BYTES + 1]), Err(ReadError::TooLarge));
}

#[test]
fn a_stream_that_swells_is_refused_whatever_size_it_claims() {
    assert_eq!(read::all(&samples::packed(&[], MAX_BYTES + 1)), Err(ReadError::Swells));
    assert_eq!(read::all(&samples::packed(&vec![0; MAX_BYTES + 1], 100)), Err(ReadError::Swells));
}

#[test]
fn a_tree_holds_the_limit_and_no_more() {
    let mut record = only(shuffle(MAX_MOVES));
    assert_eq!(record.move_count(), MAX_MOVES);
    assert_eq!(record.add_line(NodeId::ROOT, &["h2e2".parse().unwrap()]), Err(EditError::Full));
    assert_eq!(read::all(&shuffle(MAX_MOVES + 1)), Err(ReadError::TooManyMoves));
}

#[test]
fn a_file_of_too_many_records_is_refused() {
    let text = "[Red\"\"]".repeat(MAX_RECORDS + 1);
    assert_eq!(read::each_in_text(&text, |_, _| {}), Err(ReadError::TooManyRecords));
}

#[test]
fn deep_nesting_needs_no_stack() {
    let text = "h0g2 h9g7 (b9c7 g2h0 c7b9 h0g2 h9g7 ".to_owned()
        + &"(b9c7 g2h0 c7b9 h0g2 h9g7 ".repeat(2_000);
    let work = move || {
        let mut record = only(text);
        record.problems.clear();
        assert_eq!(record.move_count(), 10_007);
        assert!(Record::from_compact(&record.to_compact()).as_ref() == Ok(&record));
        for format in [Format::Pgn(Notation::Wxf), Format::DhtmlXq, Format::Xqf] {
            assert!(only(format.write(std::slice::from_ref(&record)).unwrap()) == record);
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn progress_rises_with_each_record_and_ends_whole() {
    let library = samples::cbl(&[(7, 0, ""), (7, 1, ""), (7, 2, "")]);
    for file in [library, samples::PGN.repeat(3).into(), samples::DHTMLXQ.repeat(3).into()] {
        let mut seen = Vec::new();
        read::each(&file, |_, progress| seen.push(progress)).unwrap();
        assert!(seen.len() == 3 && seen.is_sorted_by(|a, b| a.done < b.done), "{seen:?}");
        assert_eq!(seen[2].done, seen[2].total);
    }
}
