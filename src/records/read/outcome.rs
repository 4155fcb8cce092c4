//! The ways that files state a result.

use chuhe_rules::{GameResult, Side};

use crate::scanner::Scanner;
use crate::xqf_layout::RESULTS;

const RED: GameResult = GameResult::Win(Side::Red);
const BLACK: GameResult = GameResult::Win(Side::Black);

const WORDINGS: [(GameResult, &[&str]); 3] = [
    (
        RED,
        &[
            "1-0",
            "红胜",
            "紅勝",
            "红先胜",
            "紅先勝",
            "红方胜",
            "紅方勝",
            "黑负",
            "黑負",
            "黑先负",
            "黑先負",
            "Đỏ thắng",
        ],
    ),
    (
        BLACK,
        &[
            "0-1",
            "黑胜",
            "黑勝",
            "黑先胜",
            "黑先勝",
            "黑方胜",
            "黑方勝",
            "红负",
            "紅負",
            "红先负",
            "紅先負",
            "Đen thắng",
        ],
    ),
    (
        GameResult::Draw,
        &["1/2-1/2", "½-½", "0.5-0.5", "和棋", "和局", "红先和", "紅先和", "Hòa", "Hoà"],
    ),
];

/// Takes a result that stands among the moves.
pub(super) fn scan(text: &mut Scanner) -> Option<GameResult> {
    WORDINGS.iter().find_map(|&(outcome, wordings)| {
        wordings.iter().find_map(|wording| {
            text.attempt(|text| {
                (text.eat(wording) && !text.sees(char::is_alphanumeric)).then_some(outcome)
            })
        })
    })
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
            wordings.iter().any(|wording| Scanner(value).eat(wording)).then_some(outcome)
        }),
    }
}

/// Reads the number that XQF and CCBridge store.
pub(super) fn from_code(code: usize) -> Option<GameResult> {
    RESULTS.get(code.checked_sub(1)?).copied()
}
