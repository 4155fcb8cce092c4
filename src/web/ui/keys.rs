//! The keys that belong to a whole page.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use crate::browser::listen;

/// Offers each key by name, unless a field, a sheet or the board has the keys. `take` says whether
/// it has used the key.
pub fn on_keys(take: impl Fn(&str) -> bool + 'static) {
    listen(&window(), "keydown", move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_busy = target.is_some_and(|target| {
            matches!(target.closest("input,select,textarea,dialog"), Ok(Some(_)))
        });
        let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
        if !is_busy && !is_shortcut && !event.default_prevented() && take(&event.key()) {
            event.prevent_default();
        }
    });
}
