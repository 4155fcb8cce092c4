//! The piece in the player's hand: selected, or under the finger.
//!
//! It is a small picture of its own over the board, so that it pulses and follows the finger
//! without the board being laid out and painted again.

use chuhe_game::board::{Face, Point, Scene};
use chuhe_rules::Side;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::HtmlElement;

use super::geometry::{MIDDLE, locate};
use super::input::BoardInput;
use super::marks;
use super::pieces::{Look, class};
use crate::reactive::effect;

/// The transform that takes the hand from the board's middle to a point, or else out of sight.
/// The hand is one step across, so one of the board's units is one percent of it.
fn reach(point: Option<Point>, bottom: Side) -> String {
    let Some((x, y)) = point.map(|point| locate(point, bottom)) else { return "scale(0)".into() };
    format!("translate({}%,{}%)", x - MIDDLE.0, y - MIDDLE.1)
}

pub fn hand(scene: Memo<Scene>, look: Memo<Look>, input: BoardInput) -> AnyView {
    let hand = NodeRef::<Div>::new();
    let mut drawn = String::new();
    effect(move || {
        let Some(hand) = hand.get() else { return };
        let (scene, look, drag) = (scene.read(), look.get(), input.drag.get());
        let from = drag.map(|drag| drag.from).or(scene.selected);
        let Some(face) = from.and_then(|from| Face::at(&scene.setup, from)) else {
            return hand.set_class_name("hand");
        };
        let (class, face, rings) = (class(face, ""), look.face(face), marks::lifted(&scene));
        // A box pulses, not the SVG: on a dense screen, Chromium animates that on the main thread.
        let picture = format!(
            "<div><div class='{class}'><svg viewBox='-50 -50 100 100'>{face}{rings}</svg></div></div>"
        );
        if picture != drawn {
            hand.set_inner_html(&picture);
            drawn = picture;
        }
        let at = drag.map(|drag| drag.at).or(from.map(Into::into));
        let landing = drag.and_then(|drag| drag.at.nearest()).map(Into::into);
        for (name, point) in [("--at", at), ("--landing", landing)] {
            HtmlElement::style(&hand).set_property(name, &reach(point, look.bottom)).ok();
        }
        hand.set_class_name(if drag.is_some() { "hand held" } else { "hand selected" });
    });
    view! { <div node_ref=hand class="hand" aria-hidden="true"/> }.into_any()
}
