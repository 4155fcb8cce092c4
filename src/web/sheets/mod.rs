//! Sheets: whatever does not fit under the thumb. One is open at a time, in a modal `<dialog>`,
//! which gives it the focus trap, Escape and Android's Back.

mod menu;
mod new_game;
mod records;
mod result;
mod settings;
pub mod share;

use chuhe_rules::Game;
use leptos::html::Dialog;
use leptos::prelude::*;

pub use records::{Export, RecordSheet};

use crate::app::App;
use crate::lazy;
use crate::parts::{Button, fresh};
use crate::remote::{self, RemoteSheet};
use crate::text::Text;

/// Which sheet is open.
#[derive(Clone)]
pub enum Sheet {
    /// From the start, or on from that game.
    NewGame(Option<Box<Game>>),
    Menu,
    Resign,
    Draw,
    Names,
    Settings,
    /// How the game in progress ended.
    Result,
    /// How the referee rules on that game.
    Ruling(Box<Game>),
    Share,
    Record(RecordSheet),
    Remote(RemoteSheet),
}

/// A sheet's title and body.
pub type Content = (String, AnyView);

pub fn content(sheet: &Sheet) -> Content {
    let (title, body) = match sheet.clone() {
        Sheet::NewGame(from) => new_game::sheet(from.map(|game| *game)),
        Sheet::Menu => menu::sheet(),
        Sheet::Resign => menu::resign(),
        Sheet::Draw => menu::draw(),
        Sheet::Names => menu::names(),
        Sheet::Settings => settings::sheet(),
        Sheet::Result => result::sheet(),
        Sheet::Ruling(game) => result::ruling(&game),
        Sheet::Share => share::sheet(),
        Sheet::Record(sheet) => sheet.content(),
        Sheet::Remote(sheet) => remote::sheet(sheet),
    };
    (title, fresh(body))
}

/// Drops the second half of a double tap whose first half opened, changed or closed a sheet: it
/// would land on something that the player has not yet seen.
pub fn double_tap_guard(app: App) -> impl FnMut(web_sys::MouseEvent) {
    let mut last = None;
    move |event| {
        let sheet = app.sheet.read_untracked().as_deref().map(std::mem::discriminant);
        let (time, x, y) = (event.time_stamp(), event.client_x(), event.client_y());
        let Some((then, x0, y0, before)) = last.replace((time, x, y, sheet)) else { return };
        let is_double =
            event.detail() > 0 && time - then < 400.0 && x.abs_diff(x0) + y.abs_diff(y0) < 24;
        if is_double && sheet != before {
            event.prevent_default();
            event.stop_propagation();
        }
    }
}

pub fn sheet_host(app: App) -> AnyView {
    let dialog = NodeRef::<Dialog>::new();
    let sheet = app.sheet;
    Effect::new(move || {
        let Some(dialog) = dialog.get() else { return };
        match (sheet.read().is_some(), dialog.open()) {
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
        let (title, body) = lazy::sheet(&*sheet.get()?);
        let close = Button::icon("x", Text::Close).on(move || app.close());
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
        if dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            app.close();
        }
    };
    view! {
        <dialog node_ref=dialog class="sheet" tabindex="-1" aria-labelledby="sheet-title" on:click=dismiss on:close=closed>
            {body}
        </dialog>
    }
    .into_any()
}
