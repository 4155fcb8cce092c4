//! Fetches the puzzles and the lessons when a page first needs them.

use std::rc::Rc;
use std::sync::OnceLock;

use chuhe_model::Named;
use chuhe_model::lessons::{self, Lesson};
use chuhe_model::puzzles::{Puzzle, PuzzleSet, Titles};
use leptos::prelude::*;

use crate::pages::fetched::with_files;
use crate::text::{Text, language};

static PUZZLES: OnceLock<PuzzleSet> = OnceLock::new();
static TITLES: OnceLock<Titles> = OnceLock::new();

type Page<T> = Box<dyn Fn(T) -> AnyView + Send>;

pub fn with_puzzles(page: Page<&'static PuzzleSet>) -> AnyView {
    if let Some(set) = PUZZLES.get() {
        return page(set);
    }
    let read = move |files: &[Rc<str>]| {
        let set = PuzzleSet::read(&files[0], &files[1])?;
        TITLES.get_or_init(|| Titles(files[2].to_string()));
        Some(page(PUZZLES.get_or_init(|| set)))
    };
    let paths = ["puzzles/generated.txt", "puzzles/classics.txt", "puzzles/titles.tsv"];
    with_files(paths.map(String::from).into(), Box::new(read))
}

/// A puzzle's title in the player's language, once the puzzles have come.
pub fn title(puzzle: &Puzzle) -> String {
    let title = TITLES.get().map(|titles| titles.translate(&puzzle.title, language()));
    match title.unwrap_or_default() {
        title if title.is_empty() || puzzle.start().setup().stray_soldiers().is_empty() => title,
        title => title + " · " + &Text::PuzzleFantasy.get(),
    }
}

pub fn with_lessons(page: Page<Vec<Lesson>>) -> AnyView {
    let paths = vec!["lessons/steps.json".into(), format!("lessons/{}.json", language().name())];
    with_files(paths, Box::new(move |files| lessons::read(&files[0], &files[1]).map(&page)))
}
