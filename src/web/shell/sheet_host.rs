//! Shows the open sheet in a modal `<dialog>`, which gives it the focus trap, Escape and Android's Back.

use std::sync::Arc;

use leptos::html::Dialog;
use leptos::prelude::*;

use super::second_half::{self, Download};
use crate::app::{App, Sheet, SheetContent};
use crate::reactive::{effect, live};
use crate::text::Text;
use crate::ui::{Button, reload_button};

fn content(sheet: &Sheet) -> SheetContent {
    match second_half::fetch(App::get()) {
        Download::Done(half) => (half.sheet)(sheet),
        Download::Failed => {
            let body = view! { <p role="alert">{Text::ProblemOffline.get()}</p> {reload_button()} };
            (Text::ProblemNotLoaded.get(), body.into_any())
        }
        Download::NotStarted | Download::Running => (Text::ProblemLoading.get(), ().into_any()),
    }
}

/// Drops the second half of a double tap whose first half opened, changed or closed a sheet: it
/// would land on something that the player has not yet seen.
pub fn double_tap_guard(app: App) -> impl FnMut(web_sys::MouseEvent) {
    let mut last = None;
    move |event| {
        let sheet = app.sheet.get_untracked();
        let (time, x, y) = (event.time_stamp(), event.client_x(), event.client_y());
        let Some((then, x0, y0, before)) = last.replace((time, x, y, sheet.clone())) else {
            return;
        };
        let is_double =
            event.detail() > 0 && time - then < 400.0 && x.abs_diff(x0) + y.abs_diff(y0) < 24;
        if is_double && sheet.as_ref().map(Arc::as_ptr) != before.as_ref().map(Arc::as_ptr) {
            event.prevent_default();
            event.stop_propagation();
        }
    }
}

pub fn sheet_host(app: App) -> AnyView {
    let dialog = NodeRef::<Dialog>::new();
    // The result has a place on the game's page, as soon as it can be drawn.
    let sheet = move || {
        app.sheet
            .get()
            .filter(|it| !matches!(**it, Sheet::Result) || second_half::arrived().is_none())
    };
    effect(move || {
        let Some(dialog) = dialog.get() else { return };
        match (sheet().is_some(), dialog.open()) {
            // The focus goes to the sheet itself: a ring on its first button would look like a choice.
            (true, false) => drop(dialog.show_modal().and_then(|()| dialog.focus())),
            (false, true) => dialog.close(),
            // One sheet has led to another, and the button that had the focus is gone.
            (true, true) => {
                dialog.focus().ok();
                dialog.set_scroll_top(0);
            }
            (false, false) => {}
        }
    });
    let body = move || {
        let (title, body) = content(&*sheet()?);
        let close = Button::icon("x", Text::Close).closes();
        Some(view! { <div class="sheet-body"><header><h2 id="sheet-title">{title}</h2>{close}</header>{body}</div> }.into_any())
    };
    // The body fills the dialog, so a click on the dialog itself is on the backdrop.
    let dismiss = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            app.close();
        }
    };
    // The event comes late, and by then another sheet may have opened.
    let closed = move |_| {
        if dialog.get_untracked().is_some_and(|dialog| !dialog.open()) && untrack(sheet).is_some() {
            app.close();
        }
    };
    view! {
        <dialog node_ref=dialog class="sheet" tabindex="-1" aria-labelledby="sheet-title" on:click=dismiss on:close=closed>
            {live(body)}
        </dialog>
    }
    .into_any()
}
