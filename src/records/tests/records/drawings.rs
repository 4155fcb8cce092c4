//! Arrows and rings, in records and in files.

use chuhe_records::write::Format;
use chuhe_records::{Drawing, Ink, NodeId, Notation, Record};
use chuhe_rules::Square::{self, B2, E2, E6, H2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::only;

const DRAWN: &str =
    "{[%csl Yh2]} 1. h2e2 {Aims at [%cal Re2e6, Gb2e2] the soldier. [%csl Be6]} h9g7 *";

fn drawing(ink: Ink, from: Square, to: Square) -> Drawing {
    Drawing { from, to, ink }
}

fn first_move(record: &Record) -> NodeId {
    record.next(NodeId::ROOT).unwrap()
}

fn written(record: &Record, format: Format) -> Vec<u8> {
    format.write(std::slice::from_ref(record)).unwrap()
}

#[test]
fn commands_in_a_comment_become_drawings_and_leave_its_words() {
    let record = only(DRAWN);
    assert_eq!(record.drawings(NodeId::ROOT), [drawing(Ink::Yellow, H2, H2)]);
    assert_eq!(record.comment(NodeId::ROOT), "");
    assert_eq!(
        record.drawings(first_move(&record)),
        [drawing(Ink::Blue, E6, E6), drawing(Ink::Green, B2, E2), drawing(Ink::Red, E2, E6)]
    );
    assert_eq!(record.comment(first_move(&record)), "Aims at  the soldier.");
}

#[test]
fn a_command_that_is_not_understood_stays_in_the_comment() {
    for text in [
        "[%clk 0:05:00]",
        "[%cal Gh2e2,Gz1z2]",
        "[%cal Ga10a9]",
        "[%csl 红h2]",
        "[%cal ]",
        "[%csl Gh2",
    ] {
        let record = only(format!("1. h2e2 {{{text}}} *"));
        let node = first_move(&record);
        assert_eq!((record.comment(node), record.drawings(node)), (text, &[][..]));
    }
}

#[test]
fn every_format_for_programs_keeps_them_and_text_for_people_leaves_them_out() {
    let record = only(DRAWN);
    let pgn = String::from_utf8(written(&record, Format::Pgn(Notation::Iccs))).unwrap();
    assert!(pgn.contains("H2-E2 {[%csl Be6][%cal Gb2e2,Re2e6] Aims at"), "{pgn}");
    for format in [Format::Pgn(Notation::Simplified), Format::DhtmlXq, Format::Xqf] {
        assert_eq!(only(written(&record, format)), record, "{format:?}");
    }
    assert!(!written(&record, Format::Text(Notation::Wxf)).contains(&b'%'));
}

#[test]
fn drawing_again_rubs_out_or_changes_the_colour_and_a_new_comment_leaves_it() {
    let (mut record, node) = (Record::default(), NodeId::ROOT);
    record.toggle_drawing(node, drawing(Ink::Green, H2, E2));
    record.toggle_drawing(node, drawing(Ink::Red, H2, E2));
    record.set_comment(node, "Look");
    assert_eq!(record.drawings(node), [drawing(Ink::Red, H2, E2)]);
    record.toggle_drawing(node, drawing(Ink::Red, H2, E2));
    assert_eq!(record.drawings(node), []);
}

#[test]
fn they_are_mirrored_with_the_moves() {
    let mut record = only(DRAWN);
    record.mirror();
    assert_eq!(
        record,
        only("{[%csl Yb2]} 1. b2e2 {Aims at [%cal Re2e6,Gh2e2] the soldier. [%csl Be6]} b9c7 *")
    );
}

#[test]
fn a_record_covers_another_only_with_its_drawings() {
    let (bare, drawn) = (only("1. h2e2 *"), only("1. h2e2 {[%csl Ge2]} *"));
    assert!(drawn.covers(&bare) && !bare.covers(&drawn));
}

#[test]
fn a_stored_comment_that_holds_commands_opens_with_its_drawings() {
    let record = Record::from_compact("1:*17:Look [%cal Gh2e2].").unwrap();
    assert_eq!(record.drawings(NodeId::ROOT), [drawing(Ink::Green, H2, E2)]);
    assert_eq!(record.to_compact(), "1:*17:[%cal Gh2e2] Look.");
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_is_typed_is_stored_as_it_is_shown(text in r"(\[%cal |\[%c|sl |\]|\[|Gh2|e2|,|车| |\r|\[%csl Ra0\]){0,12}") {
        let mut record = Record::default();
        record.set_comment(NodeId::ROOT, &text);
        prop_assert_eq!(Record::from_compact(&record.to_compact()).unwrap(), record);
    }
}
