//! A back in the tray for the captured pieces that the viewer may not see.

use chuhe_game::board::Face;
use chuhe_game::haul::Haul;
use chuhe_rules::Side;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::download;
use crate::play::{Session, captures};
use crate::text::Text;
use crate::ui::face_icon;
use crate::words;

/// Lets the taker see those pieces while a finger rests on their `back`. At any other time they are
/// not in the page.
fn peek(secret: [usize; 6], taker: Side, back: AnyView, label: String) -> AnyView {
    let is_held = RwSignal::new(false);
    let release = move || {
        is_held.try_set(false);
    };
    // A key or a screen reader clicks with no pointer, and cannot hold.
    let toggle = move |event: MouseEvent| {
        if event.detail() == 0 {
            is_held.update(|is_held| *is_held = !*is_held);
        }
    };
    let shown = move || {
        let said = || view! { <b class="unseen">{words::tally(secret, !taker)}</b> };
        is_held
            .get()
            .then(|| view! { <div aria-hidden="true">{captures(secret, !taker)}</div> {said()} })
    };
    view! {
        <div class="secret" aria-live="polite">{shown}</div>
        <button type="button" class="peek" aria-label=Text::JieqiPeek.with(&[&label])
            on:pointerdown=move |_| is_held.set(true) on:pointerup=move |_| release()
            on:pointercancel=move |_| release() on:pointerleave=move |_| release() on:blur=move |_| release()
            on:click=toggle on:contextmenu=|event: MouseEvent| event.prevent_default()>
            {back}
        </button>
    }
    .into_any()
}

pub fn with_backs(taker: Side, haul: Memo<Haul>, seen: AnyView) -> AnyView {
    let play = Session::get().play;
    let unseen = Memo::new(move |_| (haul.get().unseen, play.read().peek(taker)));
    let backs = move || {
        let (count, secret) = Some(unseen.get()).filter(|&(count, _)| count > 0)?;
        let face = Face::Down(!taker);
        let label = Text::SeatCaptured.with(&[&format!("{} ×{count}", words::face_role(face))]);
        let back = view! { <span data-count=(count > 1).then(|| count.to_string())>{face_icon(face)}</span> };
        Some(match secret {
            Some(secret) => peek(secret, taker, back.into_any(), label),
            None => {
                view! { <div class="backs" role="img" aria-label=label>{back}</div> }.into_any()
            }
        })
    };
    view! { {download::progress(taker)} <div class="captures with-backs">{seen}{backs}</div> }
        .into_any()
}
