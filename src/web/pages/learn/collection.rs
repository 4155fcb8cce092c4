//! `#/puzzles/collection`: the positions of a list in the library, as puzzles.

use chuhe_model::puzzles::{Grade, Progress, Puzzle};
use chuhe_records::Record;
use leptos::prelude::*;

use super::puzzle;
use crate::app::App;
use crate::route::{self, Query};
use crate::text::Text;
use crate::words;

/// The compact forms of the records that are being practised.
#[derive(Clone, Copy)]
struct Collection(StoredValue<Vec<String>>);

impl Collection {
    fn get() -> Collection {
        App::get().lasting(|| Collection(StoredValue::default()))
    }

    /// The first puzzle from that place on which suits, with its place.
    fn find(self, from: usize, suits: &dyn Fn(&Puzzle) -> bool) -> Option<(usize, Puzzle)> {
        self.0.read_value().iter().enumerate().skip(from).find_map(|(place, compact)| {
            let record = Record::from_compact(compact).ok()?;
            let title = words::facts(&record.headers).into_iter().next().unwrap_or_default();
            Some((place, Puzzle::of_record(&record, &title).filter(suits)?))
        })
    }
}

fn address(place: usize) -> String {
    format!("#/puzzles/collection?from={place}")
}

/// Takes up the library's records, and gives the address of the first position that is not solved
/// yet, or else of the first of all.
pub fn practise(app: App) -> impl Fn(Vec<String>) -> Option<String> {
    let collection = Collection::get();
    move |records| {
        collection.0.set_value(records);
        let progress = app.read(Progress::of);
        let unsolved =
            collection.find(0, &|puzzle| progress.grade(puzzle.key()) != Some(Grade::Solved));
        unsolved.or_else(|| collection.find(0, &|_| true)).map(|(place, _)| address(place))
    }
}

pub fn page(query: &Query) -> AnyView {
    let collection = Collection::get();
    let count = collection.0.read_value().len();
    let from = query.get("from").and_then(|from| from.parse().ok()).unwrap_or_default();
    match collection.find(from, &|_| true) {
        Some((place, puzzle)) => {
            let go_on = Callback::new(move |()| route::replace(&address(place + 1)));
            let name = Text::PuzzleNumber.with(&[&format!("{} / {count}", place + 1)]);
            let title = puzzle.title.clone();
            puzzle::solve(puzzle, title, name, String::new(), go_on)
        }
        // It is finished, or a reload has closed it.
        None => {
            route::replace("#/library/file");
            ().into_any()
        }
    }
}
