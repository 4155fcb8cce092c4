//! The shelf, and the search of every book's titles.

use std::sync::OnceLock;

use chuhe_links::Query;
use chuhe_study::books::{Aim, Book, BookPlace, Bookmarks, LocalTitle, TitleIndex};
use leptos::prelude::*;

use super::parts::{board, bookmark_card, local, marked_page, original, record};
use super::{aim_in_words, bookmarks};
use crate::app::App;
use crate::library_parts::{LibraryPart, library_parts, search_field};
use crate::text::Text;
use crate::ui::{Button, icon};

const PAGE_ROWS: usize = 30;

/// A row that leads to that place, and is pictured by that page.
fn row(book: &Book, place: BookPlace, page: usize, title: &LocalTitle, note: String) -> AnyView {
    view! {
        <li>
            <a href=place.address(book) data-book=book.id.clone()>
                {board(book, page)}
                <span><b>{local(title)}</b>{original(title)}<small>{note}</small></span>
                {icon("chevron-right")}
            </a>
        </li>
    }
    .into_any()
}

fn book_row(book: &Book, bookmarks: &Bookmarks) -> AnyView {
    let (marked, count) = (marked_page(book, bookmarks), book.pages.len());
    let progress = match marked {
        Some(page) => Text::BookPlace.with(&[&(page + 1).to_string(), &count.to_string()]),
        None => Text::BookPages.with_number(count),
    };
    row(book, BookPlace::Contents(None), marked.unwrap_or(0), &book.title, progress)
}

fn page_row(&(book, page): &(&Book, usize)) -> AnyView {
    let aim = record(book, page).and_then(|record| Aim::of(&record)).map(aim_in_words);
    let note = Vec::from_iter([local(&book.title)].into_iter().chain(aim)).join(" · ");
    row(book, BookPlace::Page(page), page, &book.pages[page].title, note)
}

/// All the books, under the way back into the one that was last read.
fn all_books(books: &[Book]) -> AnyView {
    let bookmarks = bookmarks(App::get());
    let marked = books.iter().filter_map(|book| Some((book, marked_page(book, &bookmarks)?)));
    let latest = marked.max_by_key(|(book, _)| bookmarks.places[&book.id]);
    view! {
        {latest.map(|(book, page)| bookmark_card(book, page))}
        <ul class="shelf">{books.iter().map(|book| book_row(book, &bookmarks)).collect::<Vec<_>>()}</ul>
    }
    .into_any()
}

fn found_pages(found: &[(&Book, usize)], rows: RwSignal<usize>) -> AnyView {
    if found.is_empty() {
        return view! { <p class="none-found">{Text::BookNoneFound.get()}</p> }.into_any();
    }
    let more = (found.len() > rows.get())
        .then(|| Button::plain(Text::LibraryShowMore).on(move || *rows.write() += PAGE_ROWS));
    let rows: Vec<_> = found.iter().take(rows.get()).map(page_row).collect();
    view! { <ul class="shelf">{rows}</ul>{more} }.into_any()
}

pub fn page(books: &'static [Book], query: &Query) -> AnyView {
    static TITLES: OnceLock<TitleIndex> = OnceLock::new();
    let (app, first) = (App::get(), query.get("q").unwrap_or_default());
    let (words, rows) = (RwSignal::new(first.clone()), RwSignal::new(PAGE_ROWS));
    let found = Signal::derive(move || {
        let words = Some(words.get()).filter(|words| !words.trim().is_empty())?;
        Some(TITLES.get_or_init(|| TitleIndex::new(books)).find(&words))
    });
    let set = Callback::new(move |text: String| {
        // The address follows the search, so that Back and a reload return to it.
        app.rename_page(Query::of("q", &text).address("books").trim_end_matches("?q="));
        rows.set(PAGE_ROWS);
        words.set(text);
    });
    let count = move || {
        let count = Text::BookPages.with_number(found.get()?.len());
        Some(view! { <span class="count">{count}</span> })
    };
    view! {
        <main class="page library books">
            {library_parts(LibraryPart::Books)}
            <h1 class="unseen">{Text::LibraryBooks.get()}</h1>
            {search_field(Text::BookSearch, first, set, count.into_any())}
            {move || found.get().map_or_else(|| all_books(books), |found| found_pages(&found, rows))}
            <a class="caption" href="#/about">{Text::BookSources.get()}</a>
        </main>
    }
    .into_any()
}
