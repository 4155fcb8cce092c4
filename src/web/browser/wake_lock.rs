//! Keeps the screen awake.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::{StoredValue, document, window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{call, listen, optional};

/// A granted lock, released when dropped.
struct WakeLock(JsValue);

impl Drop for WakeLock {
    fn drop(&mut self) {
        call(&self.0, "release", &JsValue::UNDEFINED);
    }
}

/// Holds a screen wake lock, where there is such a thing, while the present effect lives.
pub fn hold() {
    let held = Rc::new(RefCell::new(None));
    let slot = Rc::downgrade(&held);
    StoredValue::new_local(held);
    let request = move || {
        let manager = optional(&window().navigator(), "wakeLock").filter(|_| !document().hidden());
        let Some(granted) = manager.and_then(|manager| call(&manager, "request", &"screen".into()))
        else {
            return;
        };
        let slot = slot.clone();
        spawn_local(async move {
            if let (Ok(lock), Some(held)) = (granted.await.map(WakeLock), slot.upgrade()) {
                held.replace(Some(lock));
            }
        });
    };
    request();
    // The browser takes the lock away whenever the page is hidden.
    listen(&document(), "visibilitychange", move |_| request());
}
