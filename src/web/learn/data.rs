//! Fetches the puzzles when a page first needs them.

use std::rc::Rc;
use std::sync::OnceLock;

use chuhe_study::puzzles::{Puzzle, PuzzleSet, PuzzleTitles};
use leptos::prelude::*;

use crate::app::App;
use crate::packs::{Pack, PackContents, PackFallback};
use crate::text::{Text, language};
use crate::ui::with_files;

static STARTER: OnceLock<PuzzleSet> = OnceLock::new();
static WHOLE: OnceLock<PuzzleSet> = OnceLock::new();
static TITLES: OnceLock<PuzzleTitles> = OnceLock::new();

#[derive(Clone, Copy)]
struct PuzzlePack(Pack);

fn read_once(
    cell: &'static OnceLock<PuzzleSet>,
    read: impl FnOnce() -> Option<PuzzleSet>,
) -> Option<&'static PuzzleSet> {
    cell.get().or_else(|| read().map(|set| cell.get_or_init(|| set)))
}

fn whole_set(contents: &PackContents) -> Option<&'static PuzzleSet> {
    let text = |name: &str| str::from_utf8(contents.get(name)?).ok();
    read_once(&WHOLE, || PuzzleSet::read(text("generated.txt")?, text("classics.txt")?))
}

/// The page that is made of all the puzzles, or of the starter set while the rest cannot be had.
/// `page` gives nothing if the starter set will not do.
pub fn with_puzzles(
    page: impl Fn(&'static PuzzleSet) -> Option<AnyView> + Clone + Send + 'static,
) -> AnyView {
    let PuzzlePack(pack) = App::get().lasting(|| PuzzlePack(Pack::new("puzzles")));
    let read = move |files: &[Rc<str>]| {
        let starter = read_once(&STARTER, || PuzzleSet::read_starter(&files[0]))?;
        TITLES.get_or_init(|| PuzzleTitles(files[1].to_string()));
        let (with_whole, with_starter) = (page.clone(), page.clone());
        let fallback = PackFallback {
            page: Box::new(move || with_starter(starter)),
            missing: Text::PuzzleNotHere,
            instead: (Text::PuzzleSolveHere, "#/puzzles"),
        };
        Some(pack.page(move |contents| with_whole(whole_set(contents)?), fallback))
    };
    with_files(vec!["puzzles/starter.txt".into(), "puzzles/titles.tsv".into()], Box::new(read))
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
