//! Keeps the move that is shown in the tab's history, so that a reload comes back to it.

use leptos::prelude::*;

use crate::browser;
use crate::desk::Desk;
use crate::route::{self, Query};

/// Safari refuses a page that rewrites its history as fast as a held key repeats.
const REST: i32 = 300;

/// The move to open that address at. A link has none, and the desk remembers its own record's.
pub fn find(query: &Query) -> Option<usize> {
    let is_stored = query.get("record").or(query.get("game")).is_some();
    route::note().filter(|_| is_stored && Desk::get().study.read_untracked().query != *query)
}

/// Moves the bookmark along the main line, for as long as the page lives.
pub fn follow(desk: Desk) {
    let place = Memo::new(move |_| {
        let analysis = &desk.study.read().analysis;
        (!analysis.is_in_variation()).then(|| analysis.plies())
    });
    Effect::new(move || {
        let Some(plies) = place.get() else { return };
        browser::after(REST, move || {
            if place.try_get_untracked() == Some(Some(plies)) {
                route::set_note(plies);
            }
        });
    });
}
