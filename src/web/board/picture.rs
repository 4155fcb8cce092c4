//! The board as an SVG document that needs no stylesheet and no sprite, to be sent as a picture.

use std::fmt::Write;

use chuhe_game::board::{Highlight, Scene};
use chuhe_game::settings::PieceSet;
use chuhe_records::Notation;
use chuhe_rules::Side;
use leptos::prelude::document;
use web_sys::XmlSerializer;

use super::geometry::locate;
use super::grid::{file_name, lines, river};
use super::pieces::{DISC, emblem};

/// By side.
const INKS: [&str; 2] = ["#b3261e", "#20242a"];

/// One of the page's own drawings, by its id.
fn drawing(id: &str) -> Option<String> {
    XmlSerializer::new().ok()?.serialize_to_string(&document().get_element_by_id(id)?.into()).ok()
}

/// The scene's pieces and its last move, in the light theme.
pub fn picture(scene: &Scene, bottom: Side, pieces: PieceSet, notation: Notation) -> String {
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='940' height='1080' viewBox='-70 -90 940 1080' \
        fill='#6b4a24' font-family='sans-serif' font-size='24' text-anchor='middle'>\
        <path fill='#ebce98' d='M-70-90H870V990H-70Z'/><g fill='none' stroke='#6b4a24'>\
        <path stroke-width='5' d='M-9-9H809V909H-9Z'/><path stroke-width='2' d='{}'/></g>{}",
        lines(),
        drawing("ivory").unwrap_or_default(),
    );
    let mut draw = |(x, y): (i32, i32), attributes: &str, content: &str| {
        write!(svg, "<g transform='translate({x} {y})' {attributes}>{content}</g>").ok();
    };
    let scaled = |id: &str, attributes: &str| {
        format!("<g {attributes}>{}</g>", drawing(id).unwrap_or_default())
    };
    for (id, x) in river(pieces) {
        draw((x, 450), "opacity='.72'", &scaled(id, "transform='scale(.58)'"));
    }
    for number in 1..=9 {
        let x = 100 * (number as i32 - 1);
        for (side, at) in [(bottom, (800 - x, 976)), (!bottom, (x, -58))] {
            draw(at, "", &format!("<text>{}</text>", file_name(side, number, notation)));
        }
    }
    for &(square, _) in scene.highlights.iter().filter(|(_, mark)| *mark == Highlight::LastMove) {
        let is_taken = scene.setup.board[square.index()].is_some();
        let spot = if is_taken { "<circle r='52'/>" } else { "<circle r='14'/>" };
        draw(locate(square, bottom), "fill='#d98e04'", spot);
    }
    let style = match pieces {
        PieceSet::Pictures => "transform='scale(.66)'",
        _ => {
            "transform='scale(.56)' stroke='currentColor' stroke-width='5' stroke-linejoin='round'"
        }
    };
    for (square, piece) in scene.setup.pieces() {
        let ink = format!("color='{}' fill='currentColor'", INKS[piece.side as usize]);
        let face = DISC.to_owned() + &scaled(&emblem(piece, pieces)[1..], style);
        draw(locate(square, bottom), &ink, &face);
    }
    svg + "</svg>"
}
