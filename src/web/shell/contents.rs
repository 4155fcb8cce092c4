//! The second half's pages and sheets, by route and by name.

use chuhe_game::choices::Opponent;
use chuhe_links::Route;
use leptos::prelude::*;

use crate::app::{App, Sheet, SheetContent};
use crate::play::{self, Session};
use crate::text::Text;
use crate::ui::{fresh, problem_page};
use crate::{
    account, analysis, articles, books, editor, hall, learn, library, masters, new_game, remote,
    result, sets, settings, share,
};

pub fn start_remote_games() {
    remote::start();
    hall::start();
}

pub fn page(route: Route, result_slot: fn(App) -> AnyView) -> AnyView {
    start_remote_games();
    // A page is built once for its route. What it reads meanwhile must not build it again.
    fresh(untrack(|| match route {
        // The first half has a game at this device, and starts the usual ones.
        Route::Play => remote::page(result_slot(App::get())),
        Route::New(query) => new_game::page(&query),
        Route::Remote(kind, code) => remote::link_page(kind, &code),
        Route::Hall(path) => hall::page(&path),
        Route::Room(code) => hall::link_page(&code),
        Route::Analysis(query) => analysis::page(&query),
        Route::Review(query) => analysis::review_page(&query),
        Route::Retry(path, query) => learn::retry_page(&path, &query),
        Route::Guess(path, query) => learn::guess_page(&path, &query),
        Route::Editor(query) => editor::page(&query),
        Route::Library => library::page(),
        Route::Folder(query) => library::folder_page(&query),
        Route::File => library::file_page(),
        Route::Books(path, query) => books::page(&path, &query),
        Route::Masters(path, query) => masters::page(&path, &query),
        Route::Account(part, query) => account::page(&part, &query),
        Route::Learn => learn::page(),
        Route::Course(id) => learn::course_page(&id),
        Route::Lesson(path) => learn::lesson_page(&path),
        Route::Puzzles(path, query) => learn::puzzles_page(&path, &query),
        Route::Due(path, query) => learn::due_page(&path, &query),
        Route::Stages(path, query) => learn::stages_page(&path, &query),
        Route::Trainer(path) => learn::trainer_page(&path),
        Route::Rush(path) => learn::rush_page(&path),
        Route::Set(path) => sets::page(&path),
        Route::Rules => articles::page("rules", Text::RulesTitle),
        Route::About => articles::page("about", Text::AboutTitle),
        Route::Unknown => problem_page(Text::LinkTitle, Text::LinkUnknown.get()),
    }))
}

pub fn sheet(sheet: &Sheet) -> SheetContent {
    let is_local = Session::get().play.read_untracked().current().is_refereed_here();
    let (title, body) = untrack(|| match sheet {
        Sheet::NewGame(from) => new_game::sheet(from.as_deref().cloned(), None),
        Sheet::NewGameWithFriend => new_game::sheet(None, Some(Opponent::Friend)),
        Sheet::GameMenu if is_local => play::menu_sheet(),
        Sheet::GameMenu => remote::menu_sheet(hall::block_item()),
        // The game's page shows it.
        Sheet::Result => (String::new(), ().into_any()),
        Sheet::Warning => play::warning_sheet(),
        Sheet::Settings => settings::sheet(),
        Sheet::FileAsText { name, text } => share::as_text_sheet(name, text),
        Sheet::Own(build) => build(),
    });
    (title, fresh(body))
}

pub fn result_panel() -> AnyView {
    let play = Session::get().play;
    // Another tab may take the last move back, and a remote game's result may be put right.
    let outcome = Memo::new(move |_| play.read().current().outcome());
    let panel = move || {
        outcome.get()?;
        let is_local = play.read_untracked().current().is_refereed_here();
        Some(fresh(untrack(if is_local { result::local_panel } else { remote::result_panel })))
    };
    panel.into_any()
}
