//! `#/library`, the stored games, and `#/library/file`, the games of the file that is open.

mod list;
mod notices;
mod shelf;
mod tools;

use chuhe_model::saved::{Entry, Library, RecordKeeper};
use chuhe_model::store::QUOTA;
use leptos::prelude::*;

pub use notices::{Notice, export_stray};

use crate::app::App;
use crate::browser::{now, random};
use crate::opener::Opener;
use crate::parts::{Button, icon};
use crate::sheets::{Export, RecordSheet};
use crate::text::Text;
use crate::words;
use crate::{remote, route};
use shelf::Shelf;

/// What the two lists remember while the player is away at the board.
#[derive(Clone, Copy)]
pub struct Memory {
    /// What was last done to the library.
    pub notice: RwSignal<Option<Notice>>,
    place: StoredValue<list::Place>,
}

impl Memory {
    /// The handle, from within a component.
    pub fn get() -> Memory {
        App::get().lasting(|| Memory { notice: RwSignal::new(None), place: StoredValue::default() })
    }
}

fn compacts(app: App, entries: &[&Entry]) -> Vec<String> {
    entries.iter().filter_map(|entry| app.read(|store| entry.compact(store))).collect()
}

fn save_all(app: App, opener: Opener, records: Vec<String>) -> Notice {
    let count = records.len();
    let saved = app.write(|store| RecordKeeper::save_all(store, records, now(), &random));
    opener.find_twins();
    Notice::Saved(saved, count)
}

fn room(app: App) -> AnyView {
    let room = Memo::new(move |_| {
        app.stored.track();
        app.read(|store| store.room())
    });
    let words = move || {
        let tenths = room.get() / 100_000;
        Text::LibraryRoom.with(&[&(tenths / 10).to_string(), &(tenths % 10).to_string()])
    };
    view! {
        <label class="room">
            <progress max=QUOTA.to_string() value=move || (QUOTA - room.get()).to_string()></progress>
            {words}
        </label>
    }
    .into_any()
}

fn empty_state() -> AnyView {
    view! {
        <div class="empty-state">
            {icon("book-open")}
            <p>{Text::LibraryEmpty.get()}</p>
            <a class="button primary" href="#/">{Text::LibraryPlay.get()}</a>
        </div>
    }
    .into_any()
}

pub fn page(is_file: bool) -> AnyView {
    let (app, opener, memory) = (App::get(), Opener::get(), Memory::get());
    if is_file && opener.opened.read().entries.is_empty() {
        route::replace("#/library");
        return ().into_any();
    }
    opener.take_drops();
    memory.notice.set(None);
    let library = Memo::new(move |_| {
        app.stored.track();
        list::findable(if is_file {
            Library { entries: opener.listed(), strays: Vec::new() }
        } else {
            app.read(|store| Library::read(store, words::describe))
        })
    });
    let shelf = Shelf::new(is_file.then_some(opener), library);
    let title =
        move || if is_file { opener.opened.read().name.clone() } else { Text::LibraryTitle.get() };
    let found = move || untrack(|| shelf.with_found(&|entries| compacts(app, entries)));
    let export =
        move || RecordSheet::Export(Box::new(Export::of_many(untrack(title), found()))).open(app);
    let is_empty = Memo::new(move |_| shelf.count() == 0);
    let bulk = move |icon, label| Button::action(icon, label).when(move || shelf.any_found());
    let save = move || memory.notice.set(Some(save_all(app, opener, found())));
    let begin = super::learn::collection::practise(app);
    let practise = move || match begin(found()) {
        Some(address) => route::go(&address),
        None => memory.notice.set(Some(Notice::NothingToPractise)),
    };
    view! {
        <main class="page library">
            {tools::tools(app, opener)}
            {notices::reading(opener)}
            {move || notices::open_file(opener).filter(|_| !is_file)}
            {move || notices::storage(app, library)}
            {(!is_file).then(remote::list)}
            {super::account::reminder()}
            <div class="list-title">
                {is_file.then(|| Button::icon("arrow-left", Text::LibraryTitle).on(|| route::go("#/library")))}
                <div><h1>{title}</h1>{(!is_file).then(|| room(app))}</div>
                {is_file.then(|| bulk("bookmark-plus", Text::LibrarySaveAll).on(save))}
                {bulk("lightbulb", Text::PuzzlePractise).on(practise)}
                {bulk("download", Text::Export).on(export)}
            </div>
            {move || if is_empty.get() { empty_state() } else { untrack(|| list::list(app, shelf)) }}
            <div class="toast">{move || notices::toast(app, memory)}</div>
        </main>
    }
    .into_any()
}
