//! `#/library`, the stored games, and `#/library/file`, the games of the file that is open.

mod entry_sheet;
mod game_list;
mod notices;
mod rows;
mod tools;

use chuhe_storage::library::{self, Library};
use leptos::prelude::*;

use crate::analysis::FileImport;
use crate::app::App;
use crate::browser::{navigation, now, random};
use crate::share::Export;
use crate::text::Text;
use crate::ui::{Button, icon};
use crate::{account, learn, remote, sets, words};
use game_list::GameList;
use notices::LibraryNotice;

fn save_all(app: App, import: FileImport, records: Vec<String>) -> LibraryNotice {
    let count = records.len();
    let saved = app.write(|store| library::save_all(store, records, now(), &random));
    import.find_twins();
    LibraryNotice::Saved(saved, count)
}

fn room(app: App) -> AnyView {
    let room = Memo::new(move |_| {
        app.stored.track();
        app.read(|store| store.room())
    });
    let quota = app.read(|store| store.quota());
    let words = move || {
        let tenths = room.get() / 100_000;
        Text::LibraryRoom.with(&[&(tenths / 10).to_string(), &(tenths % 10).to_string()])
    };
    view! {
        <label class="room">
            <progress max=quota.to_string() value=move || (quota - room.get()).to_string()></progress>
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

/// `#/library`.
pub fn page() -> AnyView {
    list_page(false)
}

/// `#/library/file`.
pub fn file_page() -> AnyView {
    list_page(true)
}

fn list_page(is_file: bool) -> AnyView {
    let (app, import, notice) = (App::get(), FileImport::get(), notices::notice());
    if is_file && import.game_count() == 0 {
        navigation::replace("#/library");
        return ().into_any();
    }
    import.take_drops();
    notice.set(None);
    let library = Memo::new(move |_| {
        app.stored.track();
        rows::findable(if is_file {
            Library { entries: import.listed(), unreadable: Vec::new() }
        } else {
            app.read(|store| Library::read(store, words::describe))
        })
    });
    let games = GameList::new(is_file.then_some(import), library);
    let title = move || if is_file { import.file_name() } else { Text::LibraryTitle.get() };
    let found = move || games.found_records(app);
    let export = move || Export::of_many(untrack(title), found()).open(app);
    let is_empty = Memo::new(move |_| games.count() == 0);
    let bulk = move |icon, label| Button::action(icon, label).when(move || games.any_found());
    let save = move || notice.set(Some(save_all(app, import, found())));
    let practise = move || match learn::practise(found()) {
        Some(address) => navigation::go(&address),
        None => notice.set(Some(LibraryNotice::NothingToPractise)),
    };
    view! {
        <main class="page library">
            {tools::tools(import)}
            {notices::reading(import)}
            {move || notices::open_file(import).filter(|_| !is_file)}
            {move || notices::storage(app, library)}
            {(!is_file).then(remote::list)}
            {account::reminder()}
            <div class="list-title">
                {is_file.then(|| Button::icon("arrow-left", Text::LibraryTitle).on(|| navigation::go("#/library")))}
                <div><h1>{title}</h1>{(!is_file).then(|| room(app))}</div>
                {is_file.then(|| bulk("bookmark-plus", Text::LibrarySaveAll).on(save))}
                {bulk("lightbulb", Text::PuzzlePractise).on(practise)}
                {bulk("qr-code", Text::SetMake).on(move || sets::hand_out(app, String::new(), found()))}
                {bulk("download", Text::Export).on(export)}
            </div>
            {move || if is_empty.get() { empty_state() } else { untrack(|| rows::rows(app, games)) }}
            <div class="toast">{move || notices::toast(app, notice)}</div>
        </main>
    }
    .into_any()
}
