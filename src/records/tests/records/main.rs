//! The crate's tests, as one program so that they link once.

mod archives;
mod binary;
mod compact;
#[path = "../../../../tests/corpus.rs"]
mod corpus;
mod drawings;
mod editing;
mod jieqi;
mod jieqi_text;
mod limits;
mod markup;
mod notation;
mod pastes;
mod properties;
mod real_files;
mod rule_sets;
mod samples;
mod text;
mod writing;

use chuhe_records::{Record, read};

/// The only record of a file.
fn only(file: impl AsRef<[u8]>) -> Record {
    let [record] = read::all(file.as_ref()).unwrap().try_into().unwrap();
    record
}

/// The main line in ICCS.
fn line(record: &Record) -> String {
    record.main_line().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

/// The problems in their English wording.
fn problems(record: &Record) -> Vec<String> {
    record.problems.iter().map(ToString::to_string).collect()
}

/// The board, the moves and the comments, which every format with a tree keeps.
fn tree(record: &Record) -> impl PartialEq + std::fmt::Debug {
    let shape = |node| (record.next(node).is_some(), record.alternative(node).is_some());
    let nodes = record.walk().map(|node| (record.mv(node), record.comment(node), shape(node)));
    (record.start().board, nodes.collect::<Vec<_>>())
}
