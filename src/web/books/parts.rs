//! What the shelf and a book's contents both show.

use chuhe_records::Record;
use chuhe_rules::Side;
use chuhe_study::books::{Book, BookPlace, Bookmarks, LocalTitle};
use leptos::prelude::*;

use crate::text::{Text, language};
use crate::ui::{blank_thumbnail, featured, icon, thumbnail};

pub fn local(title: &LocalTitle) -> String {
    title.get(language()).into()
}

pub fn original(title: &LocalTitle) -> Option<AnyView> {
    let text = title.original(language())?.to_owned();
    Some(view! { <small lang="zh-Hans">{text}</small> }.into_any())
}

pub fn record(book: &Book, page: usize) -> Option<Record> {
    Record::from_compact(&book.pages[page].record).ok()
}

pub fn board(book: &Book, page: usize) -> AnyView {
    record(book, page).map_or_else(blank_thumbnail, |it| thumbnail(&it.picture(), Side::Red))
}

/// The page with the book's bookmark, unless this edition is too short to have it.
pub fn marked_page(book: &Book, bookmarks: &Bookmarks) -> Option<usize> {
    Some(bookmarks.places.get(&book.id)?.page).filter(|&page| page < book.pages.len())
}

pub fn bookmark_card(book: &Book, page: usize) -> AnyView {
    let caption = view! {
        <small>{icon("bookmark")}{local(&book.title)}</small>
        <b>{local(&book.pages[page].title)}</b>
    };
    let address = BookPlace::Page(page).address(book);
    featured(address, board(book, page), caption.into_any(), Text::BookContinue)
}
