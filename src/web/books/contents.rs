//! A book's chapters and pages.

use chuhe_rules::Side;
use chuhe_study::books::{Aim, Book, BookPlace, Bookmarks};
use leptos::html::Ul;
use leptos::prelude::*;

use super::parts::{bookmark_card, local, marked_page, original, record};
use super::{aim_in_words, bookmarks};
use crate::app::App;
use crate::text::Text;
use crate::ui::{blank_thumbnail, draw_thumbnails, icon, subpage_title};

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
pub fn page(book: &'static Book, chapter: Option<usize>) -> AnyView {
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
            {subpage_title((Text::LibraryBooks, "#/books"), local(&book.title), original(&book.title).into_any(), ().into_any())}
            {marked.map(|page| bookmark_card(book, page))}
            {(book.chapters.len() > 1).then(|| chapter_links(book, chapter))}
            <ul node_ref=list class="diagrams">{pages.collect::<Vec<_>>()}</ul>
        </main>
    }
    .into_any()
}
