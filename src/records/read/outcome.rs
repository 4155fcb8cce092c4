//! The ways that files state a result.

use chuhe_rules::{GameResult, Side};

use crate::scanner::Scanner;
use crate::xqf_layout::RESULTS;

const RED: GameResult = GameResult::Win(Side::Red);
const BLACK: GameResult = GameResult::Win(Side::Black);

/// Each result's wordings, with `|` between them.
const WORDINGS: [(GameResult, &str); 3] = [
    (
        RED,
        "1-0|黑先红胜|黑先紅勝|红胜|紅勝|红先胜|紅先勝|红方胜|紅方勝|红棋胜|紅棋勝|红方获胜|紅方獲勝|黑负|黑負|黑先负|黑先負|\
         黑方负|黑方負|黑认负|黑認負|黑方认负|黑方認負|黑认输|黑認輸|黑方认输|黑方認輸|\
         Đỏ thắng|đỏ thắng|Đen thua|đen thua|Red wins|Red won|Black resigns|Black resigned",
    ),
    (
        BLACK,
        "0-1|红先黑胜|紅先黑勝|黑胜|黑勝|黑先胜|黑先勝|黑方胜|黑方勝|黑棋胜|黑棋勝|黑方获胜|黑方獲勝|红负|紅負|红先负|紅先負|\
         红方负|紅方負|红认负|紅認負|红方认负|紅方認負|红认输|紅認輸|红方认输|紅方認輸|\
         Đen thắng|đen thắng|Đỏ thua|đỏ thua|Black wins|Black won|Red resigns|Red resigned",
    ),
    (
        GameResult::Draw,
        "1/2-1/2|½-½|0.5-0.5|和棋|和局|红先和|紅先和|黑先和|议和|議和|言和|Hòa|Hoà|Draw agreed|Drawn",
    ),
];

/// Takes a result that stands among the moves.
pub(super) fn scan(text: &mut Scanner) -> Option<GameResult> {
    // Every word of a text comes by here, and few begin as a result does.
    text.sees(|c| "10½红紅黑和议議言ĐđRrBbHhDd".contains(c)).then_some(())?;
    let worded = WORDINGS.iter().find_map(|&(outcome, wordings)| {
        wordings.split('|').find_map(|wording| {
            text.attempt(|text| {
                (text.eat(wording) && !text.sees(char::is_alphanumeric)).then_some(outcome)
            })
        })
    });
    // Within a line these are everyday words.
    worded.or_else(|| {
        text.attempt(|text| {
            let is_draw = text.eat("和") || text.eat("Draw");
            (is_draw && !{ *text }.blanks().sees(|c| !"\n).".contains(c)))
                .then_some(GameResult::Draw)
        })
    })
}

/// The result that a remark closes with, as `至此红胜。` does.
pub(super) fn closing(remark: &str) -> Option<GameResult> {
    let remark = remark.trim_end_matches(|c: char| !c.is_alphanumeric());
    let is_closing = |wording: &str| {
        let at = remark.len().checked_sub(wording.len());
        at.and_then(|at| remark.split_at_checked(at)).is_some_and(|(before, end)| {
            // 求和 is an offer, and 11-0 a score.
            let is_joined =
                before.ends_with(|c: char| c.is_ascii_alphanumeric() || "求提绝絕".contains(c));
            end.eq_ignore_ascii_case(wording) && !is_joined
        })
    };
    WORDINGS.iter().find(|(_, wordings)| wordings.split('|').any(is_closing)).map(|it| it.0)
}

/// Reads the value of a result field. Where it names no side, it speaks for Red.
pub(super) fn from_field(value: &str) -> Option<GameResult> {
    let value: String = value.replace(" - ", "-");
    match value.trim() {
        "W" | "胜" | "勝" | "先胜" | "先勝" | "1:0" => Some(RED),
        "L" | "负" | "負" | "先负" | "先負" | "0:1" => Some(BLACK),
        "D" | "1/2" | "Draw" | "draw" => Some(GameResult::Draw),
        value if value.contains('和') => Some(GameResult::Draw),
        value => WORDINGS.iter().find_map(|&(outcome, wordings)| {
            wordings.split('|').any(|wording| Scanner(value).eat(wording)).then_some(outcome)
        }),
    }
}

/// Reads the number that XQF and CCBridge store.
pub(super) fn from_code(code: usize) -> Option<GameResult> {
    RESULTS.get(code.checked_sub(1)?).copied()
}
