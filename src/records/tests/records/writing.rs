//! What the writers put in a file.

use chuhe_records::write::{Format, WriteError};
use chuhe_records::{Header, NodeId, Notation, Record};

use crate::{only, samples};

fn written(format: Format, record: Record) -> String {
    String::from_utf8(format.write(&[record]).unwrap()).unwrap()
}

#[test]
fn pgn_has_a_round_to_a_line() {
    assert_eq!(written(Format::Pgn(Notation::Simplified), only(samples::PGN)), samples::PGN);
}

#[test]
fn plain_text_is_labelled_in_the_language_of_its_notation() {
    let record = || only("[Red \"Ann\"] 1... h9g7! 2. h2e2 0-1");
    let fen = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b - - 0 1";
    let expected = format!("Red: Ann\nResult: 0-1\nFEN: {fen}\n\n1... H8+7!\n2. C2=5\n0-1\n");
    assert_eq!(written(Format::Text(Notation::Wxf), record()), expected);
    assert!(written(Format::Text(Notation::Traditional), record()).starts_with("紅方：Ann\n"));
}

#[test]
fn a_comment_cannot_break_out_of_its_brackets() {
    let comment = "} 1. h2e2 [/DhtmlXQ_comment0][DhtmlXQ_movelist]7747 <b> || \\u0041";
    let mut record = Record::default();
    record.set_comment(NodeId::ROOT, comment);
    assert_eq!(only(written(Format::DhtmlXq, record.clone())), record);
    let again = only(written(Format::Pgn(Notation::Iccs), record));
    assert_eq!(again.comment(NodeId::ROOT), comment.replace('}', "｝"));
}

#[test]
fn xqf_cuts_a_long_name_between_characters() {
    let mut record = Record::default();
    record.headers.set(Header::Red, "一二三四五六七八九");
    record.headers.set(Header::Black, "Lại Lý");
    let again = only(Format::Xqf.write(&[record]).unwrap());
    assert_eq!(
        Vec::from_iter(again.headers.iter()),
        [("Red", "一二三四五六七"), ("Black", "Lại Lý")]
    );
}

#[test]
fn xqf_refuses_what_it_cannot_hold() {
    let two = [Record::default(), Record::default()];
    assert_eq!(Format::Xqf.write(&two), Err(WriteError::NotOneRecord));
    let crowded = Record::new("4k4/9/9/9/9/9/9/9/9/RRRK5".parse().unwrap());
    assert_eq!(Format::Xqf.write(&[crowded]), Err(WriteError::TooManyPieces));
}

#[test]
fn only_pgn_calls_doubled_advisors_front_and_rear() {
    let record = only("4k4/9/9/9/9/9/9/3A5/9/3A1K3 w d2e1");
    let written =
        |format: Format| String::from_utf8(format.write(std::slice::from_ref(&record)).unwrap());
    assert!(written(Format::Pgn(Notation::Simplified)).unwrap().contains("前仕退五"));
    assert!(written(Format::Text(Notation::Simplified)).unwrap().contains("仕六退五"));
}

#[test]
fn text_that_quotes_dhtmlxq_is_still_text() {
    let record = only("[Red \"Ann\"] 1. c3c4 {[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]}");
    assert_eq!(crate::line(&only(written(Format::Text(Notation::Wxf), record))), "c3c4");
}

#[test]
fn a_name_that_reads_as_a_move_is_quoted() {
    let record = || only("[Red \"炮二平五\"] 1. c3c4");
    let text = written(Format::Text(Notation::Simplified), record());
    assert!(text.starts_with("红方：\"炮二平五\"\n"));
    assert_eq!(only(text), record());
}
