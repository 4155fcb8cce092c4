//! How one move is written and read.

use std::collections::HashSet;

use chuhe_records::{Fault, Notation};
use chuhe_rules::{Illegal, Position, Role, START_FEN, Square};

const BLACK_OPENS: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b";
const PAIRS: &str = "3k5/r8/r8/9/9/2B6/7R1/3A3R1/9/2BAK4";
const THREE_SOLDIERS: &str = "3k5/9/4P4/4P4/4P4/9/9/9/9/4K4 w";
const FIVE_SOLDIERS: &str = "2P2k3/2P6/2P6/2P6/2P6/9/9/9/9/4K4 w";
const TWO_FILES: &str = "3k5/9/2P3P2/2P3P2/9/9/9/9/9/4K4 w";
const BLACK_TWO_FILES: &str = "3k5/9/9/9/9/2p6/2p3p2/2p3p2/9/4K4 b";

/// The move in each notation but ICCS.
fn texts(fen: &str, mv: &str) -> String {
    let (position, mv): (Position, _) = (fen.parse().unwrap(), mv.parse().unwrap());
    assert!(position.is_legal(mv));
    Notation::ALL.map(|notation| notation.write(&position, mv))[..4].join(" ")
}

#[test]
fn each_side_counts_files_from_its_own_right() {
    assert_eq!(texts(START_FEN, "h2e2"), "炮二平五 炮二平五 C2=5 P2-5");
    assert_eq!(texts(START_FEN, "e0e1"), "帅五进一 帥五進一 K5+1 Tg5.1");
    assert_eq!(texts(BLACK_OPENS, "h9g7"), "马8进7 馬8進7 H8+7 M8.7");
    assert_eq!(texts(BLACK_OPENS, "b7b8"), "炮2退1 炮2退1 C2-1 P2/1");
}

#[test]
fn two_on_a_file_are_front_and_rear() {
    assert_eq!(texts(PAIRS, "h3h5"), "前车进二 前車進二 R++2 Xt.2");
    assert_eq!(texts(PAIRS, "h2e2"), "后车平五 後車平五 R-=5 Xs-5");
    assert_eq!(texts(&format!("{PAIRS} b"), "a7a5"), "前车进2 前車進2 R++2 Xt.2");
}

#[test]
fn advisors_and_elephants_keep_their_file() {
    assert_eq!(texts(PAIRS, "d2e1"), "仕六退五 仕六退五 A6-5 S6/5");
    assert_eq!(texts(PAIRS, "c0e2"), "相七进五 相七進五 E7+5 T7.5");
}

#[test]
fn crowded_soldiers_are_counted() {
    assert_eq!(texts(THREE_SOLDIERS, "e6d6"), "中兵平六 中兵平六 25=6 Bg-6");
    assert_eq!(texts(FIVE_SOLDIERS, "c6d6"), "四兵平六 四兵平六 47=6 B47-6");
    assert_eq!(texts(TWO_FILES, "c7c8"), "三兵进一 三兵進一 17+1 Bt7.1");
    assert_eq!(texts(BLACK_TWO_FILES, "g3f3"), "五卒平6 五卒平6 27=6 Bs7-6");
}

#[test]
fn every_legal_move_has_its_own_text() {
    for fen in [START_FEN, PAIRS, THREE_SOLDIERS, FIVE_SOLDIERS, TWO_FILES, BLACK_TWO_FILES] {
        let position: Position = fen.parse().unwrap();
        let moves = position.legal_moves();
        for notation in Notation::ALL {
            let texts: HashSet<_> = moves.iter().map(|&mv| notation.write(&position, mv)).collect();
            assert_eq!(texts.len(), moves.len(), "{notation:?} in {fen}");
        }
    }
}

fn read(fen: &str, text: &str) -> Result<String, Fault> {
    Notation::Wxf.read(&fen.parse().unwrap(), text).map(|mv| mv.to_string())
}

#[test]
fn every_school_of_spelling_is_read() {
    let spellings = [
        (
            START_FEN,
            "h2e2",
            "砲二平五|包2平5|炮２平５|炮 2 平 5|c2.5|Ｃ２＝５|H2-E2|Che2|Pháo 2 bình 5",
        ),
        (START_FEN, "h0g2", "傌二進三|N2+3|m2.3|Hg2|Nhg2|Mã 2 tấn 3|ma 2 tien 3|Ma\u{303} 2 tấn 3"),
        (START_FEN, "e0e1", "将五进一|Tướng 5 tấn 1"),
        (START_FEN, "g0e2", "象三进五|B3+5|Tượng 3 tấn 5|T3.5"),
        (START_FEN, "c3c4", "卒七进一|c4|Pc4|Tốt 7 tiến 1"),
        (PAIRS, "h3h5", "+R+2|前车二进二|车前进二|车二进二|Xe trước tấn 2"),
        (PAIRS, "c4e2", "E+-5|前相退五|E4e2"),
        (THREE_SOLDIERS, "e6d6", "二兵平六|P.=6|Pb.6|Bg–6"),
        (TWO_FILES, "c7d7", "前七平六|前兵七平六|+7=6|Pc.6"),
    ];
    for (fen, mv, texts) in spellings {
        for text in texts.split('|') {
            assert_eq!(read(fen, text).as_deref(), Ok(mv), "{text}");
        }
    }
}

#[test]
fn a_move_that_cannot_be_played_says_why() {
    assert_eq!(read(START_FEN, "炮二平"), Err(Fault::Unreadable));
    assert_eq!(read(START_FEN, "炮三平五"), Err(Fault::NoSuchPiece));
    assert_eq!(read(START_FEN, "前炮平五"), Err(Fault::NoSuchPiece));
    assert_eq!(read(START_FEN, "车一退一"), Err(Fault::OffBoard));
    assert_eq!(read(START_FEN, "马二进五"), Err(Illegal::WrongWay(Role::Horse).into()));
    assert_eq!(read(START_FEN, "马二进四"), Err(Illegal::HorseLeg(Square::G0).into()));
    assert_eq!(read(TWO_FILES, "前兵进一"), Err(Fault::Ambiguous));
}
