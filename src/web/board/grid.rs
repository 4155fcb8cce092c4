//! The lines, the river and the file numbers.

use std::fmt::Write;

use chuhe_model::settings::PieceSet;
use chuhe_records::Notation;
use chuhe_rules::Side;
use leptos::prelude::*;

use super::geometry::translate;
use crate::app::App;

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

fn lettering(bottom: Side, facing: bool, notation: Notation, pieces: PieceSet) -> AnyView {
    let han = if pieces == PieceSet::Simplified { "#g汉" } else { "#g漢" };
    let turn = if facing { " rotate(180)" } else { "" };
    let river = [("#g楚", 155, ""), ("#g河", 245, ""), (han, 555, turn), ("#g界", 645, turn)].map(|(glyph, x, turn)| {
        // Turned to the far player, the two characters change places to read in order.
        let x = if turn.is_empty() { x } else { 1200 - x };
        view! { <use href=glyph transform=format!("{} scale(.58){turn}", translate((x, 450)))/> }
    });
    let numbers = (1..=9).flat_map(|number| {
        let x = 100 * (number as i32 - 1);
        [(bottom, (800 - x, 964), ""), (!bottom, (x, -64), turn)].map(|(side, at, turn)| {
            view! { <text transform=translate(at) + turn>{file_name(side, number, notation)}</text> }
        })
    });
    view! {
        <g class="river">{Vec::from(river)}</g>
        <g class="files">{numbers.collect::<Vec<_>>()}</g>
    }
    .into_any()
}

pub fn grid(bottom: Side, facing: bool) -> AnyView {
    let app = App::get();
    let style = Memo::new(move |_| (app.notation(), app.settings.read().pieces));
    view! {
        <path class="border" d="M-9-9H809V909H-9Z"/>
        <path class="lines" d=lines()/>
        {move || lettering(bottom, facing, style.get().0, style.get().1)}
    }
    .into_any()
}
