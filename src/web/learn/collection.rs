//! `#/puzzles/collection`: the positions of a list in the library, as puzzles.

use chuhe_links::Query;
use chuhe_storage::store::Store;
use chuhe_study::puzzles::{Puzzle, PuzzleCollection};
use leptos::prelude::*;

use super::solve::solve;
use crate::app::App;
use crate::browser::navigation;
use crate::text::Text;
use crate::words;

fn collection(app: App) -> StoredValue<PuzzleCollection> {
    app.lasting(StoredValue::default)
}

fn address(place: usize) -> String {
    format!("#/puzzles/collection?from={place}")
}

/// Takes up the library's records in their compact forms, and gives the address to begin at.
pub fn practise(records: Vec<String>) -> Option<String> {
    let app = App::get();
    let (puzzles, progress) = (PuzzleCollection(records), app.read(Store::single_or_default));
    let place = puzzles.first_to_solve(&progress);
    collection(app).set_value(puzzles);
    place.map(address)
}

pub fn page(query: &Query) -> AnyView {
    let collection = collection(App::get()).read_value();
    let from = query.get("from").and_then(|from| from.parse().ok()).unwrap_or_default();
    let Some((place, puzzle, headers)) = collection.puzzles_from(from).next() else {
        // It is finished, or a reload has closed it.
        navigation::replace("#/library/file");
        return ().into_any();
    };
    let title = words::facts(&headers).into_iter().next().unwrap_or_default();
    let name = Text::PuzzleNumber.with(&[&format!("{} / {}", place + 1, collection.0.len())]);
    let go_on = Callback::new(move |()| navigation::replace(&address(place + 1)));
    solve(Puzzle { title: title.clone(), ..puzzle }, title, name, String::new(), go_on)
}
