//! Keeps the move that is shown in the tab's history, so that a reload comes back to it.

use chuhe_model::analysis::Event;
use leptos::prelude::*;

use crate::browser;
use crate::desk::Desk;
use crate::route;

/// Safari refuses a page that rewrites its history as fast as a held key repeats.
const REST: i32 = 300;

/// Goes to the bookmark, if there is one. A link always opens at its last move.
pub fn open(desk: Desk) {
    let is_stored = desk.study.read_untracked().keeper.is_stored();
    if let Some(plies) = route::note().filter(|_| is_stored) {
        desk.dispatch(Event::MainLine(plies));
    }
}

/// Moves the bookmark along with the player, for as long as the page lives.
pub fn follow(desk: Desk) {
    let place = Memo::new(move |_| {
        let analysis = &desk.study.read().analysis;
        (!analysis.is_in_variation()).then(|| analysis.plies())
    });
    Effect::new(move || {
        let plies = place.get();
        browser::after(REST, move || {
            if place.try_get_untracked() == Some(plies) {
                route::set_note(plies);
            }
        });
    });
}
