//! Dots, rings and arrows, as markup: a tap changes most of them, and one call replaces them all.

use chuhe_game::board::{Arrow, Highlight, Scene, Tone};
use chuhe_rules::{Side, Square};
use js_sys::Math;
use leptos::prelude::*;

use super::geometry::{VIEW_BOX, locate};

const DOT: &str = "m-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0";
const RING: &str = "m-48 0a48 48 0 1 0 96 0a48 48 0 1 0-96 0";
/// A losing or refused move differs in shape as well as colour.
const CROSS: &str = "m-15-15l30 30m0-30l-30 30";
const STAR: &str = "m0-34l10 22 24 3-18 16 5 24-21-12-21 12 5-24-18-16 24-3Z";

fn mark(square: Square, mark: Highlight, scene: &Scene, (x, y): (i32, i32)) -> String {
    let (form, outline) = match (mark, scene.setup.board[square.index()]) {
        (_, Some(_)) => ("ring", RING),
        (Highlight::Forfeit | Highlight::Refused, None) => ("ring", CROSS),
        (Highlight::Target, None) => ("dot", STAR),
        (_, None) => ("dot", DOT),
    };
    format!("<path class='mark {form} {mark}' d='M{x} {y}{outline}'/>")
}

/// The attributes that shape a path as an arrow, which stops so far short of its point.
pub fn arrow_shape(from: (i32, i32), to: (i32, i32), short: i32) -> String {
    let (x, y) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
    let degrees = Math::atan2(y, x).to_degrees() as i32;
    let neck = (x * x + y * y).sqrt() as i32 - short - 40;
    format!(
        "transform='translate({} {}) rotate({degrees})' d='M30-8H{neck}v-16l40 24-40 24v-16H30Z'",
        from.0, from.1,
    )
}

fn arrow(Arrow { mv, tone }: Arrow, scene: &Scene, bottom: Side) -> String {
    // A threat stops short of its victim, whose face must stay readable.
    let short =
        if tone == Tone::Threat && scene.setup.board[mv.to.index()].is_some() { 26 } else { 0 };
    let shape = arrow_shape(locate(mv.from, bottom), locate(mv.to, bottom), short);
    format!("<path class='arrow {tone}' {shape}/>")
}

/// The marks of the selected piece, which are lifted with it, around the origin.
pub fn lifted(scene: &Scene) -> String {
    let marks = scene.highlights.iter().filter(|(at, _)| scene.selected == Some(*at));
    marks.map(|&(square, kind)| mark(square, kind, scene, (0, 0))).collect()
}

/// All that stays on the board.
pub fn marks(scene: &Scene, bottom: Side) -> String {
    let marks = scene.highlights.iter().filter(|(at, _)| scene.selected != Some(*at));
    let marks = marks.map(|&(square, kind)| mark(square, kind, scene, locate(square, bottom)));
    marks.chain(scene.arrows.iter().map(|&each| arrow(each, scene, bottom))).collect()
}

/// Rings around those points, as a picture to lay over a board.
pub fn rings(squares: &[Square], bottom: Side) -> AnyView {
    let points = squares.iter().map(|&square| locate(square, bottom));
    let outline: String = points.map(|(x, y)| format!("M{x} {y}{RING}")).collect();
    view! { <svg viewBox=VIEW_BOX><path class="mark ring" d=outline/></svg> }.into_any()
}
