//! Jieqi as other programs and people write it.

use chuhe_records::{NodeId, Record, read};
use chuhe_rules::Variant;

use crate::jieqi::START;
use crate::{line, only, problems};

const BOARD: &str = "xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX";
const POOLS: &str = "A2B2N2R2C2P5a2b2n2r2c2p5";
const MOVES: &str = "e3e4R b7b0cN e4e6p";

#[test]
fn every_way_of_giving_a_game_gives_the_same_game() {
    let escaped = START.replace(' ', "%20");
    for text in [
        format!("position fen {START} moves {MOVES}"),
        format!("position fen {BOARD} w {POOLS} moves {MOVES}"),
        format!("position startpos moves {MOVES}"),
        MOVES.into(),
        MOVES.replace(' ', ","),
        MOVES.replace(' ', ""),
        format!("{BOARD} w\n{MOVES}"),
        format!("{BOARD} w {POOLS} - 0 1 moves {MOVES}"),
        format!("{BOARD} {POOLS} w - - 0 1\n{MOVES}"),
        format!("[FEN \"{BOARD} {POOLS} w - - 0 1\"]\n1. e3e4R b7b0cN 2. e4e6p *"),
        "[Variant \"Jieqi\"]\n1. E3-E4R B7-B0cN 2. E4-E6p *".into(),
        "[Variant \"揭棋\"]\n1. 兵五进一翻车 炮２进７翻炮吃马 2. 车五进二吃卒 *".into(),
        "兵五进一翻车炮2进7翻炮吃马车五进二吃卒".into(),
        "1. 兵五進一 翻開俥 砲2進7 翻包 吃傌\n2. 俥五進二 吃卒".into(),
        "[Variant \"Cờ úp\"]\n1. B5.1(X) P2.7(PxM) 2. X5.2(xB) *".into(),
        "1. Tốt 5 tấn 1(X) Pháo 2 tấn 7(PxM) 2. Xe 5 tấn 2(xB)".into(),
        "1. P5+1(R) c2+7(CxN) 2. R5+2(xP)".into(),
        format!("See https://a.example/?fen={escaped}&moves={}", MOVES.replace(' ', ",")),
        format!("https://a.example/#/analysis?variant=jieqi&moves={}", MOVES.replace(' ', ",")),
    ] {
        let record = only(&text);
        assert_eq!(record.start().to_string(), START, "{text}");
        assert_eq!((line(&record).as_str(), problems(&record)), (MOVES, vec![]), "{text}");
        assert!(record.walk().all(|node| record.comment(node).is_empty()), "{text}");
    }
}

#[test]
fn a_pool_is_told_from_a_move_and_from_the_pieces_that_were_taken() {
    let (down, up) = ("3k5/9/9/9/9/9/X8/9/9/4K4", "3k5/9/9/9/4A4/9/9/9/9/4K4");
    for (text, fields, moves) in [
        (format!("{down} w A1B1 3 9 moves a3a4B"), "w A1B1 3 9", "a3a4B"),
        (format!("{down} w A1 R1p2 3 9 moves a3a4A"), "w A1 3 9", "a3a4A"),
        (format!("{down} w R0A1C0K0 0 1"), "w A1 0 1", ""),
        (format!("{up} w - 3 9 moves e5f6"), "w R0r0 3 9", "e5f6"),
        (format!("{up} w - R1p2 3 9"), "w R0r0 3 9", ""),
        (format!("{up} w a1b1 3 9 e5f6"), "w a1b1 3 9", "e5f6"),
        (format!("[Variant \"jieqi\"] [FEN \"{up} w\"] 1. e5f6"), "w R0r0 0 1", "e5f6"),
        ("3k5/9/9/9/9/9/P8/9/9/4K4 w a3a4".into(), "w - - 0 1", "a3a4"),
    ] {
        let record = only(&text);
        assert_eq!(record.start().to_string().split_once(' ').unwrap().1, fields, "{text}");
        assert_eq!(line(&record), moves, "{text}");
    }
}

#[test]
fn a_missing_or_impossible_reveal_stops_the_game_with_its_reason() {
    for (text, played, problem) in [
        (
            "h2e2N h7e7",
            "h2e2N",
            "Black's move 1 `h7e7` cannot be played: the move does not say what",
        ),
        ("h2e2 h7e7c", "", "Red's move 1 `h2e2` cannot be played: the move does not say what"),
        ("[Variant \"jieqi\"] 1. 炮二平五", "", "the move does not say what"),
        (
            "a3a4R a6a5p c3c4R c6c5p e3e4R",
            "a3a4R a6a5p c3c4R c6c5p",
            "no Red Chariot is still hidden",
        ),
        ("a3a4R a6a5p a4a5R", "a3a4R a6a5p", "turns over a piece that is not face down"),
        ("兵九进一翻帅", "", "no Red General is still hidden"),
    ] {
        let record = only(text);
        assert_eq!((record.variant(), line(&record).as_str()), (Variant::Jieqi, played), "{text}");
        assert!(problems(&record)[0].contains(problem), "{:?}", problems(&record));
        assert_eq!(Record::from_compact(&record.to_compact()), Ok(record));
    }
}

#[test]
fn what_turned_up_tells_which_of_two_on_a_file_has_moved() {
    let fen = "3k5/9/9/9/9/R8/9/9/9/X3K4 w N1";
    assert_eq!(line(&only(format!("{fen}\n车九进一翻马"))), "a0a1N");
    assert_eq!(line(&only(format!("{fen}\n车九进一"))), "a4a5");
}

#[test]
fn a_face_up_piece_may_be_named_as_taken() {
    assert_eq!(line(&only("兵九进一翻兵 卒1进1翻车 兵九进一吃车")), "a3a4P a6a5r a4a5");
}

#[test]
fn a_game_is_jieqi_even_if_the_generals_move_first() {
    let record = only("e0e1 e9e8 h2e2N");
    assert_eq!((record.variant(), record.move_count()), (Variant::Jieqi, 3));
}

#[test]
fn talk_and_slips_do_not_make_xiangqi_into_jieqi() {
    let record = only("1. 炮二平五 马8进7 2. 炮五进四吃卒 马7进5翻车了");
    let comments = Vec::from_iter(record.line_after(NodeId::ROOT).map(|node| record.comment(node)));
    assert_eq!((record.variant(), comments[2]), (Variant::Xiangqi, "吃卒"));
    let record = only("1. h2e2 h9g7 2. h0g2a i9h9");
    assert_eq!((record.variant(), record.move_count()), (Variant::Xiangqi, 2));
    assert!(problems(&record)[0].ends_with("it cannot be read as a move"));
}

#[test]
fn a_label_in_brackets_stays_a_comment_of_xiangqi() {
    for (text, expected) in [
        ("1. 炮二平五(A) 马8进7 2. 炮五进四吃卒", ["A", "", "吃卒"]),
        ("1. 炮二平五 马8进7(B) 2. 炮五进四吃卒，好棋", ["", "B", "吃卒，好棋"]),
        ("1. C2=5(R) H8+7(B) 2. H2+3", ["R", "B", ""]),
        ("1. C2=5 H8+7 2. H2+3(A) {Usual.}", ["", "", "A\nUsual."]),
    ] {
        let record = only(text);
        let comments = record.line_after(NodeId::ROOT).map(|node| record.comment(node));
        assert_eq!(Vec::from_iter(comments), expected, "{text}");
        assert_eq!((record.variant(), problems(&record)), (Variant::Xiangqi, vec![]), "{text}");
    }
}

#[test]
fn each_line_of_positions_and_each_link_has_its_own_variant() {
    let links = "https://a.example/#/analysis?moves=h2e2\nhttps://a.example/#/analysis?variant=jieqi&moves=e0e1";
    for text in [format!("{}\n{START}", chuhe_rules::START_FEN), links.into()] {
        let records = read::all(text.as_bytes()).unwrap();
        assert_eq!(Vec::from_iter(records.iter().map(Record::variant)), Variant::ALL, "{text}");
    }
}
