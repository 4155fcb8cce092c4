//! The changes that an analysis board makes.

use chuhe_records::write::Format;
use chuhe_records::{EditError, Header, NodeId, Notation, Record};
use chuhe_rules::{Illegal, Move, SetupError, Side};

use crate::{line, only, samples, tree};

/// The study, and the end of its innermost variation.
fn study() -> (Record, NodeId) {
    let record = only(samples::PGN);
    let last = record.walk().last().unwrap();
    (record, last)
}

#[test]
fn a_new_move_becomes_the_last_variation_and_a_known_one_is_reused() {
    let (mut record, _) = study();
    let first = record.next(NodeId::ROOT).unwrap();
    assert_eq!(record.add_line(NodeId::ROOT, &["h2e2".parse().unwrap()]), Ok(first));
    let added = record.add_line(first, &["b9c7".parse().unwrap()]).unwrap();
    assert_eq!(record.children(first).position(|child| child == added), Some(2));
    assert_eq!((line(&record).as_str(), record.move_count()), ("h2e2 h9g7 h0g2", 7));
}

#[test]
fn a_move_that_cannot_be_played_is_not_added() {
    let mv = "h9g7".parse().unwrap();
    assert_eq!(Record::default().add_line(NodeId::ROOT, &[mv]), Err(Illegal::OutOfTurn.into()));
    let mut empty = Record::new("9/9/9/9/9/9/9/9/9/9".parse().unwrap());
    let reason = EditError::Setup(SetupError::NoGeneral(Side::Red));
    assert_eq!(empty.add_line(NodeId::ROOT, &[mv]), Err(reason));
}

#[test]
fn promoting_lifts_a_variation_one_level() {
    let (mut record, last) = study();
    record.promote(last);
    assert_eq!(line(&record), "h2e2 h9g7 h0g2");
    record.promote(last);
    assert_eq!((line(&record).as_str(), record.move_count()), ("h2e2 h7e7 i0i1", 6));
    assert_eq!(record.variation_start(last), None);

    let (mut at_once, last) = study();
    at_once.make_main_line(last);
    assert_eq!(at_once, record);
}

#[test]
fn deleting_the_main_line_lets_a_variation_take_its_place() {
    let (mut record, _) = study();
    let reply = record.line_after(NodeId::ROOT).nth(1).unwrap();
    for node in [reply, reply, NodeId::ROOT] {
        record.delete(node);
        record.promote(node);
        assert_eq!((line(&record).as_str(), record.move_count()), ("h2e2 h7e7 h0g2", 4));
    }
}

#[test]
fn mirroring_moves_the_start_and_every_variation() {
    let mut record = only("3k5/9/9/9/9/9/9/9/9/R3K4 w a0a1 (a0b0)");
    record.mirror();
    assert_eq!(record, only("5k3/9/9/9/9/9/9/9/9/4K3R w i0i1 (i0h0)"));
}

#[test]
fn a_header_is_one_line_and_a_blank_one_is_removed() {
    let (mut record, _) = study();
    record.headers.set(Header::Title, " a\nb ");
    record.headers.set(Header::Red, " ");
    record.headers.set_tag("FEN", "not a header");
    assert_eq!(Vec::from_iter(record.headers.iter()), [("Title", "a b"), ("Black", "乙")]);
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

const FINISHED: &str = "1. h2e2 h9g7 {Resigns} 1-0";

/// That game with two lines after its end, and the last move of each.
fn with_sequels() -> (Record, [NodeId; 2]) {
    let mut record = only(FINISHED);
    let end = record.line_end(NodeId::ROOT);
    let ends = ["h0g2 i9h9", "c3c4"].map(|line| record.add_variation(end, &moves(line)).unwrap());
    (record, ends)
}

#[test]
fn moves_after_the_end_are_a_variation_in_every_format() {
    let (record, [_, last]) = with_sequels();
    assert_eq!(record, only("1. h2e2 h9g7 {Resigns} (1... h9g7 2. h0g2 (2. c3c4) i9h9) 1-0"));
    assert_eq!(record.previous(last), Some(record.line_end(NodeId::ROOT)));
    assert_eq!(Record::from_compact(&record.to_compact()).as_ref(), Ok(&record));
    let texts = Notation::ALL.into_iter().flat_map(|it| [Format::Pgn(it), Format::Text(it)]);
    for format in texts.chain([Format::DhtmlXq, Format::Xqf]) {
        let read = only(format.write(std::slice::from_ref(&record)).unwrap());
        assert!(tree(&read) == tree(&record) && read.outcome == record.outcome, "{format:?}");
    }
}

#[test]
fn the_repeated_move_goes_with_the_last_line_that_needs_it() {
    let (mut record, ends) = with_sequels();
    for end in ends {
        record.delete(record.variation_start(end).unwrap());
    }
    assert_eq!(record, only(FINISHED));

    let (mut record, _) = with_sequels();
    record.delete(record.line_end(NodeId::ROOT));
    assert_eq!(record, only("1. h2e2 1-0"));
}

#[test]
fn a_line_after_the_end_can_join_the_main_line_and_leave_it_again() {
    let (mut record, [first, second]) = with_sequels();
    record.promote(second);
    record.make_main_line(first);
    assert_eq!(record, only("1. h2e2 h9g7 {Resigns} 2. h0g2 (2. c3c4) i9h9 1-0"));
    record.set_main_line(&moves("h2e2 h9g7")).unwrap();
    assert_eq!(record, with_sequels().0);
}

#[test]
fn a_record_covers_another_if_it_has_all_that_is_in_it() {
    let (noted, _) = with_sequels();
    let twice = only("1. h2e2 {One} (1. h2e2 {Two} h9g7)");
    for (whole, part, covers) in [
        (&noted, &noted, true),
        (&twice, &twice, true),
        (&noted, &only(FINISHED), true),
        (&noted, &only("1. h2e2 h9g7 2. c3c4"), true),
        (&only(FINISHED), &noted, false),
        (&noted, &only("1. h2e2 {Other} 1-0"), false),
        (&noted, &only("1. h2e2! 1-0"), false),
        (&noted, &only("1. h2e2 0-1"), false),
        (&noted, &only("[Red \"A\"] 1. h2e2"), false),
    ] {
        assert_eq!(whole.covers(part), covers, "{}", part.to_compact());
    }
}
