//! Handing out the game in progress: as a file, a link or an animation.

use chuhe_game::Match;
use chuhe_records::{Header, Record};
use chuhe_rules::{BySide, Side};
use leptos::prelude::*;

use super::session::Session;
use crate::app::SheetContent;
use crate::share::{game_link_box, gif_button, record_url};
use crate::text::Text;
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

/// The sheet with its link.
pub fn share_sheet() -> SheetContent {
    let play = Session::get().play.read();
    let current = play.current();
    let mut record = Record::from(current.game());
    record.headers.set(Header::Red, &words::seat(&current.seats, Side::Red));
    record.headers.set(Header::Black, &words::seat(&current.seats, Side::Black));
    record.outcome = current.result();
    let url = record_url(&record, current.game());
    let gif = gif_button(record, current.game().clone(), current.bottom);
    (
        Text::Share.get(),
        view! { <p>{Text::ShareNote.get()}</p> {game_link_box(url)} {gif} }.into_any(),
    )
}
