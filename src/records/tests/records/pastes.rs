//! Text as players really paste it: among talk, misspelt, in columns, or with a position beside it.

use chuhe_records::Record;
use chuhe_records::read::{self, ReadError};
use chuhe_rules::GameResult;

use crate::{line, only, problems};

const TWO_ROUNDS: &str = "h2e2 h9g7 h0g2 i9h9";
const ENDING: &str = "2bak4/4a4/9/9/6n2/9/2C6/9/4R4/5K3";

/// Checks every text, and names all that fail. In the texts `¶` ends a line, and `@` is [`ENDING`].
fn check(texts: &[&str], wanted: &str, found: impl Fn(&Record) -> String) {
    let mut wrong = Vec::new();
    for text in texts {
        for line_end in ["\n", "\r\n"] {
            let text = text.replace('¶', line_end).replace('@', ENDING);
            let records = read::all(text.as_bytes());
            let found =
                records.map(|records| Vec::from_iter(records.iter().map(&found)).join(" | "));
            if found.as_deref() != Ok(wanted) {
                wrong.push(format!("{text:?} gives {found:?}"));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "not {wanted:?}:\n{}", wrong.join("\n"));
}

/// The main line, then its problems.
fn outcome(record: &Record) -> String {
    [vec![line(record)], problems(record)].concat().join("; ")
}

/// The same after the board and the side to move.
fn start_and_line(record: &Record) -> String {
    let start = record.start().to_string().replace(ENDING, "@");
    format!("{} {}", start.split(" -").next().unwrap(), outcome(record)).trim().into()
}

fn comments(record: &Record) -> String {
    let noted = record.walk().filter(|&node| !record.comment(node).is_empty());
    let notes =
        noted.map(|node| format!("{}:{}", record.moves_to(node).len(), record.comment(node)));
    Vec::from_iter(notes).join(" ")
}

#[test]
fn moves_that_talk_names_are_not_played() {
    let texts = [
        "1.炮二平五 马8进7¶红方也可先走兵七进一，黑则卒7进1。¶2.马二进三 车9平8",
        "1.炮二平五 马8进7¶兵七进一，卒7进1，另有变化。¶2.马二进三 车9平8",
        "1.炮二平五 马8进7¶红方常走¶兵七进一 卒7进1¶2.马二进三 车9平8",
        "1.炮二平五 马8进7¶如改走2.兵七进一 卒7进1 3.马八进七¶2.马二进三 车9平8",
        "1.炮二平五 马8进7¶如果改走：¶2.兵七进一 卒7进1¶3.马八进七 马2进3¶实战¶2.马二进三 车9平8",
        "1.炮二平五 马8进7¶2.兵七进一也可以¶2.马二进三 车9平8",
        "1.炮二平五 马8进7¶或者¶1... 炮8平5¶2.马二进三 车9平8",
        "1.炮二平五 马8进7 也可炮8平5 2.马二进三 车9平8",
        "1.炮二平五 马8进7 黑方也可以还架中炮 2.马二进三 车9平8",
        "1.炮二平五 中炮 马8进7 屏风马 2.马二进三 正常出子 车9平8",
        "1.炮二平五¶最常见的开局，比相三进五积极。¶马8进7¶2.马二进三¶车9平8",
        "1.炮二平五 马8进7¶如改走炮8平5，则马二进三，红胜。¶2.马二进三 车9平8",
        "1.炮二平五 马8进7¶解说：红方接着可以兵七进一¶2.马二进三 车9平8",
        "1.炮二平五 马8进7(准备车9平8)¶2.马二进三 车9平8",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶下一步是车一平二还是兵七进一？",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶车一平二怎么样",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶车一平二？",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶老李：车一平二",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶第3回合红方一般车一平二",
        "1.炮二平五 马8进7 2.马二进三 车9平8 你看3.兵七进一行吗？",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶¶变着：¶2.兵七进一 卒7进1¶3.马八进七 马2进3",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶如果接着走：¶3.兵七进一 卒7进1",
        "1.炮二平五 马8进7[1]¶2.马二进三 车9平8¶[1] 炮8平5 马二进三",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶(1)兵七进一 卒7进1，红优；(2)车一平二",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶红方有两种走法：1.兵七进一 2.车一平二",
        "1.炮二平五 马8进7¶红方若走¶2.兵七进一，则卒7进1¶2.马二进三 车9平8",
        "1.炮二平五 马8进7¶2.兵七进一 卒7进1 是另一路变化。¶2.马二进三 车9平8",
        "我先走炮二平五，他马8进7，我马二进三，他车9平8，我该车一平二还是兵七进一？",
        "1. C2=5 H8+7 如改走C8=5¶2. H2+3 R9=8",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶红方先走兵七进一，黑方应以卒7进1。",
        "1.炮二平五 马8进7 2.马二进三 车9平8 第2步兵七进一更好",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶第3步兵七进一怎么样？",
        "P2-5 M8.7 M2.3 X9-8¶Đi B7.1 được không?",
        "炮二平五 马8进7 马二进三 车9平8¶乙：兵七进一不好",
        "炮二平五 马8进7 马二进三 车9平8 后面车一平二就输了",
        "炮二平五 马8进7¶黑方也可炮8平5¶马二进三 车9平8",
        "炮二平五 马8进7¶也可以这样走：¶兵七进一 卒7进1¶¶马二进三 车9平8",
        "帮我看看这盘炮二平五 马8进7 马二进三 车9平8¶是不是该兵七进一",
        "我不会应对兵七进一，所以下了这盘¶1.炮二平五 马8进7¶2.马二进三 车9平8",
        "1. C2=5 H8+7¶Black could also try C8=5 here.¶2. H2+3 R9=8¶What about 3. P7+1?",
        "1. C2=5 H8+7 2. H2+3 R9=8¶R1=2 is the usual move now.",
        "1. C2=5 H8+7 2. H2+3 R9=8¶Red usually continues 3. R1=2 here.",
        "1. C2=5 H8+7 2. H2+3 R9=8¶Engine line: 3. R1=2 H2+3 4. P7+1",
        "1. C2=5 H8+7 2. H2+3 R9=8¶In another game I played 3. P7+1 P7+1.",
        "1. C2=5 H8+7 2. H2+3 R9=8¶A common mistake is 3. C5+4 H7+5",
        "1. P2-5 M8.7¶2. M2.3 X9-8¶Đến đây Đỏ thường đi 3. X1-2 M2.3",
        "1.炮二平五 马8进7 2.马二进三 车9平8¶引擎：3.车一平二 马2进3 4.兵七进一",
        "炮二平五 马8进7 马二进三 车9平8¶软件推荐：车一平二",
        "1.炮二平五 马8进7 2.马二进三 车9平8¶下一篇：3.车一平二 马2进3",
        "1. C2=5 H8+7 [1... C8=5 2. H2+3] 2. H2+3 R9=8 [3. R1=2 is usual]",
        "1.炮二平五 马8进7〔炮8平5〕2.马二进三 车9平8【车一平二】",
        "1. C2=5 H8+7 or 1... C8=5. 2. H2+3 R9=8",
        "1. C2=5 the central cannon H8+7 2. H2+3 R9=8",
        "My game went C2=5 H8+7 H2+3 R9=8 and I missed P7+1",
        "h2e2 h9g7 h0g2 i9h9¶the engine says i0h0",
        "1.炮二平五 马8进7¶2.马二进三 车9平8 // 车一平二",
        "1. C2=5 ... H8+7 2. H2+3 R9=8 ...",
        "1. P2-5 M8.7¶Nếu Đen đi P8-5 thì Đỏ M2.3.¶2. M2.3 X9-8¶Đỏ định X1-2",
        "[Red \"a\"]¶1. C2=5 H8+7 (1... C8=5 is met by H2+3) 2. H2+3 R9=8 *",
    ];
    check(&texts, TWO_ROUNDS, outcome);
}

#[test]
fn a_game_may_be_told_in_sentences_or_in_a_chat() {
    let texts = [
        "红方先走炮二平五，黑方应以马8进7，红方跳马二进三，黑方出车9平8。",
        "1.炮二平五，黑方跳起马8进7。2.马二进三，黑方抢出车9平8。",
        "炮二平五¶对手想了很久才跳马8进7¶马二进三¶车9平8",
        "The game began 1. C2=5 H8+7. Red continued 2. H2+3 R9=8.",
        "小王 10:01¶炮二平五¶老李 10:02¶马8进7¶小王 10:02¶马二进三¶老李 10:05¶车9平8",
        "[10:01] Al1: C2=5¶[10:02] Bo: H8+7¶[10:02] Al1: H2+3¶[10:05] Bo: R9=8",
        "第1回合 炮二平五 马8进7¶第2回合 马二进三 车9平8",
        "第一回合：红炮二平五，黑马8进7¶第二回合：红马二进三，黑车9平8",
        "红方：甲 黑方：乙 1.炮二平五 马8进7 2.马二进三 车9平8",
        "开局：炮二平五 马8进7 马二进三 车9平8",
        "(1) 炮二平五 马8进7 (2) 马二进三 车9平8",
        "1.炮二平五 (5) 马8进7 (12) 2.马二进三 (2) 车9平8 (3)",
        "1 炮二平五 0:05 马8进7 0:12¶2 马二进三 +0.31 车9平8 -0.20",
        "B20 中炮对屏风马¶炮二平五 马8进7 马二进三 车9平8¶QQ123",
        "56¶1. C2=5 H8+7¶2. H2+3¶57¶R9=8",
        "1¶炮二平五¶马8进7¶2¶马二进三¶车9平8",
        "Ván hôm qua Đỏ đi P2-5, sau đó Đen đi M8.7, tiếp theo Đỏ đi M2.3 và Đen đi X9-8",
        "开局红方走炮2平5，于是黑方走马8进7，接下来红方走马2进3，之后黑方走车9平8",
        "First Red plays C2=5 so Black plays H8+7, after which Red plays H2+3 and so Black plays R9=8",
        "Another game: I played C2=5 as usual, he went H8+7, so I went H2+3 and he R9=8.",
        "1.【炮二平五】 【马8进7】 2.【马二进三】【车9平8】",
        "# 炮二平五 马8进7 马二进三 车9平8",
        "<p>1.炮二平五&nbsp;马8进7<br/>2.马二进三 车9平8</p>",
        "1.炮二平五 马8¶进7 2.马二进¶三 车9平8",
        "炮二平五 马8进7 2.马二进三 车9平8",
    ];
    check(&texts, TWO_ROUNDS, outcome);
}

#[test]
fn a_stray_bracket_hides_nothing() {
    let texts = [
        "输了:( 炮二平五 马8进7 马二进三 车9平8",
        "输了（唉¶1.炮二平五 马8进7¶2.马二进三 车9平8",
        "lost again :-{¶1. C2=5 H8+7 2. H2+3 R9=8",
        "1.炮二平五 马8进7 :(¶2.马二进三 车9平8 :)",
        "1.炮二平五 马8进7 (¶2.马二进三 车9平8",
        "(1.炮二平五 马8进7 2.马二进三 车9平8)",
    ];
    check(&texts, TWO_ROUNDS, outcome);
}

#[test]
fn talk_becomes_the_comment_of_the_move_before_it() {
    let text = "甲：看这盘¶1.炮二平五 中炮。 马8进7¶也可炮8平5（顺炮），则2.马二进三。¶2.马二进三 红胜¶欢迎光临¶兵七进一更好";
    check(&[text], "1:中炮。 2:也可炮8平5（顺炮），则2.马二进三。 3:兵七进一更好", comments);
}

#[test]
fn dpxqs_variations_leave_the_lines_that_their_headings_name() {
    let text = "【主变: 黑胜】\n1.炮二平五\n\n也可相三进五。\n\u{3000}1. …………  马８进７ ①\n2.马二进三 车９平８\n \n\
        变①接主变第1回合\n{ rnbakabnr / 9 / 1c5c1 / p1p1p1p1p / 9 / 9 / P1P1P1P1P / 1C2C4 / 9 / RNBAKABNR b}\n\
        1. …………  炮８平５\n2.马二进三 ② 马８进７\n3.车一平二\n红胜。\n\n变②接变①第2回合\n2.车一进一\n\n\
        棋谱由 http://www.dpxq.com/ 生成";
    let wanted = "1. h2e2 {也可相三进五。} h9g7 (1... h7e7 2. h0g2 (2. i0i1) h9g7 3. i0h0 {红胜}) 2. h0g2 i9h9 0-1";
    assert_eq!(only(text), only(wanted));
}

#[test]
fn a_score_sheet_is_read_in_the_order_of_its_numbers() {
    let texts = [
        "1.炮二平五 马8进7  4.兵七进一 卒7进1¶2.马二进三 车9平8  5.马八进七¶3.车一平二 马2进3¶红方稍好",
        "1.炮二平五 马8进7  4.兵七进一 卒7进1¶2.马二进三 车9平8  5.马八进七 红胜¶3.车一平二 马2进3",
        "1\tC2=5\tH8+7\t4\tP7+1\tP7+1¶2\tH2+3\tR9=8\t5\tH8+7¶3\tR1=2\tH2+3",
        "1. P2-5 M8.7 | 3. X1-2 M2.3 | 5. M8.7¶2. M2.3 X9-8 | 4. B7.1 B7.1",
        "1.炮二平五 马8进7  3.车一平二 马2进3¶2.马二进三 车9平8  4.兵七进一 卒7进1¶第二页¶5.马八进七",
        "1.炮二平五 马8进7 2.马二进三 车9平8¶8.车一平二 马2进3 4.兵七进一 卒7进1¶5.马八进七",
        "1.炮二平五 马8进7¶2.马二进三 车9平8¶2.马二进三 车9平8¶3.车一平二 马2进3¶4.兵七进一 卒7进1 5.马八进七",
    ];
    check(&texts, "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 b0c2", outcome);
}

#[test]
fn the_usual_spellings_are_read() {
    let texts = [
        "1. Chốt 7 tiến 1, Voi 3 tấn 5 2. Sỹ 6 lên 5, Pháo 2 lùi 1 3. Tướng 5 bình 6",
        "1. chot 7 tan 1 tuong 3 tan 5 2. sy 6 tan 5 phao 2 lui 1 3. tuong 5 binh 6",
        "Tốt bảy tấn một, Tượng ba tấn năm, Sĩ sáu tấn năm, Pháo hai thoái một, Tướng năm bình sáu",
        "Pawn seven forward one, elephant three up five, guard six up five, cannon two back one, king five to six",
        "1. C7.1 V3.5 2. S6.5 P2/1 3. T5-6",
        "1. Tốt 7.1 Tượng 3.5 2. Sĩ 6.5 Pháo 2/1 3. Tướng 5-6",
        "1. B7 tấn 1 T3 tấn 5 2. S6 tấn 5 P2 thoái 1 3. Tg5 bình 6",
        "1. S7+1 E3+5 2. G6+5 C2-1 3. G5=6",
        "1. P7 + 1 E3 + 5 2. A6 + 5 C2 - 1 3. K5 = 6",
        "1. Pawn 7+1 Bishop 3+5 2. Guard 6+5 Cannon 2-1 3. King 5.6",
        "Soldier 7 advances 1, Elephant 3 forward 5, Advisor 6 advances to 5, Cannon 2 retreats 1, General 5 traverses 6",
        "1.兵七进⼀ 象3进5 2.⼠六进五 炮2退1 3.帅五平六",
        "1.兵七上一 象3上5 2.仕六上五 炮2下1 3.帅五平六",
    ];
    check(&texts, "c3c4 c9e7 d0e1 b7b8 e0d0", outcome);
    check(&["炮⼆平五 ⾺8進7 ⻢⼆进三 ⻋9平8"], TWO_ROUNDS, outcome);
}

#[test]
fn a_word_that_was_meant_as_a_move_stops_the_game() {
    for (first_round, bad, reply) in [
        ("炮二平五 马8进7", "兵七进—", "卒7进1"),
        ("炮二平五 马8进7", "车-进-", "卒7进1"),
        ("炮二平五 马8进7", "车l平二", "卒7进1"),
        ("炮二平五 马8进7", "马进二三", "卒7进1"),
        ("炮二平五 马8进7", "丘七进一", "卒7进1"),
        ("C2=5 H8+7", "Z7+1", "P7+1"),
        ("C2=5 H8+7", "P7+l", "P7+1"),
        ("C2=5 H8+7", "P71", "P7+1"),
        ("C2=5 H8+7", "Horse 2 jumps 3", "P7+1"),
        ("P2-5 M8.7", "Lính 7 tấn 1", "B7.1"),
        ("P2-5 M8.7", "Đ7.1", "B7.1"),
    ] {
        let texts = [
            format!("1. {first_round} 2. {bad} {reply}"),
            format!("1. {first_round}¶2. {bad}"),
            format!("{first_round} {bad} {reply}"),
            format!("{first_round}¶{bad}¶{reply}"),
        ];
        let wanted = format!(
            "h2e2 h9g7; Red's move 2 `{bad}` cannot be played: it cannot be read as a move"
        );
        check(&texts.each_ref().map(String::as_str), &wanted, outcome);
    }
    let wanted = "h2e2 h9g7; Red's move 2 `看不清` cannot be played: it cannot be read as a move";
    check(
        &["1.炮二平五 马8进7 2.看不清 卒7进1 3.马二进三", "1.炮二平五 马8进7 2.看不清 卒7进1"],
        wanted,
        outcome,
    );
}

#[test]
fn signs_that_hold_the_place_of_a_move_stop_a_list_without_numbers() {
    for signs in ["???", "...", "……"] {
        let wanted = format!(
            "h2e2 h9g7; Red's move 2 `{signs}` cannot be played: it cannot be read as a move"
        );
        check(&[&format!("C2=5 H8+7 {signs} P7+1")], &wanted, outcome);
    }
}

#[test]
fn part_of_a_move_stops_a_list_without_numbers() {
    for (first_round, parts, reply) in [
        ("炮2平5 马8进7", &["兵7", "马2?3", "2进3", "兵柒进壹"][..], "卒7进1"),
        ("C2=5 H8+7", &["P7", "P7*1", "7+1", "Pawn 7"], "P7+1"),
        ("P2-5 M8.7", &["B7,1", "B7:1", "Tốt 7 nhảy", "Tốt bảy"], "B7.1"),
    ] {
        for part in parts {
            let wanted = format!(
                "h2e2 h9g7; Red's move 2 `{part}` cannot be played: it cannot be read as a move"
            );
            let cut = format!("{first_round} {part}");
            check(&[&cut, &format!("{cut} {reply}"), &format!("{cut}, {reply}")], &wanted, outcome);
        }
    }
    let wanted = "h2e2; Black's move 1 `马8` cannot be played: it cannot be read as a move";
    check(&["1.炮二平五 马8", "炮二平五¶马8¶马二进三"], wanted, outcome);
}

#[test]
fn unknown_words_around_two_digits_are_no_note() {
    let wanted = "h2e2; Black's move 1 `Con 7 đi 1` cannot be played: it cannot be read as a move";
    check(&["Pháo 2 bình 5, Con 7 đi 1, Tốt 7 tấn 1"], wanted, outcome);
}

#[test]
fn a_missing_move_never_shifts_the_others() {
    let missing = |line, mv| format!("{line}; {mv} `…` cannot be played: it is missing");
    let texts = [
        "1.炮二平五 2.马二进三 车9平8",
        "1.炮二平五 2.马二进三 3.车一平二",
        "1. C2=5 ??? 2. H2+3 R9=8",
        "1.炮二平五¶黑方如走炮8平5则成顺炮¶2.马二进三 车9平8",
        "炮二平五 马二进三 车一平二¶马8进7 车9平8 马2进3",
    ];
    check(&texts, &missing("h2e2", "Black's move 1"), outcome);
    let texts = [
        "炮二平五 马8进7 卒7进1 兵七进一",
        "C2=5 h8+7 p7+1 P7+1",
        "1.炮二平五 马8进7 2.卒7进1 3.兵七进一 马2进3",
        "1.炮二平五 马8进7 2.卒7进1",
        "1.炮二平五 马8进7¶3.兵七进一 卒7进1",
    ];
    check(&texts, &missing("h2e2 h9g7", "Red's move 2"), outcome);
    let choices = "1.炮二平五 马8进7¶车一进一、兵七进一、兵三进一";
    check(&[choices], &missing("h2e2 h9g7 i0i1", "Black's move 2"), outcome);
    check(&["15.兵七进一 卒7进1 16.马八进七"], &missing("", "Red's move 1"), outcome);
    let texts = ["1. C2=5 H8+7 P7+1 2. H2+3 R9=8", "1. C2=5 H8+7 1... P7+1 2. H2+3"];
    let wanted =
        "h2e2 h9g7; Red's move 2 `P7+1` cannot be played: it does not agree with the move numbers";
    check(&texts, wanted, outcome);
    let record = only(texts[0]);
    assert_eq!(Record::from_compact(&record.to_compact()), Ok(record));
}

#[test]
fn black_keeps_the_move_however_that_is_said() {
    let escaped =
        format!("https://a.example/?fen={}%20b%20-%20-%200%201&x=1", ENDING.replace('/', "%2F"));
    let texts = [
        "@_b_-_-_0_1",
        "@%20b",
        "@+b+-+-+0+1",
        "@b",
        "@b--01",
        "@¶b",
        "@ 黑先",
        "@ 我执黑，该我走",
        "https://example.org/#/analysis?fen=@ 黑先",
        "@（黑先）",
        "@ black",
        "标题：黑先胜¶FEN：@",
        "黑先和：@",
        "@¶轮到黑方走",
        "@ w 黑方先行",
        "Black to move: @.",
        "Đen đi trước¶@",
        "@¶现在是黑方的回合",
        "@ 黑子先",
        "黑先胜的排局 @",
        "@¶该黑方走了",
        "@ 红方刚走完",
        "@ it is Black’s move",
        "@ Black plays first",
        "@ Black starts.",
        "@ Đen trước",
        "@ đen đi",
        "https://a.example/?board=@&turn=black",
        "FEN: @_b",
        "FEN@ b，怎么走",
        "[FEN \"@_b_-_-_0_1\"]",
        "Is this (@ b) a draw?",
        "https://a.example/editor/xiangqi/@_b_-_-_0_1?color=black",
        "看 https://a.example/query/?@ b 这个",
        "a.example/board/@/b",
        &escaped,
        &escaped.replace('%', "%25"),
    ];
    check(&texts, "@ b", start_and_line);
    check(
        &["@", "@w", "@ 红先", "@ 如果黑先呢", "这个局面@ w 黑方怎么守", "@ w 走炮七进五怎么样？"],
        "@ w",
        start_and_line,
    );
    let texts = [
        "@ w 黑方先手的话怎么办",
        "@ w Red to move, Black moves next",
        "@ w Đỏ đi trước, Đen đi sau",
        "@ w - - 0 1 黑方走了一步坏棋",
        "@ w Black moves his horse and loses",
    ];
    check(&texts, "@ w", start_and_line);
    check(&["黑先¶H8+7 C2=5"], "h9g7 h2e2", outcome);
    check(&["黑先弃马的一盘¶C2=5 H8+7", "黑先胜¶炮二平五 马8进7"], "h2e2 h9g7", outcome);
}

#[test]
fn a_position_is_the_start_wherever_it_stands() {
    let texts = [
        "炮七平五 马7退5¶@ w",
        "1. C7=5 H7-5 *¶FEN: @",
        "1. C7=5 H7-5¶[FEN \"@ w\"]",
        "{@ w}¶1. C7=5 H7-5",
        "c3e3 g5e6 from @ w",
        "局面是@ w，答案是炮七平五，马7退5。",
        "The position is @ w - - 0 30, and the game went 30. C7=5 H7-5.",
        "https://a.example/#/@%20w%20moves%20c3e3g5e6",
        "https://a.example/?moves=c3e3%2Cg5e6&fen=@+w",
    ];
    check(&texts, "@ w c3e3 g5e6", start_and_line);
    check(&["C7=5 H7-5¶@ w¶C7=5 H7-5¶@ w"], "@ w c3e3 g5e6 | @ w c3e3 g5e6", start_and_line);
    let reached = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w";
    let texts = [
        format!("1.炮二平五 马8进7¶{reached}¶2.马二进三 车9平8"),
        format!("1.炮二平五 马8进7 2.马二进三 车9平8¶附图：{reached}"),
    ];
    check(&texts.each_ref().map(String::as_str), TWO_ROUNDS, outcome);
    check(&["炮二平五 马8进7 马二进三 车9平8¶@ w"], &format!("{TWO_ROUNDS} | "), outcome);
}

#[test]
fn a_link_of_ours_in_a_file_still_shows_a_cut() {
    check(
        &["see https://a.example/#/analysis?n=3&moves=h2e2,h9g7"],
        "h2e2 h9g7; the file is cut short",
        outcome,
    );
}

/// [`ENDING`] with those pieces for `baknCRK`, and that between its points and between its rows.
fn drawn(pieces: [&str; 7], empty: &str, between: &str, spacer: &str) -> String {
    let point = |c: char| match c.to_digit(10) {
        Some(gap) => vec![empty; gap as usize],
        None => vec![pieces["baknCRK".find(c).unwrap()]],
    };
    let row = |row: &str| Vec::from_iter(row.chars().flat_map(point)).join(between);
    Vec::from_iter(ENDING.split('/').map(row)).join(spacer)
}

#[test]
fn a_board_drawn_in_text_is_a_position() {
    let letters = ["b", "a", "k", "n", "C", "R", "K"];
    let bracketed = drawn(
        ["[象]", "[士]", "[将]", "[马]", "(炮)", "(车)", "(帅)"],
        "-┼-",
        "",
        "¶│　│　│　│　│　│　│　│　│¶",
    );
    let boards = [
        drawn(letters, ".", " ", "¶"),
        drawn(letters, "-", " ", "¶"),
        drawn(letters, ".", " ", "¶").chars().rev().collect(),
        format!(" +---+¶ | {} |1¶Fen: @ w", drawn(letters, " ", " | ", " |5¶ +---+---+¶ | ")),
        drawn(["象", "士", "將", "馬", "炮", "俥", "帥"], "＋", "", "¶"),
        format!("黑方¶{bracketed}¶红方"),
        format!("@ w¶{bracketed}"),
    ];
    for board in boards {
        check(&[&format!("{board}¶1. 炮七平五 马7退5")], "@ w c3e3 g5e6", start_and_line);
    }
    check(&[&format!("{bracketed}¶黑先")], "@ b", start_and_line);
    let colourless = drawn(["象", "士", "将", "马", "炮", "车", "帅"], "＋", "", "\n");
    let short = drawn(letters, ".", " ", "\n").split_once('\n').unwrap().1.to_owned();
    for board in [colourless, short] {
        assert_eq!(read::all(format!("{board}\n炮二平五").as_bytes()), Err(ReadError::Diagram));
    }
}

#[test]
fn closing_words_give_the_result() {
    let result = |record: &Record| GameResult::score_of(record.outcome).to_owned();
    for (ends, score) in [
        (
            &[
                "红胜",
                "（红胜）",
                "，红胜。",
                "¶至此红胜！",
                " {红胜}",
                "¶黑方超时，红方获胜",
                " 黑认负",
                " Red wins.",
            ][..],
            "1-0",
        ),
        (&["¶黑胜¶大家看看", " (Black wins)", "¶Đen thắng"], "0-1"),
        (&[" 和", "（和）", "¶双方同意和棋", " Draw"], "1/2-1/2"),
        (
            &["¶如改走炮8平5则红胜", " 黑方拒绝和棋", " {红胜} *", " 红胜¶2.马二进三", " 局面平和"],
            "*",
        ),
    ] {
        let texts = Vec::from_iter(ends.iter().map(|end| format!("1.炮二平五 马8进7{end}")));
        check(&Vec::from_iter(texts.iter().map(String::as_str)), score, result);
    }
}

#[test]
fn a_short_file_in_gbk_or_big5_is_not_taken_for_japanese() {
    for (encoding, text) in [
        (encoding_rs::GBK, "1. 炮二平五 士４进５"),
        (encoding_rs::GBK, "1. 兵七进一 卒７进１"),
        (encoding_rs::BIG5, "1. 炮二平五 馬８進７"),
    ] {
        assert_eq!(only(encoding.encode(text).0), only(text));
    }
}
