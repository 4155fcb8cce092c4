//! `#/library`, the stored games with their folders, and `#/library/file`, the games of the file that is open.

mod entry_sheet;
mod folders;
mod game_list;
mod notices;
mod rows;
mod selection;
mod tools;

use chuhe_links::Query;
use chuhe_storage::library::Library;
use leptos::prelude::*;

use crate::analysis::{AnalysisHandle, FileImport, with_opened_file};
use crate::app::{App, Sheet};
use crate::browser::navigation;
use crate::library_parts::{LibraryPart, library_parts};
use crate::share::Export;
use crate::text::Text;
use crate::ui::{Button, icon};
use crate::{account, learn, remote, sets, words};
use game_list::GameList;
use notices::LibraryNotice;

/// The meter, once more than half the room is taken.
fn room(app: App) -> AnyView {
    let room = Memo::new(move |_| {
        app.stored.track();
        app.read(|store| (store.room(), store.room_in_games()))
    });
    let quota = app.read(|store| store.quota());
    (move || {
        let (room, games) = Some(room.get()).filter(|&(room, _)| room < quota / 2)?;
        let words =
            if games > 1 { Text::LibraryRoom.with_number(games) } else { Text::LibraryFull.get() };
        Some(view! {
            <label class="room">
                <progress max=quota.to_string() value=(quota - room).to_string()></progress>
                {words}
            </label>
        })
    })
    .into_any()
}

fn empty_state(is_folder: bool) -> AnyView {
    let (emblem, text, label, href) = match is_folder {
        true => ("folder", Text::FolderEmpty, Text::LibraryTitle, "#/library"),
        false => ("book-open", Text::LibraryEmpty, Text::LibraryPlay, "#/"),
    };
    view! {
        <div class="empty-state">
            {icon(emblem)}
            <p>{text.get()}</p>
            <a class="button primary" href=href>{label.get()}</a>
        </div>
    }
    .into_any()
}

/// `#/library`.
pub fn page() -> AnyView {
    list_page(None, None)
}

/// `#/library/folder`.
pub fn folder_page(query: &Query) -> AnyView {
    list_page(None, Some(query.get("name").unwrap_or_default()))
}

/// `#/library/file`.
pub fn file_page() -> AnyView {
    with_opened_file(|| list_page(Some(FileImport::get()), None))
}

fn title_row(app: App, games: GameList, folder: Option<String>) -> AnyView {
    let found = move || games.found_records(app);
    // These act on all that is found, which would mislead beside a selection.
    let bulk = move |icon, label| {
        Button::action(icon, label).when(move || games.any_found() && games.selected().is_none())
    };
    let save = move |import| {
        bulk("bookmark-plus", Text::LibrarySaveAll)
            .on(move || notices::save_all(app, import, found()))
    };
    let practise = move || match learn::practise(found()) {
        Some(address) => navigation::go(&address),
        None if games.has_found_jieqi() => {
            notices::notice(app).set(Some(LibraryNotice::JieqiNotPractised))
        }
        None => notices::notice(app).set(Some(LibraryNotice::NothingToPractise)),
    };
    let export = move || Export::of_many(untrack(|| games.title()), found()).open(app);
    let has_games = Memo::new(move |_| games.count() > 0);
    let actions = move || {
        view! {
            {games.file.map(save)}
            {bulk("lightbulb", Text::PuzzlePractise).on(practise)}
            {bulk("qr-code", Text::SetMake).on(move || sets::hand_out(app, games.folder_name(), found()))}
            {bulk("download", Text::Export).on(export)}
        }
        .into_any()
    };
    let is_whole = games.file.is_none() && folder.is_none();
    let edit = folder.map(|name| {
        Button::icon("pencil", Text::FolderEdit)
            .opens(Sheet::of(move || folders::edit_sheet(games, &name)))
    });
    view! {
        <div class="list-title">
            {games.file.map(|_| Button::icon("arrow-left", Text::LibraryTitle).on(|| navigation::go("#/library")))}
            {edit}
            <div><h1>{move || games.title()}</h1>{is_whole.then(|| room(app))}</div>
            {move || has_games.get().then(actions)}
        </div>
    }
    .into_any()
}

fn list_page(file: Option<FileImport>, folder: Option<String>) -> AnyView {
    let (app, import) = (App::get(), FileImport::get());
    let library = Memo::new(move |_| {
        app.stored.track();
        let mut library = match file {
            Some(file) => Library::of(file.listed()),
            None => app.read(|store| Library::read(store, words::describe)),
        };
        library.label(rows::facts);
        library
    });
    let is_gone = |name: &str| !library.read_untracked().folders().contains_key(name);
    if file.is_some_and(|file| file.game_count() == 0) || folder.as_deref().is_some_and(is_gone) {
        navigation::replace("#/library");
        return ().into_any();
    }
    import.take_drops();
    AnalysisHandle::get().list.set_value(folder.as_deref().map(folders::address));
    notices::clear_on_leaving(app);
    let (notice, is_folder) = (notices::notice(app), folder.is_some());
    let is_whole = file.is_none() && !is_folder;
    let games = GameList::new(file, library, folder.clone());
    let is_empty = Memo::new(move |_| games.count() == 0);
    let has_folders = Memo::new(move |_| {
        file.is_none() && (games.count() > 1 || !library.read().folders().is_empty())
    });
    let is_selecting = Memo::new(move |_| games.selected().is_some());
    let foot = move || match is_selecting.get() {
        true => Some(untrack(|| selection::bar(games))),
        false => notices::toast(app, notice),
    };
    view! {
        <main class="page library">
            {file.is_none().then(|| vec![library_parts(LibraryPart::Mine), tools::tools(import)])}
            {notices::reading(import)}
            {move || if file.is_some() { notices::unkept_file(import) } else { notices::open_file(import) }}
            {move || notices::storage(app, library)}
            {is_whole.then(remote::list)}
            {account::reminder()}
            {title_row(app, games, folder)}
            {move || has_folders.get().then(|| untrack(|| folders::chips(games)))}
            {move || if is_empty.get() { empty_state(is_folder) } else { untrack(|| rows::rows(app, games)) }}
            <div class="toast">{foot}</div>
        </main>
    }
    .into_any()
}
