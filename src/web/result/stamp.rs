//! A mate on the board: rings on the pieces that make it, and for a moment a seal with its name.

use chuhe_study::mates::Mate;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::play::Session;
use crate::reactive::effect;
use crate::{board, browser, words};

/// `style/rest/result.css` has the seal fade by then. Without motion it goes at once.
const STAMP_TIME: u32 = 2800;

/// Lays it over the main board, for as long as the present component lives.
pub fn stamp(session: Session, mate: &Mate) {
    let (name, makers) = (words::mate(mate.name()), mate.makers());
    let is_fresh = RwSignal::new(true);
    browser::after(STAMP_TIME, move || {
        is_fresh.try_set(false);
    });
    let layer = move || {
        let play = session.play.read();
        let is_winner_far = play.current().turn() == play.current().bottom;
        let class = if is_winner_far { "stamp far-half" } else { "stamp" };
        let seal = is_fresh.get().then(|| view! { <p class=class>{name.clone()}</p> });
        let rings = board::rings(&makers, play.current().bottom);
        (!play.is_looking_back())
            .then(|| view! { <div class="mate" aria-hidden="true">{rings}{seal}</div> })
    };
    let mut layer = Some(layer);
    // The board is on the page only once that has been drawn.
    effect(move || {
        let frame = document().query_selector(".table > .board-frame").ok().flatten();
        if let Some((frame, layer)) = frame.zip(layer.take()) {
            StoredValue::new_local(mount_to(frame.unchecked_into(), move || layer.into_any()));
        }
    });
}
