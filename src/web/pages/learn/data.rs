//! Fetches the puzzles and the lessons when a page first needs them.

use std::sync::OnceLock;

use chuhe_model::Named;
use chuhe_model::lessons::{self, Lesson};
use chuhe_model::puzzles::PuzzleSet;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::browser::fetch_text;
use crate::parts::{problem_page, waiting_page};
use crate::text::{Text, language};

static PUZZLES: OnceLock<PuzzleSet> = OnceLock::new();

type Page<T> = Box<dyn Fn(T) -> AnyView + Send>;
type Reader = Box<dyn Fn(&str, &str) -> Option<AnyView> + Send>;

/// The page that two files make, once both have come.
fn with_files(paths: [String; 2], read: Reader) -> AnyView {
    let (files, arrive) = signal(None::<Option<(String, String)>>);
    spawn_local(async move {
        let first = fetch_text(&paths[0]).await;
        arrive.try_set(Some(first.zip(fetch_text(&paths[1]).await)));
    });
    (move || match files.get() {
        None => waiting_page(),
        Some(files) => untrack(|| files.and_then(|(first, second)| read(&first, &second)))
            .unwrap_or_else(|| problem_page(Text::ProblemNotLoaded, Text::ProblemOffline.get())),
    })
    .into_any()
}

pub fn with_puzzles(page: Page<&'static PuzzleSet>) -> AnyView {
    if let Some(set) = PUZZLES.get() {
        return page(set);
    }
    let read = move |generated: &str, classics: &str| {
        let set = PuzzleSet::read(generated, classics)?;
        Some(page(PUZZLES.get_or_init(|| set)))
    };
    with_files(["puzzles/generated.txt".into(), "puzzles/classics.txt".into()], Box::new(read))
}

pub fn with_lessons(page: Page<Vec<Lesson>>) -> AnyView {
    let paths = ["lessons/steps.json".into(), format!("lessons/{}.json", language().name())];
    with_files(paths, Box::new(move |steps, words| lessons::read(steps, words).map(&page)))
}
