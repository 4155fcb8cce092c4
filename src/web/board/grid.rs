//! The lines, the river, and the names of the files and ranks.

use std::fmt::Write;

use chuhe_game::settings::PieceSet;
use chuhe_records::Notation;
use chuhe_rules::Side;

use super::pieces::Look;

const PALACES: &str = "M300 0l200 200m0-200L300 200M300 700l200 200m0-200L300 900";
/// Where the cannons and soldiers start, on the upper half.
const STARS: [(i32, i32); 7] =
    [(100, 200), (700, 200), (0, 300), (200, 300), (400, 300), (600, 300), (800, 300)];
const CHINESE_NUMERALS: [&str; 9] = ["一", "二", "三", "四", "五", "六", "七", "八", "九"];

pub fn lines() -> String {
    let mut path = format!("M0 0V900M800 0V900{PALACES}");
    for step in 0..10 {
        write!(path, "M0 {step}00H800").ok();
        if (1..8).contains(&step) {
            write!(path, "M{step}00 0V400m0 100V900").ok();
        }
    }
    for (x, y) in STARS.into_iter().flat_map(|(x, y)| [(x, y), (x, 900 - y)]) {
        for (right, down) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            if (0..=800).contains(&(x + right)) {
                write!(path, "M{} {}v{}h{}", x + 7 * right, y + 22 * down, -15 * down, 15 * right)
                    .ok();
            }
        }
    }
    path
}

/// What `side` calls its nth file from the right.
pub fn file_name(side: Side, number: usize, notation: Notation) -> String {
    match (notation, side) {
        (Notation::Iccs, Side::Red) => char::from(b'j' - number as u8).into(),
        (Notation::Iccs, Side::Black) => char::from(b'`' + number as u8).into(),
        (Notation::Simplified | Notation::Traditional, Side::Red) => {
            CHINESE_NUMERALS[number - 1].into()
        }
        _ => number.to_string(),
    }
}

/// The characters on the river: each one's id in the sprite, and how far across it stands.
pub fn river(set: PieceSet) -> [(&'static str, i32); 4] {
    let han = if set == PieceSet::Simplified { "g汉" } else { "g漢" };
    [("g楚", 155), ("g河", 245), (han, 555), ("g界", 645)]
}

/// All of it, as markup: it never changes, and takes less code and time that way.
pub fn grid(Look { set, bottom, facing, notation }: Look) -> String {
    let mut svg = format!(
        "<path class='border' d='M-9-9H809V909H-9Z'/><path class='lines' d='{}'/>",
        lines()
    );
    for (id, x) in river(set) {
        let turn = if facing && x > 400 { 180 } else { 0 };
        let transform = format!("rotate({turn} 600 450) translate({x} 450) scale(.58)");
        write!(svg, "<use class='river' href='#{id}' transform='{transform}'/>").ok();
    }
    for (side, y, is_turned) in [(bottom, 964, false), (!bottom, -64, facing)] {
        // Each side counts from its own right.
        let counts_down = side == bottom || is_turned;
        let names: String = (1..=9)
            .map(|n| file_name(side, if counts_down { 10 - n } else { n }, notation))
            .collect();
        write!(
            svg,
            "<text class='files' x='0 100 200 300 400 500 600 700 800' y='{y}' \
            transform='rotate({} 400 {y})'>{names}</text>",
            if is_turned { 180 } else { 0 },
        )
        .ok();
    }
    // Only coordinates count ranks. A piece on the edge hides its number, so both edges have one.
    for step in (0..20).filter(|_| notation == Notation::Iccs) {
        let (x, row) = (step % 2 * 860 - 30, step / 2);
        let rank = if bottom == Side::Red { 9 - row } else { row };
        write!(svg, "<text class='files' x='{x}' y='{row}00'>{rank}</text>").ok();
    }
    svg
}
