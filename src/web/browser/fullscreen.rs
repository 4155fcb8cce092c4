//! Fills the screen with the page, where the browser can.

use leptos::prelude::{document, on_cleanup};
use wasm_bindgen::JsValue;

use super::{call, listen};

/// Fills it while the present component lives. `on_leave` hears when the player leaves by the
/// browser's own means.
pub fn hold(on_leave: impl Fn() + 'static) {
    if let Some(root) = document().document_element() {
        call(&root, "requestFullscreen", &JsValue::UNDEFINED);
    }
    listen(&document(), "fullscreenchange", move |_| {
        if document().fullscreen_element().is_none() {
            on_leave();
        }
    });
    on_cleanup(|| {
        if document().fullscreen_element().is_some() {
            document().exit_fullscreen();
        }
    });
}
