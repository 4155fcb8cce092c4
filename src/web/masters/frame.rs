//! What the pages under the search share: waiting for their answer, and a heading.

use chuhe_masters::{MastersAnswer, MastersQuestion};
use leptos::prelude::*;

use super::archive::MasterGames;
use crate::browser::focus_new_page;
use crate::text::Text;
use crate::ui::{dead_end, subpage_title};

pub fn loading_page() -> AnyView {
    let title = title(Text::MastersTitle.get(), String::new(), (Text::MastersTitle, "#/masters"));
    view! { <main class="page masters">{title}{MasterGames::get().status(|| true)}</main> }
        .into_any()
}

/// The page that `make` makes of the answer to a question, once there is one.
pub fn answered_page(
    question: MastersQuestion,
    make: fn(MastersAnswer) -> Option<AnyView>,
) -> AnyView {
    let answer = MasterGames::get().ask(move || Some(question.clone()));
    let unknown =
        || dead_end(Text::LinkTitle, Text::MastersUnknown.get(), Text::MastersTitle, "#/masters");
    (move || {
        let answer = answer.get();
        focus_new_page();
        untrack(|| answer.map_or_else(loading_page, |answer| make(answer).unwrap_or_else(unknown)))
    })
    .into_any()
}

/// A page's name over a note, with the way up.
pub fn title(name: String, note: String, parent: (Text, &'static str)) -> AnyView {
    subpage_title(parent, name, view! { <small>{note}</small> }.into_any(), ().into_any())
}
