//! Fetches the puzzles when a page first needs them.

use std::rc::Rc;
use std::sync::OnceLock;

use chuhe_study::puzzles::{PlayerNames, Puzzle, PuzzleSet, PuzzleSource, PuzzleTitles};
use leptos::prelude::*;

use super::puzzle_pack::PuzzlePack;
use crate::text::{Text, language};
use crate::ui::with_files;

static SET: OnceLock<PuzzleSet> = OnceLock::new();
static TITLES: OnceLock<PuzzleTitles> = OnceLock::new();
static PLAYERS: OnceLock<PlayerNames> = OnceLock::new();

/// The page that is made of the puzzles at hand, which are at least those of the core. It fetches no pack.
pub fn with_starter(page: impl Fn(&'static PuzzleSet) -> AnyView + Send + 'static) -> AnyView {
    let read = move |files: &[Rc<str>]| {
        if SET.get().is_none() {
            SET.set(PuzzleSet::read_starter(&files[0])?).ok();
        }
        TITLES.get_or_init(|| PuzzleTitles(files[1].to_string()));
        PLAYERS.get_or_init(|| PlayerNames(files[2].to_string()));
        SET.get().map(&page)
    };
    let paths = ["starter.txt", "titles.tsv", "players.tsv"].map(|it| format!("puzzles/{it}"));
    with_files(paths.into(), Box::new(read))
}

/// The same while the pack is fetched, once the file for `#/puzzles/PATH` has come or cannot be had.
/// `page` gives nothing if the puzzles at hand will not do.
pub fn with_puzzles(
    path: &str,
    page: impl Fn(&'static PuzzleSet) -> Option<AnyView> + Clone + Send + 'static,
) -> AnyView {
    let path = path.to_owned();
    with_starter(move |set| PuzzlePack::get().page(set, set.awaited_file(&path), page.clone()))
}

/// The game that a puzzle comes from, in the player's language, once the puzzles have come.
pub fn game_name(source: &PuzzleSource) -> String {
    let players = source.players.each_ref().map(|name| PLAYERS.get()?.translate(name, language()));
    let name = match (players, source.was_played) {
        ([Some(red), Some(black)], true) => Text::PuzzleFromGame.with(&[red, black, source.year()]),
        ([Some(red), Some(black)], false) => {
            Text::PuzzleFromVariation.with(&[red, black, source.year()])
        }
        (_, true) => Text::PuzzleFromSomeGame.with(&[source.year()]),
        (_, false) => Text::PuzzleFromSomeVariation.with(&[source.year()]),
    };
    name.trim_end_matches([' ', '·']).into()
}

/// A puzzle's title in the player's language, once the puzzles have come.
pub fn title(puzzle: &Puzzle) -> String {
    let title = TITLES.get().map(|titles| titles.translate(&puzzle.title, language()));
    match title.unwrap_or_default() {
        title if title.is_empty() || puzzle.start().setup().misplaced_soldiers().is_empty() => {
            title
        }
        title => title + " · " + &Text::PuzzleFantasy.get(),
    }
}
