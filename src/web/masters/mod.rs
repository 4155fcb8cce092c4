//! `#/masters`: the site's collection of games, its players and its openings.

mod archive;
mod chips;
mod figures;
mod frame;
mod front;
mod game_list;
mod openings;
mod player;
mod search;

use chuhe_links::Query;
use chuhe_masters::pack::PART_GAMES;
use chuhe_masters::{MastersAnswer, MastersQuestion};
use leptos::prelude::*;

pub use figures::{result_bar, score};
pub use game_list::games_reaching;

use crate::browser::navigation;
use crate::packs;
use crate::text::Text;
use crate::ui::{dead_end, problem_page};
use archive::MasterGames;

/// Whether this site has any.
pub fn has_games() -> bool {
    packs::has(archive::PACK)
}

/// The page at that path under `#/masters`.
pub fn page(path: &str, query: &Query) -> AnyView {
    if !has_games() {
        return dead_end(
            Text::MastersTitle,
            Text::MastersAbsent.get(),
            Text::TabLibrary,
            "#/library",
        );
    }
    let unknown = || problem_page(Text::LinkTitle, Text::LinkUnknown.get());
    match path.split_once('/').unwrap_or((path, "")) {
        ("", _) => search::page(query),
        ("player", "") => player::page(query.get("name").unwrap_or_default()),
        ("openings", "") => openings::list_page(),
        ("openings", code) => openings::page(code.into()),
        ("guess", "") => front::guess_page(),
        ("game", place) => place.parse().map_or_else(|_| unknown(), game_page),
        _ => unknown(),
    }
}

/// A game that was tapped before its moves had come. It gives way to the analysis board.
fn game_page(place: usize) -> AnyView {
    MasterGames::get().hurry(place / PART_GAMES);
    frame::answered_page(MastersQuestion::Game(place), |answer| {
        let MastersAnswer::Game(row) = answer else { return None };
        if let Some((address, _)) = row.opened {
            navigation::replace(&address);
        }
        Some(frame::loading_page())
    })
}
