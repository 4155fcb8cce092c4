//! Chooses the page, and waits for the second half where that has it.

use chuhe_links::Route;
use leptos::prelude::*;

use super::second_half::{self, Download};
use crate::app::App;
use crate::new_game;
use crate::play::{self, Session};
use crate::reactive::{live, memo};
use crate::ui::{unloaded_page, waiting_page};

/// The page that the address names. A game of xiangqi at this device needs no more than the first download.
pub fn router(app: App) -> AnyView {
    let session = Session::get();
    let is_ready = memo(move || {
        let is_local = session.play.read().current().is_refereed_here();
        is_local && (!session.is_jieqi() || second_half::arrived().is_some())
    });
    let page = move || {
        let route = app.route.get();
        if route == Route::Play && is_ready.get() {
            return untrack(|| play::page(second_half::result_slot(app)));
        }
        if let Route::New(query) = &route
            && let Some(choices) = new_game::plain_choices(query)
        {
            return untrack(|| new_game::start_here(&choices, None));
        }
        match second_half::fetch(app) {
            Download::Done(half) => (half.page)(route),
            Download::Failed => unloaded_page(),
            Download::NotStarted | Download::Running => waiting_page(),
        }
    };
    live(page)
}
