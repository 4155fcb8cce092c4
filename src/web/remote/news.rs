//! Watches the remote games for what the player must hear of, whichever page is open.

use chuhe_game::Match;
use chuhe_links::Route;
use chuhe_remote::{GameNews, RemoteGame, Tidings};
use leptos::prelude::*;

use super::announce::announce;
use super::dispatcher::Remote;
use super::{notify, status};
use crate::app::App;
use crate::text::Text;

fn words(news: GameNews, shown: &Match) -> String {
    let friend = status::friend(shown);
    match news {
        GameNews::YourMove if shown.game().plies().is_empty() => Text::RemoteNewsFirstMove,
        GameNews::YourMove => Text::RemoteNewsMove,
        GameNews::Ended(outcome) => match outcome.winner() {
            None => Text::RemoteNewsDrawn,
            winner if winner == shown.own_side() => Text::RemoteNewsWon,
            Some(_) => Text::RemoteNewsLost,
        },
        GameNews::CalledOff => Text::RemoteNewsCalledOff,
        GameNews::Asked(offer) => status::asked(offer),
        GameNews::Reopened => Text::RemoteReopened,
        GameNews::SeatRequested => {
            return Text::RemoteAskedSeat.with(&[&Text::RemoteSomebody.get()]);
        }
    }
    .with(&[&friend])
}

fn tell(remote: Remote, Tidings { id, news, .. }: Tidings) {
    let game = remote.with(|games| games.get(&id).map(RemoteGame::to_match));
    let Some(shown) = game else { return };
    let is_elsewhere = id != remote.session.id.get() || remote.app.route.get() != Route::Play;
    let (text, open) = (words(news, &shown), move || remote.session.resume(&id));
    // A dot on a tab is enough for a move, unless a clock runs out of sight.
    if news != GameNews::YourMove || is_elsewhere && shown.is_clock_running() {
        announce(remote.app, text, open);
    } else {
        notify::show(&text, open);
    }
}

#[derive(Clone)]
struct Following;

/// Starts the watch, unless it is on.
pub fn follow() {
    App::get().lasting(|| {
        let remote = Remote::get();
        let tidings: Memo<Vec<_>> = Memo::new(move |_| {
            // The first news may come before the catalogue, and waits for a later tick.
            let has_words = !Text::RemoteOpen.get().is_empty();
            remote.with(|games| {
                games.iter().filter(|_| has_words).filter_map(RemoteGame::tidings).collect()
            })
        });
        Effect::new(move |told: Option<Vec<Tidings>>| {
            let (all, told) = (tidings.get(), told.unwrap_or_default());
            for new in all.iter().filter(|new| !told.contains(new)) {
                untrack(|| tell(remote, new.clone()));
            }
            all
        });
        Following
    });
}
