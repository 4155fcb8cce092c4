//! The board as a list shows it: markup with no signals and few elements.

use std::fmt::Write;

use chuhe_game::board::Face;
use chuhe_game::settings::PieceSet;
use chuhe_rules::{Setup, Side};

use super::geometry::locate;
use super::grid::lines;
use super::pieces::{class, emblem};

/// An `<svg>` of those pieces.
pub fn miniature(setup: &Setup, bottom: Side, set: PieceSet) -> String {
    let (lines, mut discs, mut emblems) = (lines(), String::new(), String::new());
    for (square, face) in Face::all(setup) {
        let ((x, y), class) = (locate(square, bottom), class(face, ""));
        let Face::Up(piece) = face else {
            write!(emblems, "<circle class='{class}' cx='{x}' cy='{y}' r='42'/>").ok();
            continue;
        };
        let href = emblem(piece, set);
        // A line of no length is drawn as its round ends.
        write!(discs, "M{x} {y}h0").ok();
        let place = format!("translate({x} {y})scale(.72)");
        write!(emblems, "<g transform='{place}'><use class='{class}' href='{href}'/></g>").ok();
    }
    format!(
        "<svg viewBox='-60 -60 920 1020'><path class='lines' d='{lines}'/>\
        <path class='discs' d='{discs}'/>{emblems}</svg>"
    )
}
