//! What every fuzz target demands of whatever it manages to read.

use chuhe_records::write::Format;
use chuhe_records::{Notation, Record, read};

/// The data behind a format's signature, unless it starts with that already, as a seed does.
pub fn signed(signature: &[u8], data: &[u8]) -> Vec<u8> {
    [signature, data.strip_prefix(signature).unwrap_or(data)].concat()
}

/// The record keeps all of itself in the compact form, and its moves in a format chosen by `pick`.
pub fn check_record(record: Record, pick: usize) {
    assert_eq!(Record::from_compact(&record.to_compact()).as_ref(), Ok(&record));
    let notation = Notation::ALL[pick % 5];
    let formats = [Format::Pgn(notation), Format::Text(notation), Format::DhtmlXq, Format::Xqf];
    let Ok(file) = formats[pick % 4].write(std::slice::from_ref(&record)) else { return };
    let [again] = read::all(&file).unwrap().try_into().unwrap();
    let moves = |record: &Record| Vec::from_iter(record.walk().map(|node| record.mv(node)));
    assert_eq!((moves(&again), again.problems), (moves(&record), Vec::new()));
}

/// Reads a file, and checks each of its records.
pub fn check_file(file: &[u8]) {
    // A refusal is a fine answer.
    let _ = read::each(file, |record, _| check_record(record, file.len()));
}

/// The same without the cost of guessing an encoding.
pub fn check_text(text: &[u8]) {
    let text = String::from_utf8_lossy(text);
    let _ = read::each_in_text(&text, |record, _| check_record(record, text.len()));
}
