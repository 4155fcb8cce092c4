//! The shelf, and a book's chapters and pages.

use chuhe_records::Record;
use chuhe_rules::Side;
use chuhe_study::books::{Aim, Book, BookPlace, Bookmarks, LocalTitle};
use leptos::html::Ul;
use leptos::prelude::*;

use super::{aim_in_words, bookmarks};
use crate::app::App;
use crate::browser::navigation;
use crate::library_parts::{LibraryPart, library_parts};
use crate::text::{Text, language};
use crate::ui::{Button, blank_thumbnail, draw_thumbnails, icon, thumbnail};

fn local(title: &LocalTitle) -> String {
    title.get(language()).into()
}

fn original(title: &LocalTitle) -> Option<AnyView> {
    let text = title.original(language())?.to_owned();
    Some(view! { <small lang="zh-Hans">{text}</small> }.into_any())
}

fn record(book: &Book, page: usize) -> Option<Record> {
    Record::from_compact(&book.pages[page].record).ok()
}

fn board(book: &Book, page: usize) -> Option<AnyView> {
    Some(thumbnail(&record(book, page)?.picture(), Side::Red))
}

/// The page with the book's bookmark, unless this edition is too short to have it.
fn marked_page(book: &Book, bookmarks: &Bookmarks) -> Option<usize> {
    Some(bookmarks.places.get(&book.id)?.page).filter(|&page| page < book.pages.len())
}

fn bookmark_card(book: &Book, page: usize) -> AnyView {
    view! {
        <a class="bookmark" href=BookPlace::Page(page).address(book)>
            {board(book, page)}
            <span>
                <small>{icon("bookmark")}{local(&book.title)}</small>
                <b>{local(&book.pages[page].title)}</b>
                <span class="button primary">{Text::BookContinue.get()}</span>
            </span>
        </a>
    }
    .into_any()
}

fn shelf_row(book: &Book, bookmarks: &Bookmarks) -> AnyView {
    let (marked, count) = (marked_page(book, bookmarks), book.pages.len());
    let progress = match marked {
        Some(page) => Text::BookPlace.with(&[&(page + 1).to_string(), &count.to_string()]),
        None => Text::BookPages.with_number(count),
    };
    view! {
        <li>
            <a href=BookPlace::Contents(None).address(book) data-book=book.id.clone()>
                {board(book, marked.unwrap_or(0))}
                <span><b>{local(&book.title)}</b>{original(&book.title)}<small>{progress}</small></span>
                {icon("chevron-right")}
            </a>
        </li>
    }
    .into_any()
}

/// All the books, under the way back into the one that was last read.
pub fn shelf(books: &[Book]) -> AnyView {
    let bookmarks = bookmarks(App::get());
    let marked = books.iter().filter_map(|book| Some((book, marked_page(book, &bookmarks)?)));
    let latest = marked.max_by_key(|(book, _)| bookmarks.places[&book.id]);
    view! {
        <main class="page library books">
            {library_parts(LibraryPart::Books)}
            <h1 class="unseen">{Text::LibraryBooks.get()}</h1>
            {latest.map(|(book, page)| bookmark_card(book, page))}
            <ul class="shelf">{books.iter().map(|book| shelf_row(book, &bookmarks)).collect::<Vec<_>>()}</ul>
            <a class="caption" href="#/about">{Text::BookSources.get()}</a>
        </main>
    }
    .into_any()
}

fn page_card(book: &Book, page: usize, bookmarks: &Bookmarks) -> AnyView {
    let title = &book.pages[page].title;
    let aim = record(book, page).and_then(|record| Aim::of(&record));
    let mark = |emblem, label: Text| view! { <i>{icon(emblem)}<span class="unseen">{label.get()}</span></i> };
    let is_marked = marked_page(book, bookmarks) == Some(page);
    view! {
        <li data-index=page.to_string()>
            <a href=BookPlace::Page(page).address(book) data-page=(page + 1).to_string()>
                {blank_thumbnail()}
                <b>{local(title)}</b>
                {original(title)}
                <small>
                    {is_marked.then(|| mark("bookmark", Text::BookBookmark))}
                    {bookmarks.has_played(&book.id, page).then(|| mark("check", Text::BookPlayed))}
                    {aim.map(aim_in_words)}
                </small>
            </a>
        </li>
    }
    .into_any()
}

fn chapter_links(book: &Book, open: usize) -> AnyView {
    let links = book.chapters.iter().enumerate().map(|(place, chapter)| {
        let title = Some(local(&chapter.title)).filter(|it| !it.is_empty());
        view! {
            <a href=BookPlace::Contents(Some(place)).address(book) aria-current=(place == open).then_some("page")>
                <span>{title.unwrap_or_else(|| Text::BookOthers.get())}</span>
                <small>{chapter.pages.len().to_string()}</small>
            </a>
        }
    });
    view! { <nav class="chips" aria-label=Text::BookChapters.get()>{links.collect::<Vec<_>>()}</nav> }.into_any()
}

/// The page that the reader has just left, whose card the list comes back to.
#[derive(Clone, Copy, Default)]
pub struct LeftPage(pub StoredValue<Option<(&'static Book, usize)>>);

fn scroll_to(page: usize) -> Option<()> {
    let card = document().query_selector(&format!("[data-page='{}']", page + 1)).ok()??;
    let main = card.closest("main").ok()??;
    main.scroll_by_with_x_and_y(
        0.0,
        card.get_bounding_client_rect().top() - f64::from(main.client_height()) / 2.0,
    );
    Some(())
}

/// A chapter's pages as diagrams. Without a chapter, it is the one that has the bookmark.
pub fn contents(book: &'static Book, chapter: Option<usize>) -> AnyView {
    let (app, list) = (App::get(), NodeRef::<Ul>::new());
    let bookmarks = bookmarks(app);
    let marked = marked_page(book, &bookmarks);
    let chapter = chapter.unwrap_or_else(|| book.chapter_of(marked.unwrap_or(0)));
    let left = app.lasting(LeftPage::default).0.write_value().take();
    if let Some((_, page)) = left.filter(|(other, _)| other.id == book.id) {
        request_animation_frame(move || {
            scroll_to(page);
        });
    }
    draw_thumbnails(list, || (), move |page| Some((record(book, page)?.picture(), Side::Red)));
    let pages = book.chapters[chapter].pages.clone().map(|page| page_card(book, page, &bookmarks));
    view! {
        <main class="page library books">
            <div class="list-title">
                {Button::icon("arrow-left", Text::LibraryBooks).on(|| navigation::go("#/books"))}
                <div><h1>{local(&book.title)}</h1>{original(&book.title)}</div>
            </div>
            {marked.map(|page| bookmark_card(book, page))}
            {(book.chapters.len() > 1).then(|| chapter_links(book, chapter))}
            <ul node_ref=list class="diagrams">{pages.collect::<Vec<_>>()}</ul>
        </main>
    }
    .into_any()
}
