//! Jieqi beside the analysis board: what is still hidden, and the question of what turns up.

use chuhe_game::board::{Face, Intent};
use chuhe_game::material::BY_VALUE;
use chuhe_rules::{Piece, Role};
use chuhe_study::analysis::{Analysis, AnalysisEvent, RevealQuestion};
use leptos::prelude::*;

use super::AnalysisHandle;
use crate::text::Text;
use crate::ui::{Button, face_icon, fresh, hidden_pools};
use crate::words;

fn question(handle: AnalysisHandle, asked: RevealQuestion) -> AnyView {
    let RevealQuestion { side, pool, is_of_capture, .. } = asked;
    let choice = move |role: Option<Role>, label: String, caption: String| {
        let face = role.map_or(Face::Down(side), |role| Face::Up(Piece::new(side, role)));
        view! {
            <button type="button" aria-label=label on:click=move |_| handle.dispatch(AnalysisEvent::TurnUp(role))>
                {face_icon(face)}<span>{caption}</span>
            </button>
        }
        .into_any()
    };
    let kind = |role| {
        let count = format!("×{}", pool.count(role));
        choice(Some(role), format!("{} {count}", words::piece(Piece::new(side, role))), count)
    };
    let mut choices =
        Vec::from_iter(BY_VALUE.into_iter().filter(|&it| pool.count(it) > 0).map(kind));
    let unknown = || choice(None, Text::RevealUnknown.get(), Text::RevealUnknown.get());
    choices.extend(is_of_capture.then(unknown));
    let title = if is_of_capture { Text::RevealAskTaken } else { Text::RevealAskTurned };
    let cancel = move || handle.dispatch(AnalysisEvent::Board(Intent::Cancel));
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" {
            event.stop_propagation();
            cancel();
        }
    };
    let group = NodeRef::<leptos::html::Div>::new();
    group.on_load(|group| request_animation_frame(move || drop(group.focus())));
    view! {
        <div node_ref=group class="reveal-question" role="group" tabindex="-1" aria-label=title.get() on:keydown=on_key>
            <p>{title.get()}</p>
            <div>{choices}</div>
            {Button::icon("x", Text::Cancel).on(cancel)}
        </div>
    }
    .into_any()
}

/// The pools, or the question while there is one. Xiangqi has neither.
pub fn pools_or_question(handle: AnalysisHandle) -> AnyView {
    if handle.peek(Analysis::pools).is_none() {
        return ().into_any();
    }
    let asked = handle.part(|analysis| analysis.question().cloned());
    let pools = handle.part(|analysis| analysis.pools().unwrap_or_default());
    let bottom = handle.part(|analysis| analysis.bottom);
    (move || {
        let asked = asked.get();
        fresh(untrack(|| {
            asked.map_or_else(|| hidden_pools(pools, bottom.into()), |it| question(handle, it))
        }))
    })
    .into_any()
}
