//! The readers against real files, and the writers against what those hold.

use std::collections::HashMap;

use chuhe_records::write::Format;
use chuhe_records::{Header, NodeId, Notation, Problem, Record, read};
use chuhe_rules::Setup;

use crate::{corpus, line, tree};

/// How many more moves and comments the table counts than a record has.
const COUNTED_OTHERWISE: [(&str, usize, isize); 11] = [
    // The table counts illegal moves in variations, and all that follows them.
    ("cbr/big_tree.cbr", 110, 0),
    ("dhtmlxq/iframe_big_tree.txt", 4, 0),
    ("xqf/cchess_wildhouse.xqf", 11, 1),
    ("xqf/v13_variations_comments_1.xqf", 3, 1),
    // It leaves out the opening comment of a CBF file, and the remark that heads a WXF file.
    ("cbf/big_tree.cbf", 110, -1),
    ("cbf/cchess_1.cbf", 0, -1),
    ("cbf/cchess_2.cbf", 0, -1),
    ("wxf/xiexie_5.wxf", 0, -1),
    // Two comments on one move are joined.
    ("pgn_san/winboard_4.pgn", 0, 1),
    ("pgn_san/xboard_1.pgn", 0, 1),
    ("pgn_san/xboard_2.pgn", 0, 1),
];

type TsvRow<'a> = HashMap<&'a str, &'a str>;

fn rows(table: &str) -> Vec<TsvRow<'_>> {
    let mut lines = table.lines().map(|line| line.split('\t'));
    let names = lines.next().unwrap();
    lines.map(|cells| names.clone().zip(cells).collect()).collect()
}

fn open(path: &str) -> Vec<Record> {
    let file = corpus::read_bytes(&format!("records/{path}")).unwrap();
    read::all(&file).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// A FEN without its counters.
fn board(setup: &Setup) -> String {
    setup.to_string().split(" -").next().unwrap().to_owned()
}

/// The header that the table gives for that kind of file.
fn title<'a>(path: &str, record: &'a Record) -> &'a str {
    let headers: &[Header] = match path.rsplit('.').next().unwrap() {
        "pgn" | "wxf" | "fen" => &[Header::Red, Header::Event],
        "mxq" | "pfc" => &[Header::Title],
        _ => &[Header::Title, Header::Red],
    };
    headers.iter().find_map(|&header| record.headers.get(header)).unwrap_or_default()
}

#[test]
fn every_file_gives_what_the_tables_expect() {
    let Some(expected) = corpus::read("records/expected.tsv") else { return };
    let notes = corpus::read("records/notes.tsv").unwrap();
    let (expected, notes) = (rows(&expected), rows(&notes));
    assert_eq!(expected.len(), 164);
    let mut wrong = Vec::new();
    for (row, notes) in expected.iter().zip(&notes) {
        let path = row["path"];
        assert_eq!(path, notes["path"]);
        let records = open(path);
        let record = &records[0];
        let end = record.line_after(NodeId::ROOT).last().and_then(|end| record.position(end).ok());
        let line: Vec<String> = record.main_line().map(|mv| mv.to_string()).collect();
        let comments = record.walk().filter(|&node| !record.comment(node).is_empty()).count();
        let mut check = |table: &TsvRow, column: &str, found: String| {
            let is_given = !table[column].is_empty() || column == "title_or_red";
            if is_given && table[column] != found {
                wrong.push(format!("{path}: {column} is {found}, not {}", table[column]));
            }
        };
        check(row, "games", records.len().to_string());
        check(row, "start_fen", board(record.start()));
        check(row, "plies", line.len().to_string());
        check(row, "final_board", board(&end.map_or(record.start().clone(), |end| end.setup())));
        check(row, "title_or_red", title(path, record).into());
        check(notes, "main_line", line.join(" "));
        let (moves_apart, comments_apart) = COUNTED_OTHERWISE
            .iter()
            .find_map(|&(other, moves, comments)| (other == path).then_some((moves, comments)))
            .unwrap_or_default();
        check(notes, "tree_moves", (record.move_count() + moves_apart).to_string());
        check(notes, "comments", (comments as isize + comments_apart).to_string());
        let mut problems = records.iter().flat_map(|record| &record.problems).peekable();
        assert_eq!(problems.peek().is_some(), moves_apart > 0, "{path}");
        for problem in problems {
            assert!(matches!(problem, Problem::BadMove(mv, _) if mv.in_variation), "{path}");
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_paste_gives_what_its_table_expects() {
    let Some(expected) = corpus::read("pastes/expected.tsv") else { return };
    for row in rows(&expected) {
        let file = corpus::read_bytes(&format!("pastes/{}", row["file"])).unwrap();
        let records = read::all(&file).unwrap_or_else(|error| panic!("{}: {error}", row["file"]));
        let found = [records.len().to_string(), board(records[0].start()), line(&records[0])];
        assert_eq!(found, [row["games"], row["start"], row["moves"]], "{}", row["file"]);
        assert_eq!(records[0].problems, [], "{}", row["file"]);
    }
}

#[test]
fn every_record_survives_being_written() {
    let Some(expected) = corpus::read("records/expected.tsv") else { return };
    let notations = Notation::ALL.into_iter().cycle();
    for (row, notation) in rows(&expected).iter().zip(notations) {
        let path = row["path"];
        let mut records = open(path);
        for record in &mut records {
            assert!(Record::from_compact(&record.to_compact()).as_ref() == Ok(record), "{path}");
            record.problems.clear();
        }
        let again = |format: Format, records| read::all(&format.write(records).unwrap()).unwrap();
        assert!(again(Format::Pgn(notation), &records) == records, "{path} in {notation:?}");
        for (format, records) in [(Format::DhtmlXq, &records[..]), (Format::Xqf, &records[..1])] {
            let again = again(format, records);
            assert!(again.iter().map(tree).eq(records.iter().map(tree)), "{path} as {format:?}");
        }
    }
}
