//! Keeps the screen awake.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::{StoredValue, document, window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{call, listen, optional};

/// A granted lock, released when dropped.
struct WakeLock(JsValue);

impl WakeLock {
    fn holds(&self) -> bool {
        !optional(&self.0, "released").is_some_and(|released| released.is_truthy())
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        call(&self.0, "release", &JsValue::UNDEFINED);
    }
}

/// Holds a screen wake lock, where there is such a thing, while the present effect lives.
pub fn hold() {
    let held = Rc::new(RefCell::new(None::<WakeLock>));
    let slot = Rc::downgrade(&held);
    StoredValue::new_local(held);
    let request = move || {
        let is_held =
            slot.upgrade().is_some_and(|held| held.borrow().as_ref().is_some_and(WakeLock::holds));
        let manager = optional(&window().navigator(), "wakeLock")
            .filter(|_| !is_held && !document().hidden());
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
    // The browser takes the lock away whenever the page is hidden, and may refuse it until a tap.
    for name in ["visibilitychange", "pointerup"] {
        let request = request.clone();
        listen(&document(), name, move |_| request());
    }
}
