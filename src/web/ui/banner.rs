//! Things to know, across a page.

use leptos::prelude::*;

use super::button::icon;

/// Something to know, across a page, with a button for it.
pub fn banner(role: &'static str, text: String, button: AnyView) -> AnyView {
    view! { <div class="banner">{icon("info")}<p role=role>{text}</p>{button}</div> }.into_any()
}

/// The same with two answers, which go under the words.
pub fn question(role: Option<&'static str>, text: String, answers: [AnyView; 2]) -> AnyView {
    view! { <div class="banner reminder">{icon("info")}<p role=role>{text}</p>{Vec::from(answers)}</div> }.into_any()
}

/// Why a form was refused, while it is.
pub fn complaint(words: RwSignal<Option<String>>) -> AnyView {
    (move || words.get().map(|words| view! { <p class="complaint" role="alert">{words}</p> }))
        .into_any()
}
