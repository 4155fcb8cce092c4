//! The rule in one line, until the first move of a player's first game of jieqi.

use chuhe_storage::experience::has_played_jieqi;
use leptos::prelude::*;

use crate::app::App;
use crate::play::Session;
use crate::text::Text;

pub fn welcome() -> AnyView {
    let (app, session) = (App::get(), Session::get());
    let is_to_begin = Memo::new(move |_| {
        let play = session.play.read();
        let current = play.current();
        let has_moved =
            current.game().plies().iter().any(|ply| current.seats[ply.piece.side].is_here());
        current.awaits_player() && !has_moved
    });
    let line = move || {
        let is_first = || !app.read(|store| has_played_jieqi(store, &session.id.read()));
        (is_to_begin.get() && is_first()).then(|| {
            view! {
                <p class="offer welcome">
                    <span>{Text::JieqiWelcome.get()}</span>
                    <a href="#/courses/jieqi">{Text::JieqiLessons.get()}</a>
                </p>
            }
        })
    };
    line.into_any()
}
