//! A game as a file. It is in the first download, so that one that cannot be stored can always be saved.

use chuhe_game::Match;
use chuhe_rules::BySide;
use leptos::prelude::*;

use super::session::Session;
use crate::words;

/// A game as PGN, with its players named as the page names them.
pub fn pgn(played: &Match) -> String {
    chuhe_game::pgn::write(played, &BySide::from_fn(|side| words::seat(&played.seats, side)))
}

/// Offers the game in progress as a file.
pub fn download(session: Session) {
    let name = format!("chuhe-{}.pgn", session.id.get_untracked());
    session.app.offer_file(&name, &pgn(session.play.read_untracked().current()));
}
