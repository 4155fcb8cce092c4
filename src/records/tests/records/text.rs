//! PGN, WXF files, FEN and pasted text.

use chuhe_records::read::{self, ReadError};
use chuhe_records::{Header, Mark, NodeId, Problem, Record};
use chuhe_rules::{FenError, GameResult, START_FEN, Side};
use encoding_rs::{BIG5, GBK};

use crate::{line, only, problems, samples};

const OPENING: &str = "h2e2 h9g7 h0g2";
/// Either soldier can go sideways.
const TWO_SOLDIERS: &str = "5k3/9/4P4/4P4/9/9/9/9/9/3K5 w";

fn lines(text: &str) -> Vec<String> {
    read::all(text.as_bytes()).unwrap().iter().map(line).collect()
}

#[test]
fn pgn_keeps_headers_variations_and_comments() {
    let record = only(samples::PGN);
    let headers = Vec::from_iter(record.headers.iter());
    assert_eq!(headers, [("Title", "试局"), ("Red", "甲"), ("Black", "乙")]);
    assert_eq!(record.outcome, Some(GameResult::Win(Side::Red)));
    let nodes = record.walk().skip(1).map(|node| record.moves_to(node));
    let paths = nodes.map(|moves| format!("{}:{}", moves.len(), moves.last().unwrap()));
    assert_eq!(Vec::from_iter(paths), ["1:h2e2", "2:h9g7", "3:h0g2", "2:h7e7", "3:h0g2", "3:i0i1"]);
    let comments = record.walk().map(|node| record.comment(node)).take(3);
    assert_eq!(Vec::from_iter(comments), ["开局", "", "屏风马\n第二行"]);
}

#[test]
fn a_move_list_is_read_however_it_is_typed() {
    for text in [
        "炮二平五马8进7马二进三",
        "1.炮二平五马8进72.马二进三",
        "1、炮二平五，马８进７；\r2、马二进三。",
        "１．炮二平五　马 8 进 7\u{a0}２．马二进三！",
        "中炮进三兵对屏风马\n1) 炮二平五 马8进7\n2) 马二进三",
        "炮二平五开局\n1. 炮二平五 马8进7 2. 马二进三 红胜\n第2回合也可走马八进七",
        "红方：炮二平五\n黑方：马8进7\n红方：马二进三",
        "* 炮二平五\n* 马8进7\n* **马二进三**",
        "1. 炮二平五\n2. 马8进7\n3. 马二进三",
        "回合,红,黑\n1,\"炮二平五\",\"马8进7\"\n2,\"马二进三\",",
        "1. C2=5 H8+7 2. H2+3",
        "1.c2.5 n8+72.n2+3",
        "1. P2-5 M8.7 2. M2.3",
        "1. Pháo 2 bình 5, Mã 8 tấn 7\n2. Mã 2 tấn 3",
        "H2e2 h9g7 h0g2",
        "h2e2h9g7h0g2",
        "position startpos moves h2e2 h9g7 h0g2",
        "h3e3 h10g8 h1g3",
        "1. Che3 Hg8 2. Hg3",
        "1. Che2 Hg7 2. Hg2",
    ] {
        let mut records = Vec::new();
        read::each_in_text(text, |record, _| records.push((line(&record), problems(&record))))
            .unwrap();
        assert_eq!(records, [(OPENING.into(), vec![])], "{text}");
    }
}

#[test]
fn the_whole_line_settles_the_notation() {
    assert_eq!(line(&only("P2-5 B7.1")), "h2e2 g6g5");
    assert_eq!(line(&only("1. Pc5 Pg6")), "c3c4 g6g5");
    assert_eq!(line(&only("1. c4 g5")), "c3c4 g6g5");
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let text =
        "[Event \"全國象棋個人錦標賽\"]\n[Red \"許銀川\"]\n1. 炮二平五 馬８進７ {屏風馬\n應中炮}\n";
    let marked = format!("\u{feff}{text}");
    let files = [
        BIG5.encode(text).0.into_owned(),
        GBK.encode(text).0.into_owned(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        (text.replace('\n', "\r\n") + "\x1a").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
    ];
    assert_eq!(only(text).headers.get(Header::Red), Some("許銀川"));
    for file in files {
        assert_eq!(only(file), only(text));
    }
}

#[test]
fn tags_are_read_as_people_write_them() {
    let record = only(
        "[white “Ann”][Event \"The \"Big\" Cup\"]\n[Site \"C:\\\"]\n[Date \"?\"]\n[Clock \"a\\\\b\"]",
    );
    let expected =
        [("Event", "The \"Big\" Cup"), ("Site", "C:\\"), ("Red", "Ann"), ("Clock", "a\\b")];
    assert_eq!(Vec::from_iter(record.headers.iter()), expected);
}

#[test]
fn labels_give_headers() {
    let record = only(
        "红    方：张 三  耗时：2分\n黑方: 李四 日期：2001年\n开局：炮二平五\n炮二平五\n结果：和棋",
    );
    let expected =
        [("Date", "2001年"), ("Red", "张 三"), ("Black", "李四"), ("Opening", "炮二平五")];
    assert_eq!(Vec::from_iter(record.headers.iter()), expected);
    assert_eq!((line(&record).as_str(), record.outcome), ("h2e2", Some(GameResult::Draw)));
}

#[test]
fn a_wxf_file_has_keys_and_its_braces_are_no_comment() {
    let record = only(samples::WXF);
    assert_eq!(line(&record), OPENING);
    assert_eq!(record.headers.get(Header::BlackRating), Some("1400"));
    assert_eq!(record.headers.get(Header::Event), Some("Club night"));
    assert_eq!(record.outcome, Some(GameResult::Win(Side::Black)));
    assert_eq!(lines(&samples::WXF.repeat(2)), [OPENING; 2]);
}

#[test]
fn marks_and_comments_go_to_their_moves() {
    let record = only("[Red \"a\"] 1. h2e2!? ; not b2e2\nh9g7 $2 ({Or} h7e7 ??) 2. h0g2 {a} {b}");
    let notes = record.walk().skip(1).map(|node| (record.mark(node), record.comment(node)));
    let marks = [Some(Mark::Interesting), Some(Mark::Mistake), None, Some(Mark::Blunder)];
    assert!(notes.eq(marks.into_iter().zip(["not b2e2", "", "a\nb", "Or"])));
}

#[test]
fn games_are_parted_by_tags_results_labels_numbers_and_positions() {
    for text in [
        "[Event \"a\"]\n1. h2e2 h9g7 2. h0g2\n[Red \"b\"]\n1. c3c4",
        "h2e2 h9g7 h0g2 1-0\nc3c4 0-1",
        "1. h2e2 h9g7 2. h0g2\n\n1. c3c4",
        "红方：甲\nh2e2 h9g7 h0g2\n红方：乙\nc3c4",
        &format!("{START_FEN} moves h2e2 h9g7 h0g2\n{START_FEN} 1. c3c4"),
    ] {
        assert_eq!(lines(text), [OPENING, "c3c4"], "{text}");
    }
    assert_eq!(lines(&format!("[Event \"a\"]\n[FEN \"{START_FEN}\"]\n").repeat(3)).len(), 3);
}

#[test]
fn black_may_move_first_without_saying_so() {
    for text in ["1... H8+7", "马8进7 炮二平五", "h9g7 h2e2"] {
        assert!(line(&only(text)).starts_with("h9g7"), "{text}");
    }
    assert_eq!(line(&only("5k3/9/4P4/9/9/9/9/9/9/3K5\n将6进1 帅六进一")), "f9f8 d0d1");
}

#[test]
fn the_rest_of_the_line_settles_an_ambiguous_move() {
    let record = only(format!("{TWO_SOLDIERS}\n兵五平六 将6进1 d7d8"));
    assert_eq!((line(&record).as_str(), record.problems.len()), ("e7d7 f9f8 d7d8", 0));
    let record = only(format!("{TWO_SOLDIERS}\n兵五平六 将6进1 d6d7"));
    assert_eq!((line(&record).as_str(), record.problems.len()), ("e6d6 f9f8 d6d7", 0));
    let record = only(format!("{TWO_SOLDIERS}\n兵五平六 将6进1"));
    assert_eq!(
        problems(&record),
        ["Red's move 1 `兵五平六` fits more than one piece; the first was taken"]
    );
}

#[test]
fn a_record_opens_up_to_a_bad_move_and_says_why() {
    for (bad, reason) in [
        ("马二进四", "the piece on g0 blocks the horse's leg"),
        ("马三进五", "there is no such piece"),
        ("马二近三", "it cannot be read as a move"),
        ("马二进", "it cannot be read as a move"),
        ("码二进三", "it cannot be read as a move"),
        ("H2+0", "it cannot be read as a move"),
        ("h0j2", "it cannot be read as a move"),
    ] {
        let record = only(format!("1. 炮二平五 马8进7 2. {bad} 车9平8 3. 车一平二"));
        assert_eq!(line(&record), "h2e2 h9g7");
        assert_eq!(problems(&record), [format!("Red's move 2 `{bad}` cannot be played: {reason}")]);
    }
}

#[test]
fn a_bad_variation_does_not_sink_the_game() {
    let record = only("1. h2e2 h9g7 (1... h9h5 2. h0g2) (1... h7e7) 2. h0g2");
    assert_eq!((line(&record).as_str(), record.move_count()), (OPENING, 4));
    assert!(matches!(&record.problems[..], [Problem::BadMove(mv, _)] if mv.in_variation));
}

#[test]
fn an_unclosed_bracket_is_reported_and_spares_the_next_game() {
    for bracket in ["{", "("] {
        let text = format!("[Red \"a\"]\n1. h2e2 {bracket} h9g7\n[Red \"b\"]\n1. c3c4");
        let records = read::all(text.as_bytes()).unwrap();
        assert_eq!(records[0].problems[0], Problem::Unclosed);
        assert_eq!(line(&records[1]), "c3c4");
    }
}

#[test]
fn a_bad_start_or_another_game_spoils_only_its_own_record() {
    let text = "[FEN \"9/9\"] 1. h2e2 *\n[Variant \"Janggi\"] 1. a4b4 *\n[Red \"a\"] 1. h2e2 *";
    let records = read::all(text.as_bytes()).unwrap();
    assert_eq!(records[0].problems, [Problem::BadStart("9/9".into())]);
    assert_eq!(records[1].problems, [Problem::OtherGame("Janggi".into())]);
    assert!(records[1].position(NodeId::ROOT).is_err());
    assert_eq!(line(&records[2]), "h2e2");
}

#[test]
fn what_is_no_record_is_refused_with_the_cause() {
    let error = |file: &[u8]| read::all(file).unwrap_err();
    assert_eq!(error(b"\xef\xbb\xbf \r\n"), ReadError::Empty);
    assert_eq!(error(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), ReadError::UnknownFormat);
    assert_eq!(error(b"XQStudio prints on a4 paper. <h3>Date: 12-1</h3>"), ReadError::NoRecord);
    assert_eq!(
        error(b"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"),
        FenError::RowCount(8).into()
    );
}

#[test]
fn a_move_that_the_numbers_call_for_is_missed() {
    let record = only("1. 炮二平五 马8进7 2. 兵七进一 3. 马八进七 车9平8");
    assert_eq!(line(&record), "h2e2 h9g7 c3c4");
    assert_eq!(problems(&record), ["Black's move 2 `…` cannot be played: it is missing"]);
    assert_eq!(Record::from_compact(&record.to_compact()), Ok(record));
    for whole in ["1. 炮二平五 2. 马8进7 3. 兵七进一", "1... h9g7 2. h2e2 {!} 2. i9h9 3. h0g2"]
    {
        assert_eq!(only(whole).problems, [], "{whole}");
    }
}

#[test]
fn words_in_round_brackets_are_a_comment() {
    let record = only("1. 炮二平五（中炮） 马8进7 (亦可炮8平5) 2. 马二进三 (红胜)");
    assert_eq!(record, only("1. h2e2 {中炮} h9g7 (1... h7e7) 2. h0g2 1-0"));
}
