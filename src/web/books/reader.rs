//! A page of a book on the analysis board, with the ways to its neighbours and to playing it out.

use chuhe_study::books::{Aim, Book, BookPlace};
use leptos::prelude::*;

use super::contents::LeftPage;
use super::{aim_in_words, place_bookmark};
use crate::analysis::{self, BookFrame};
use crate::app::App;
use crate::browser::navigation;
use crate::text::{Text, language};
use crate::ui::{Button, complaint, icon};

pub fn page(book: &'static Book, page: usize) -> Option<AnyView> {
    let (app, record) = (App::get(), book.record(page, language())?);
    let (failure, aim) = (place_bookmark(app, book, page), Aim::of(&record));
    app.lasting(LeftPage::default).0.set_value(Some((book, page)));
    let turn = move |emblem, label, to: Option<usize>| {
        let to = to.filter(|&to| to < book.pages.len());
        let go =
            move || to.map_or((), |to| navigation::replace(&BookPlace::Page(to).address(book)));
        Button::icon(emblem, label).when(move || to.is_some()).on(go)
    };
    let middle = move || match aim {
        Some(aim) => {
            let (label, address) = (
                Text::BookPlayOut.with(&[&aim_in_words(aim)]),
                BookPlace::PlayOut(page, None).address(book),
            );
            view! { <a class="button primary" href=address>{label}</a> }.into_any()
        }
        None => {
            let place =
                Text::BookPlace.with(&[&(page + 1).to_string(), &book.pages.len().to_string()]);
            view! { <p class="caption">{icon("bookmark")}{place}</p> }.into_any()
        }
    };
    let row = move |()| {
        view! {
            <div class="leaves">
                {turn("chevron-left", Text::BookPrevious, page.checked_sub(1))}
                {middle()}
                {turn("chevron-right", Text::BookNext, Some(page + 1))}
            </div>
            {complaint(failure)}
        }
        .into_any()
    };
    let contents = BookPlace::Contents(Some(book.chapter_of(page))).address(book);
    Some(analysis::book_page(
        &format!("{}/{page}", book.id),
        &record,
        BookFrame { contents, row: Callback::new(row) },
    ))
}
