//! Keeps the move that is shown in the tab's history, so that a reload comes back to it.

use chuhe_links::Query;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::AnalysisHandle;
use crate::browser::navigation;

/// Safari refuses a page that rewrites its history as fast as a held key repeats.
const REST: u32 = 300;

/// The move to open that address at. A link has none, and the open record remembers its own.
pub fn find(query: &Query) -> Option<usize> {
    let is_stored = ["record", "game", "file", "book"].iter().any(|name| query.get(name).is_some());
    let is_open = AnalysisHandle::get().open.read_untracked().query() == query;
    navigation::history_state().filter(|_| is_stored && !is_open)
}

/// Moves the bookmark along the main line, for as long as the page lives.
pub fn follow(handle: AnalysisHandle) {
    let place = handle.part(|analysis| (!analysis.is_in_variation()).then(|| analysis.plies()));
    Effect::new(move || {
        if let Some(plies) = place.get() {
            // The next step drops it, which cancels it.
            StoredValue::new_local(Timeout::new(REST, move || {
                navigation::set_history_state(plies)
            }));
        }
    });
}
