//! `#/books`: the classical manuals, to read and to play out.

mod contents;
mod parts;
mod play_out;
mod reader;
mod shelf;

use std::sync::OnceLock;

use chuhe_links::Query;
use chuhe_study::books::{Aim, Book, BookPlace, Bookmarks};
use leptos::prelude::*;

use crate::app::App;
use crate::browser::{navigation, now};
use crate::packs::{self, Pack, PackContents, PackFallback};
use crate::text::Text;
use crate::ui::dead_end;
use crate::words;

#[derive(Clone, Copy)]
struct BookPack(Pack);

fn read_books(contents: &PackContents) -> Option<&'static [Book]> {
    static BOOKS: OnceLock<Vec<Book>> = OnceLock::new();
    let read = || contents.values().map(|file| Book::read(file)).collect::<Option<_>>();
    BOOKS.get().or_else(|| read().map(|books| BOOKS.get_or_init(|| books))).map(Vec::as_slice)
}

/// The player's bookmarks, as a reload would find them.
fn bookmarks(app: App) -> Bookmarks {
    app.read(|store| store.saved().single_or_default())
}

/// Changes them, and has `failure` say so if that cannot be stored.
fn change_bookmarks(
    app: App,
    failure: RwSignal<Option<String>>,
    change: impl FnOnce(&mut Bookmarks),
) {
    let stored = app.write(|store| {
        let (id, bookmarks) = store.single::<Bookmarks>();
        let mut bookmarks = bookmarks.unwrap_or_default();
        change(&mut bookmarks);
        store.write_if_room(&id, &bookmarks)
    });
    failure.set(stored.err().map(|_| Text::BookNotSaved.get()));
}

/// Puts the book's bookmark on that page, and gives what there is to say if it cannot be stored.
fn place_bookmark(app: App, book: &Book, page: usize) -> RwSignal<Option<String>> {
    let failure = RwSignal::default();
    change_bookmarks(app, failure, |bookmarks| bookmarks.place(&book.id, page, now()));
    failure
}

fn aim_in_words(aim: Aim) -> String {
    let text = if matches!(aim, Aim::Win(_)) { Text::BookToWin } else { Text::BookToHold };
    text.with(&[&words::side(aim.side())])
}

fn place_page(books: &'static [Book], path: &str) -> Option<AnyView> {
    match BookPlace::find(books, path)? {
        (book, BookPlace::Contents(chapter)) => Some(contents::page(book, chapter)),
        (book, BookPlace::Page(page)) => reader::page(book, page),
        (book, BookPlace::PlayOut(page, side)) => play_out::page(book, page, side),
    }
}

/// The shelf, or the place in a book that follows `#/books/`.
pub fn page(path: &str, query: &Query) -> AnyView {
    if !packs::has("books") {
        navigation::replace("#/library");
        return ().into_any();
    }
    let BookPack(pack) = App::get().lasting(|| BookPack(Pack::new("books")));
    let (path, query) = (path.to_owned(), query.clone());
    let make = move |contents: &PackContents| {
        let books = read_books(contents)?;
        let unknown =
            || dead_end(Text::LinkTitle, Text::BookUnknown.get(), Text::LibraryBooks, "#/books");
        Some(if path.is_empty() {
            shelf::page(books, &query)
        } else {
            place_page(books, &path).unwrap_or_else(unknown)
        })
    };
    let instead = (Text::LibraryTitle, "#/library");
    pack.page(make, PackFallback { missing: Text::BookNotHere, instead })
}
