//! The analysis board for a projector: the whole screen, a large board and large words.

use chuhe_records::NodeId;
use chuhe_study::analysis::{Analysis, AnalysisEvent, Projection};
use leptos::prelude::*;

use super::actions::{sends, walking_key};
use super::drawing::{self, Teaching};
use super::{AnalysisHandle, reveals, status};
use crate::browser::{focus_new_page, fullscreen, wake_lock};
use crate::text::Text;
use crate::ui::{Button, fresh, on_keys, on_undo_keys, toggle};
use crate::words;

/// A comment of more bytes than this is set smaller. Bytes make a Chinese character count as wide.
const LONG_COMMENT: usize = 330;

/// A presenter's remote control sends Page Up and Page Down.
fn event_of(handle: AnalysisHandle, key: &str) -> Option<AnalysisEvent> {
    match key {
        "PageUp" => Some(AnalysisEvent::Back),
        "PageDown" => Some(AnalysisEvent::Next),
        "ArrowUp" | "ArrowDown" => {
            handle.peek(|it| it.other_choice(key == "ArrowDown")).map(AnalysisEvent::Go)
        }
        _ => walking_key(key),
    }
}

/// Brings more of the comment into sight, unless it is all read. A remote control cannot scroll.
fn read_on() -> bool {
    let Ok(Some(comment)) = document().query_selector(".commentary .comment") else { return false };
    let (before, height) = (comment.scroll_top(), comment.client_height());
    // The last line or so stays, for the eye to go on from.
    comment.set_scroll_top(before + height * 7 / 8);
    comment.scroll_top() > before
}

fn heading(handle: AnalysisHandle) -> AnyView {
    let facts = handle.peek(|analysis| words::facts(&analysis.record().headers));
    let title = if facts.is_empty() { Text::AnalysisTitle.get() } else { facts.join(" · ") };
    view! { <div class="heading"><h1>{title}</h1></div> }.into_any()
}

fn commentary(
    handle: AnalysisHandle,
    Projection { last_move, comment, choices }: Projection,
) -> AnyView {
    let choice = |(node, text): (NodeId, String)| {
        Button::new("button", None, text).on(move || handle.dispatch(AnalysisEvent::Go(node)))
    };
    let turn =
        || handle.peek(|it| it.game().map(|game| words::turn(game.position())).unwrap_or_default());
    let outcome = handle.peek(|it| Some(words::outcome_in(it.variant(), it.outcome()?)));
    let class = if comment.len() > LONG_COMMENT { "comment long" } else { "comment" };
    view! {
        <h2>{last_move.unwrap_or_else(turn)}</h2>
        {outcome.map(|text| view! { <p class="outcome">{text}</p> })}
        <p class=class tabindex="0">{comment}</p>
        <div class="choices">{Vec::from_iter(choices.into_iter().map(choice))}</div>
    }
    .into_any()
}

pub fn projector(handle: AnalysisHandle) -> AnyView {
    let teaching = Teaching::get();
    let leave = move || {
        teaching.is_projecting.set(false);
        teaching.is_drawing.set(false);
        focus_new_page();
    };
    fullscreen::hold(leave);
    wake_lock::hold();
    focus_new_page();
    on_keys(move |key| match key {
        "Escape" => {
            leave();
            true
        }
        "PageDown" if read_on() => true,
        _ => event_of(handle, key).map(|event| handle.dispatch(event)).is_some(),
    });
    on_undo_keys(move |step| handle.retrace(step));
    let projection = Memo::new(move |_| handle.with(|it| it.projection(handle.app.notation())));
    let draw = move || teaching.set_drawing(handle, !teaching.is_drawing.get_untracked());
    view! {
        <main class="projector">
            {drawing::palette_or(handle, heading)}
            {drawing::board(handle, handle.part(Analysis::picture))}
            <div class="commentary" aria-live="polite">
                {reveals::pools_or_question(handle)}
                {move || fresh(commentary(handle, projection.get()))}
                {status::unsaved_warning(handle)}
            </div>
            <div class="actions">
                {Button::action("x", Text::Close).on(leave)}
                {sends(handle, "chevron-left", Text::AnalysisBack, AnalysisEvent::Back)}
                {sends(handle, "chevron-right", Text::AnalysisNext, AnalysisEvent::Next)}
                {toggle("pen-line", Text::DrawShort, teaching.is_drawing.into(), draw)}
                {Button::action("arrow-up-down", Text::PlayFlip).on(move || handle.dispatch(AnalysisEvent::Flip))}
            </div>
        </main>
    }
    .into_any()
}
