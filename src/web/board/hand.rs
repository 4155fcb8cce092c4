//! The piece in the player's hand: selected, or under the finger.
//!
//! It is a small picture of its own over the board, so that it pulses and follows the finger
//! without the board being laid out and painted again.

use chuhe_model::board::{Point, Scene};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::HtmlElement;

use super::geometry::locate;
use super::input::Input;
use super::pieces::{Look, class};

pub fn hand(scene: Memo<Scene>, look: Memo<Look>, input: Input) -> AnyView {
    let hand = NodeRef::<Div>::new();
    let mut drawn = None;
    Effect::new(move || {
        let Some(hand) = hand.get() else { return };
        let (scene, look, drag) = (scene.read(), look.get(), input.drag.get());
        let from = drag.map(|drag| drag.from).or(scene.selected);
        let Some(piece) = from.and_then(|from| scene.setup.board[from.index()]) else {
            return hand.set_class_name("hand");
        };
        if drawn.replace((piece, look)) != Some((piece, look)) {
            let (class, face) = (class(piece, ""), look.face(piece));
            hand.set_inner_html(&format!(
                "<svg class='{class}' viewBox='-50 -50 100 100'>{face}</svg>"
            ));
        }
        // The hand rests in the middle of the board, and is one step of the grid across.
        let put = |name: &str, point: Option<Point>| {
            let place = point
                .map(|point| locate(point, look.bottom))
                .map(|(x, y)| format!("translate({}%,{}%)", x - 400, y - 450));
            HtmlElement::style(&hand)
                .set_property(name, place.as_deref().unwrap_or("scale(0)"))
                .ok();
        };
        put("--at", drag.map(|drag| drag.at).or(from.map(Into::into)));
        put("--landing", drag.and_then(|drag| drag.at.nearest()).map(Into::into));
        hand.set_class_name(if drag.is_some() { "hand held" } else { "hand selected" });
    });
    view! { <div node_ref=hand class="hand" aria-hidden="true"/> }.into_any()
}
