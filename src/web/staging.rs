//! Builds the first screen in several short tasks, so that the start never blocks the browser for long.

use std::cell::Cell;

use leptos::prelude::*;

use crate::browser;

thread_local! {
    /// How many parts are still to be built. `None` once the app has been shown.
    static PENDING: Cell<Option<usize>> = const { Cell::new(Some(0)) };
}

/// A part that is built in a task of its own while the app starts, and at once ever after. The app
/// is shown when the last such part is there.
pub fn staged(build: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let Some(pending) = PENDING.get() else { return build() };
    PENDING.set(Some(pending + 1));
    let is_due = RwSignal::new(false);
    browser::after(0, move || {
        is_due.try_set(true);
        // This runs after the part has been built, and has announced any parts of its own.
        wasm_bindgen_futures::spawn_local(async { count_off() });
    });
    (move || is_due.get().then(|| untrack(&build))).into_any()
}

fn count_off() {
    PENDING.set(PENDING.get().map(|pending| pending - 1).filter(|&left| left > 0));
    if PENDING.get().is_none() {
        browser::finish();
    }
}
