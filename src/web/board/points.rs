//! The 90 points, unseen, for keyboards, screen readers and scripts.
//!
//! They are written as one piece of markup and then named by hand. As 90 reactive views they
//! would slow the start, and each would wake at every tap.

use std::fmt::Write;
use std::iter::successors;

use chuhe_game::board::{Face, Highlight, Scene};
use chuhe_rules::{Side, Square};
use leptos::prelude::*;
use leptos::svg::G;
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};

use super::geometry::locate;
use crate::reactive::effect;

/// What a point is to the piece in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PointNote {
    Selected,
    Legal,
    Forfeit,
    Refused,
}

/// Names a point, with what stands on it.
pub type PointLabel = fn(Square, Option<Face>, Option<PointNote>) -> String;

type PointState = (Option<Face>, Option<PointNote>);

fn state(scene: &Scene, square: Square) -> PointState {
    let marked = |mark: Highlight| scene.highlights.contains(&(square, mark));
    let note = (scene.selected == Some(square))
        .then_some(PointNote::Selected)
        .or(marked(Highlight::Destination).then_some(PointNote::Legal))
        .or(marked(Highlight::Forfeit).then_some(PointNote::Forfeit))
        .or(marked(Highlight::Refused).then_some(PointNote::Refused));
    (Face::at(&scene.setup, square), note)
}

fn reading_order(bottom: Side) -> [Square; 90] {
    Square::ALL.map(if bottom == Side::Red { Square::flipped } else { Square::mirrored })
}

/// The points, as on an empty board. Tab stops at the near general's.
fn markup(bottom: Side) -> String {
    let mut markup = String::new();
    for square in reading_order(bottom) {
        let (x, y) = locate(square, bottom);
        let tab_stop = if square == Square::E0.relative_to(bottom) { 0 } else { -1 };
        write!(
            markup,
            "<rect x={} y={} width=100 height=100 role=button data-square={square} \
            aria-label={square} tabindex={tab_stop} />",
            x - 50,
            y - 50,
        )
        .ok();
    }
    markup
}

/// Gives a point the focus, and makes it the one that Tab stops at.
pub fn focus(board: &Element, square: Square) {
    let find = |selector: &str| board.query_selector(selector).ok().flatten();
    if let Some((old, new)) = find("[tabindex='0']").zip(find(&format!("[data-square={square}]"))) {
        old.set_attribute("tabindex", "-1").ok();
        new.set_attribute("tabindex", "0").ok();
        new.unchecked_into::<SvgElement>().focus().ok();
    }
}

pub fn points(scene: Memo<Scene>, bottom: Side, label: PointLabel) -> AnyView {
    let group = NodeRef::<G>::new();
    let mut named: Vec<(Element, PointState)> = Vec::new();
    effect(move || {
        let Some(group) = group.get() else { return };
        if named.is_empty() {
            let points = successors(group.first_element_child(), Element::next_element_sibling);
            named.extend(points.map(|point| (point, PointState::default())));
        }
        let scene = scene.read();
        for (square, (point, named)) in reading_order(bottom).into_iter().zip(&mut named) {
            let state = state(&scene, square);
            if std::mem::replace(named, state) != state {
                point.set_attribute("aria-label", &label(square, state.0, state.1)).ok();
            }
        }
    });
    view! { <g node_ref=group class="points" inner_html=markup(bottom)/> }.into_any()
}
