//! The switch between the three parts of the Library tab, and the search of Masters and Books.

use chuhe_masters::MAX_SEARCH_CHARS;
use leptos::prelude::*;

use crate::packs;
use crate::text::Text;
use crate::ui::{icon, put_keyboard_away};

/// One of those parts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LibraryPart {
    Mine,
    Masters,
    Books,
}

/// Each part's address and name, and the pack that it is made of.
const PARTS: [(LibraryPart, &str, Text, Option<&str>); 3] = [
    (LibraryPart::Mine, "#/library", Text::LibraryMine, None),
    (LibraryPart::Masters, "#/masters", Text::LibraryMasters, Some("masters")),
    (LibraryPart::Books, "#/books", Text::LibraryBooks, Some("books")),
];

/// The switch, with the parts that this site has. A site without collections has none.
pub fn library_parts(open: LibraryPart) -> AnyView {
    let parts = PARTS.iter().filter(|(.., pack)| pack.is_none_or(packs::has));
    let link = |&(part, href, name, _): &(_, &'static str, Text, _)| {
        view! { <a href=href aria-current=(open == part).then_some("page")>{name.get()}</a> }
    };
    let links: Vec<_> = parts.map(link).collect();
    (links.len() > 1)
        .then(|| view! { <nav class="parts" aria-label=Text::TabLibrary.get()>{links}</nav> })
        .into_any()
}

/// A search field that starts with those words, and holds the count of what is found.
pub fn search_field(label: Text, words: String, set: Callback<String>, count: AnyView) -> AnyView {
    view! {
        <div class="counted-search" role="search">
            {icon("search")}
            <input type="search" placeholder=label.get() aria-label=label.get() value=words
                maxlength=MAX_SEARCH_CHARS.to_string() autocomplete="off" on:keydown=put_keyboard_away
                on:input=move |event| set.run(event_target_value(&event))/>
            <span role="status">{count}</span>
        </div>
    }
    .into_any()
}
