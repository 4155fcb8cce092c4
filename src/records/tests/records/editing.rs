//! The changes that an analysis board makes.

use chuhe_records::{EditError, Header, NodeId, Record};
use chuhe_rules::{Illegal, SetupError, Side};

use crate::{line, only, samples};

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
    assert_eq!(record.add_move(NodeId::ROOT, "h2e2".parse().unwrap()), Ok(first));
    let added = record.add_move(first, "b9c7".parse().unwrap()).unwrap();
    assert_eq!(record.children(first).position(|child| child == added), Some(2));
    assert_eq!((line(&record).as_str(), record.move_count()), ("h2e2 h9g7 h0g2", 7));
}

#[test]
fn a_move_that_cannot_be_played_is_not_added() {
    let mv = "h9g7".parse().unwrap();
    assert_eq!(Record::default().add_move(NodeId::ROOT, mv), Err(Illegal::OutOfTurn.into()));
    let mut empty = Record::new("9/9/9/9/9/9/9/9/9/9".parse().unwrap());
    let reason = EditError::Setup(SetupError::NoGeneral(Side::Red));
    assert_eq!(empty.add_move(NodeId::ROOT, mv), Err(reason));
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
