//! Keeps the engine quiet for a remote game's sake, and shows the way back to that game.

use chuhe_links::Route;
use chuhe_uci::{Command, Setting};
use leptos::prelude::*;

use super::announce::announce;
use super::dispatcher::Remote;
use super::status;
use crate::browser::{self, now};
use crate::text::Text;

/// Whether a remote game bars that search. One that does is announced.
pub fn bars_engine(remote: Remote, commands: &[Command]) -> bool {
    // Only an opponent plays from the book.
    let is_opponent = commands.contains(&Command::SetOption(Setting::OwnBook(true)));
    let barring = |command: &Command| {
        let Command::Position(searched) = command else { return None };
        remote.with(|games| {
            let game = games.barring_engine(searched, is_opponent, now())?;
            Some((game.id().to_owned(), status::friend(&game.to_match())))
        })
    };
    let Some((id, friend)) = untrack(|| commands.iter().find_map(barring)) else { return false };
    // The engine's caller may be in the middle of changing a signal that this reads.
    browser::after(0, move || show_way(remote, id, &friend));
    true
}

fn show_way(remote: Remote, id: String, friend: &str) {
    let is_on_screen =
        id == remote.session.id.get_untracked() && remote.app.route.get_untracked() == Route::Play;
    // From a hidden tab it would become a notification, though nothing has happened.
    if !is_on_screen && !document().hidden() {
        let text = Text::RemoteUnfinished.with(&[friend]);
        announce(remote.app, text, move || remote.session.resume(&id));
    }
}
