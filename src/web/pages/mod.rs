//! A page for each route.

mod account;
pub mod analysis;
mod article;
pub mod editor;
mod fetched;
mod learn;
pub mod library;
pub mod new_game;
pub mod play;

use leptos::prelude::*;

use crate::parts::{fresh, problem_page};
use crate::remote;
use crate::route::Route;
use crate::text::Text;

pub fn page(route: Route) -> AnyView {
    // A page is built once for its route. What it reads meanwhile must not build it again.
    fresh(untrack(|| match route {
        Route::Play => play::page(),
        // Every other new game is started by the page's first half.
        Route::New(query) => remote::invitation_page(&query),
        Route::Link(kind, code) => remote::link_page(kind, &code),
        Route::Analysis(query) => analysis::page(&query),
        Route::Review(query) => analysis::review_page(&query),
        Route::Retry(path, query) => learn::retry::page(&path, &query),
        Route::Guess(path, query) => learn::guess::page(&path, &query),
        Route::Editor(query) => editor::page(&query),
        Route::Library => library::page(false),
        Route::File => library::page(true),
        Route::Account(part, query) => account::page(&part, &query),
        Route::Learn => learn::page(),
        Route::Lesson(id) => learn::lesson::page(id),
        Route::Puzzles(path, query) => learn::puzzle::page(path, query),
        Route::Rules => article::page("rules", Text::RulesTitle),
        Route::About => article::page("about", Text::AboutTitle),
        Route::Unknown => problem_page(Text::LinkTitle, Text::LinkUnknown.get()),
    }))
}
