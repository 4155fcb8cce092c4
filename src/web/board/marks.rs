//! Dots, rings and arrows.

use chuhe_model::board::{Arrow, Mark, Scene, Tone};
use chuhe_rules::{Side, Square};
use js_sys::Math;
use leptos::prelude::*;

use super::geometry::{locate, translate};

const DOT: &str = "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0";
const RING: &str = "M-48 0a48 48 0 1 0 96 0a48 48 0 1 0-96 0";
/// A losing move differs in shape as well as colour.
const CROSS: &str = "M-15-15l30 30m0-30l-30 30";
const STAR: &str = "M0-34l10 22 24 3-18 16 5 24-21-12-21 12 5-24-18-16 24-3Z";

/// A shape's class, transform and outline.
type Shape = (String, String, String);

fn mark(square: Square, mark: Mark, scene: &Scene, bottom: Side) -> Shape {
    let name = match mark {
        Mark::LastMove => "last-move",
        Mark::Destination => "destination",
        Mark::Forfeit => "forfeit",
        Mark::Check => "check",
        Mark::Culprit => "culprit",
        Mark::Hint => "hint",
        Mark::Target => "target",
    };
    let (form, outline) = match (mark, scene.setup.board[square.index()]) {
        (_, Some(_)) => ("ring", RING),
        (Mark::Forfeit, None) => ("ring", CROSS),
        (Mark::Target, None) => ("dot", STAR),
        (_, None) => ("dot", DOT),
    };
    (format!("mark {form} {name}"), translate(locate(square, bottom)), outline.into())
}

fn arrow(Arrow { mv, tone }: Arrow, scene: &Scene, bottom: Side) -> Shape {
    let (from, to) = (locate(mv.from, bottom), locate(mv.to, bottom));
    let (x, y) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
    let degrees = Math::atan2(y, x).to_degrees() as i32;
    // A threat stops short of its victim, whose face must stay readable.
    let (class, short) = match tone {
        Tone::Move => ("arrow move", 0),
        Tone::Aside => ("arrow aside", 0),
        Tone::Threat => ("arrow threat", scene.setup.board[mv.to.index()].map_or(0, |_| 26)),
    };
    let neck = (x * x + y * y).sqrt() as i32 - short - 40;
    let outline = format!("M30-8H{neck}v-16l40 24-40 24v-16H30Z");
    (class.into(), format!("{} rotate({degrees})", translate(from)), outline)
}

/// The marks of the selected piece, which are lifted with it: markup around the origin.
pub fn lifted(scene: &Scene) -> String {
    let mut markup = String::new();
    for &(square, kind) in scene.marks.iter().filter(|(at, _)| scene.selected == Some(*at)) {
        let (class, _, outline) = mark(square, kind, scene, Side::Red);
        markup += &format!("<path class='{class}' d='{outline}'/>");
    }
    markup
}

/// All that stays on the board.
pub fn marks(scene: &Scene, bottom: Side) -> AnyView {
    let marks = scene.marks.iter().filter(|(at, _)| scene.selected != Some(*at));
    let marks = marks.map(|&(square, kind)| mark(square, kind, scene, bottom));
    let arrows = scene.arrows.iter().map(|&each| arrow(each, scene, bottom));
    let shape = |(class, transform, outline): Shape| view! { <path class=class transform=transform d=outline/> };
    marks.chain(arrows).map(shape).collect::<Vec<_>>().into_any()
}
