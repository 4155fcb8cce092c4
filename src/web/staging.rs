//! Builds the first screen in several short tasks, so that the start never blocks the browser for long.

use std::cell::Cell;

use leptos::prelude::*;

use crate::browser;

thread_local! {
    /// How many parts are still to be built. `None` once the app has been shown.
    static PENDING: Cell<Option<usize>> = const { Cell::new(Some(0)) };
}

/// A part that is built in a task of its own while a first visit starts, and otherwise at once. The
/// app is shown when the last such part is there.
pub fn staged(build: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let Some(pending) = PENDING.get() else { return build() };
    PENDING.set(Some(pending + 1));
    // A return visit has its code compiled, and would only be laid out once more for each part.
    if browser::is_cached() {
        count_off_when_built();
        return build();
    }
    let is_due = RwSignal::new(false);
    browser::after(0, move || {
        is_due.try_set(true);
        count_off_when_built();
    });
    (move || is_due.get().then(|| untrack(&build))).into_any()
}

/// By then the part has announced any parts of its own.
fn count_off_when_built() {
    wasm_bindgen_futures::spawn_local(async {
        PENDING.set(PENDING.get().map(|pending| pending - 1).filter(|&left| left > 0));
        if PENDING.get().is_none() {
            browser::finish();
        }
    });
}
