//! Records of jieqi: their moves in every notation, their edits, and the forms that hold them.

use std::collections::HashSet;

use chuhe_records::write::{Format, WriteError};
use chuhe_records::{CompactError, EditError, NodeId, Notation, Record, Summary, read};
use chuhe_rules::{Illegal, Move, Piece, Position, Role, Side, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{line, only};

pub const START: &str =
    "xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX w R2A2C2P5N2B2r2a2c2p5n2b2 0 1";
/// Three cannons, three elephants and three advisors on a file each, the last of them face down.
const THREES: &str = "5k3/9/2BA5/1C7/3A5/1CB6/9/1X7/9/2XXK4 w P3";
/// Each chariot and each horse shares its file with a face-down one.
const TWO_PAIRS: &str = "3k5/9/9/9/1N5N1/R7R/9/9/9/XX2K2XX w P4";
const SIX_SOLDIERS: &str = "3k5/2P6/2P6/2P6/2P6/9/2X6/9/2P6/4K4 w R1";
const TEN_SOLDIERS: &str = "3k5/9/9/P1P1P1P1P/9/9/X1X1X1X1X/9/9/4K4 w R2C2N1";
const STARTS: [&str; 5] = [START, THREES, TWO_PAIRS, SIX_SOLDIERS, TEN_SOLDIERS];

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn dealt(moves: &str) -> Record {
    let mut record = Record::new(Variant::Jieqi.start().setup());
    record.add_line(NodeId::ROOT, &Vec::from_iter(moves.split_whitespace().map(mv))).unwrap();
    record
}

/// The move in each notation but ICCS.
fn texts(position: &Position, text: &str) -> String {
    let mv = position.read_reveal(mv(text));
    assert_eq!(position.check_move(mv), Ok(()));
    Notation::ALL.map(|notation| notation.write(position, mv))[..4].join(" ")
}

#[test]
fn a_move_names_the_piece_of_its_point_then_what_turned_up_and_what_it_took() {
    let start = Variant::Jieqi.start();
    assert_eq!(texts(&start, "h2e2"), "炮二平五 炮二平五 C2=5 P2-5");
    assert_eq!(texts(&start, "b2e2R"), "炮八平五翻车 炮八平五翻車 C8=5(R) P8-5(X)");
    assert_eq!(texts(&start, "b2b9Cn"), "炮八进七翻炮吃马 炮八進七翻炮吃馬 C8+7(CxH) P8.7(PxM)");
    let record = dealt("e3e4R a6a5b");
    let later = record.position(record.line_end(NodeId::ROOT)).unwrap();
    assert_eq!(texts(&later, "e4e6p"), "车五进二吃卒 車五進二吃卒 R5+2(xP) X5.2(xB)");
    assert_eq!(Notation::Iccs.write(&later, later.read_reveal(mv("e4e6p"))), "e4e6p");
}

#[test]
fn pieces_that_crowd_a_file_are_told_apart() {
    for (fen, mv, expected) in [
        (THREES, "c7a9", "前相进九 前相進九 E17+9 Tt.9"),
        (THREES, "c4a6", "相中进九 相中進九 E27+9 Vg.9"),
        (THREES, "d0e1P", "后仕进五翻兵 後仕進五翻兵 A36+5(P) Ss.5(B)"),
        (TWO_PAIRS, "a4a5", "前车九进一 前車九進一 R19+1 Xt9.1"),
        (TEN_SOLDIERS, "a3a4N", "十兵进一翻马 十兵進一翻馬 29+1(H) Bs9.1(M)"),
    ] {
        assert_eq!(texts(&fen.parse().unwrap(), mv), expected);
    }
}

/// Every way in which a bare move can be told.
fn tellings(position: &Position, bare: Move) -> Vec<Move> {
    let other = !position.turn();
    let kinds = position.pool(other).kinds().filter(|_| position.face_down().contains(bare.to));
    let taken = Vec::from_iter(kinds.map(|(role, _)| Some(Piece::new(other, role))).chain([None]));
    let outcomes = position.outcomes(bare);
    outcomes.flat_map(|(mv, _)| taken.iter().map(move |&taken| mv.with_captured(taken))).collect()
}

fn check_every_move(position: &Position) {
    let moves = position.legal_moves();
    for notation in Notation::ALL {
        let bare: HashSet<_> = moves.iter().map(|&mv| notation.write(position, mv)).collect();
        assert_eq!(bare.len(), moves.len(), "{notation:?} in {position}");
        for mv in moves.iter().flat_map(|&mv| tellings(position, mv)) {
            let text = notation.write(position, mv);
            assert_eq!(notation.read(position, &text), Ok(mv), "{text} in {position}");
        }
    }
}

#[test]
fn every_move_of_a_crowded_board_reads_back_for_either_side() {
    for position in STARTS.map(|fen| fen.parse::<Position>().unwrap()) {
        check_every_move(&position);
        check_every_move(&position.setup().flipped().validate().unwrap());
    }
}

/// Each step adds a move to the latest node or, now and then, to any node.
fn records() -> impl Strategy<Value = Record> {
    let step = (prop::option::weighted(0.08, any::<Index>()), any::<[Index; 2]>());
    let start = prop_oneof![Just(START), select(&STARTS[..])];
    (start, prop::collection::vec(step, 0..90)).prop_map(|(fen, steps)| {
        let (mut record, mut nodes) = (Record::new(fen.parse().unwrap()), vec![NodeId::ROOT]);
        for (fork, [choice, luck]) in steps {
            let node = fork.map_or(nodes[nodes.len() - 1], |fork| *fork.get(&nodes));
            let position = record.position(node).unwrap();
            let moves = position.legal_moves();
            if !moves.is_empty() {
                let mv = *luck.get(&tellings(&position, *choice.get(&moves)));
                nodes.push(record.add_line(node, &[mv]).unwrap());
            }
        }
        record
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_move_of_a_random_game_reads_back(record in records()) {
        record.walk().step_by(9).for_each(|node| check_every_move(&record.position(node).unwrap()));
    }

    #[test]
    fn the_compact_form_reads_back_and_mirrors(mut record in records()) {
        let compact = record.to_compact();
        prop_assert_eq!(Record::from_compact(&compact), Ok(record.clone()));
        let Summary { variant, plies, first_moves, .. } = Summary::from_compact(&compact).unwrap();
        prop_assert_eq!((variant, plies, first_moves), (Variant::Jieqi, record.main_line().count(), vec![]));
        record.mirror();
        let mut mirrored = Record::from_compact(&record.to_compact()).unwrap();
        mirrored.mirror();
        prop_assert_eq!(mirrored.to_compact(), compact);
    }

    #[test]
    fn pgn_and_text_read_back_among_games_of_xiangqi(first in records(), last in records()) {
        let records = vec![first, only("1. h2e2 h9g7 2. e2e6 {吃卒} 1-0"), last];
        for format in Notation::ALL.into_iter().flat_map(|it| [Format::Pgn(it), Format::Text(it)]) {
            let file = format.write(&records).unwrap();
            let is_same = read::all(&file).as_ref() == Ok(&records);
            prop_assert!(is_same, "{}", String::from_utf8_lossy(&file));
        }
        prop_assert_eq!(only(Format::Fen.write(&records[..1]).unwrap()), Record::new(records[0].start().clone()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_a_jumble_of_jieqi_opens_is_a_sound_record(text in jumble()) {
        for record in read::all(text.as_bytes()).unwrap_or_default() {
            prop_assert_eq!(Record::from_compact(&record.to_compact()), Ok(record), "{}", text);
        }
    }
}

fn jumble() -> impl Strategy<Value = String> {
    let pieces = "1.|h2e2|h2e2N|b7b0cN|e0e1|p|炮二平五|兵九进一|翻车|翻帅|吃马|C2=5|P2-5|(R)|(xM)|(|)| | | |\n|\
        [Variant \"jieqi\"]|[FEN \"|\"]|4k4/9/9/9/9/9/X8/9/9/3K5|4k4/9/9/9/4x4/9/9/9/9/3K5| w| b| -| 0 1| R1|P9|P9|K1|r0";
    prop::collection::vec(select(Vec::from_iter(pieces.split('|'))), 0..14)
        .prop_map(|it| it.concat())
}

#[test]
fn a_record_with_an_impossible_pool_has_no_start_and_can_be_stored() {
    for pool in ["P9P9", "K1R1", "R3"] {
        let record = only(format!("[FEN \"4k4/9/9/9/9/9/X8/9/9/3K5 w {pool} 0 1\"] *"));
        assert!(record.start().validate().is_err(), "{pool}");
        let again = Record::from_compact(&record.to_compact()).unwrap();
        assert_eq!(again, record, "{pool}");
    }
}

#[test]
fn another_piece_turning_up_is_another_variation() {
    let mut record = dealt("h2e2N");
    let [horse, chariot] =
        ["h2e2N", "h2e2R"].map(|it| record.add_line(NodeId::ROOT, &[mv(it)]).unwrap());
    assert_eq!(Vec::from_iter(record.choices(NodeId::ROOT)), [horse, chariot]);
    record.add_line(chariot, &[mv("h7e7c")]).unwrap();
    let pgn = String::from_utf8(Format::Pgn(Notation::Iccs).write(&[record.clone()]).unwrap());
    let tags = format!("[Variant \"jieqi\"]\n[Result \"*\"]\n[FEN \"{START}\"]\n[Format \"ICCS\"]");
    let expected = format!("[Game \"Chinese Chess\"]\n{tags}\n\n1. h2e2N (1. h2e2R h7e7c)\n*\n");
    assert_eq!(pgn, Ok(expected));
    record.promote(chariot);
    record.delete(horse);
    assert_eq!((line(&record).as_str(), record.move_count()), ("h2e2R h7e7c", 2));
}

#[test]
fn a_move_is_not_added_with_a_missing_or_impossible_reveal() {
    let mut record = dealt("a3a4R a6a5p c3c4R c6c5p");
    let end = record.line_end(NodeId::ROOT);
    let gone = Illegal::NotInPool(Piece::new(Side::Red, Role::Chariot));
    for (text, why) in
        [("e3e4", Illegal::Unrevealed), ("e3e4R", gone), ("a4b4P", Illegal::NotFaceDown)]
    {
        assert_eq!(record.add_line(end, &[mv(text)]), Err(EditError::Illegal(why)));
    }
}

#[test]
fn the_compact_form_is_frozen_under_a_version_that_older_releases_call_newer() {
    let record = dealt("h2e2N b7b0rA e0e1");
    assert_eq!(record.to_compact(), "2:Ra~YsA~hCx.");
    assert_eq!(Record::variant_of_compact("2:."), Ok(Variant::Jieqi));
    assert_eq!(Record::variant_of_compact(&Record::default().to_compact()), Ok(Variant::Xiangqi));
    let (whole, xiangqi) = (dealt("h2e2N").to_compact(), only("h2e2").to_compact());
    for damaged in [
        xiangqi.replace("1:", "2:"),
        whole.replace("2:", "1:"),
        format!("1:@{}:{START}.", START.len()),
    ] {
        assert!(
            matches!(Record::from_compact(&damaged), Err(CompactError::Damaged(_))),
            "{damaged}"
        );
    }
}

#[test]
fn formats_without_face_down_pieces_refuse_it() {
    assert_eq!(Format::Xqf.write(&[dealt("")]), Err(WriteError::Jieqi));
    assert_eq!(Format::DhtmlXq.write(&[Record::default(), dealt("")]), Err(WriteError::Jieqi));
}
