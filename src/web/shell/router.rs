//! Chooses the page, and waits for the second half where that has it.

use chuhe_game::choices::Opponent;
use chuhe_links::Route;
use leptos::prelude::*;

use super::second_half::{self, Download};
use crate::app::App;
use crate::new_game;
use crate::play::{self, Session};
use crate::text::Text;
use crate::ui::{problem_page, waiting_page};

/// The page that the address names. A game at this device needs no more than the first download.
pub fn router(app: App) -> AnyView {
    let session = Session::get();
    let is_local = Memo::new(move |_| session.play.read().current().is_refereed_here());
    let page = move || match app.route.get() {
        Route::Play if is_local.get() => untrack(play::page),
        Route::New(query) if new_game::opponent(&query) != Some(Opponent::Friend) => {
            untrack(|| new_game::page(&query))
        }
        route => match second_half::fetch() {
            Download::Done(half) => (half.page)(route),
            Download::Failed => problem_page(Text::ProblemNotLoaded, Text::ProblemOffline.get()),
            Download::NotStarted | Download::Running => waiting_page(),
        },
    };
    page.into_any()
}
