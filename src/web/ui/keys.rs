//! The keys that belong to a whole page.

use chuhe_study::undo::UndoStep;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::browser::listen;

/// Offers each key, unless it is pressed within `busy` or has been used. `take` says whether it has used it.
fn on_free_keys(busy: &'static str, take: impl Fn(&KeyboardEvent) -> bool + 'static) {
    listen(&window(), "keydown", move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_busy = target.is_some_and(|target| matches!(target.closest(busy), Ok(Some(_))));
        if !is_busy && !event.alt_key() && !event.default_prevented() && take(event) {
            event.prevent_default();
        }
    });
}

/// Offers each key by name, unless a field, a sheet or the board has the keys. `take` says whether
/// it has used the key.
pub fn on_keys(take: impl Fn(&str) -> bool + 'static) {
    on_free_keys("input,select,textarea,dialog", move |event| {
        !event.ctrl_key() && !event.meta_key() && take(&event.key())
    });
}

/// Hears the usual shortcuts for undo and redo. In a sheet they belong to its text fields.
pub fn on_undo_keys(retrace: impl Fn(UndoStep) + 'static) {
    on_free_keys("dialog", move |event| {
        let step = match (event.key().as_str(), event.shift_key()) {
            _ if !event.ctrl_key() && !event.meta_key() => return false,
            ("z" | "Z", false) => UndoStep::Undo,
            ("z" | "Z", true) | ("y" | "Y", false) => UndoStep::Redo,
            _ => return false,
        };
        retrace(step);
        true
    });
}
