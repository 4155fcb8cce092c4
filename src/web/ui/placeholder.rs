//! What stands in for a page that is not there.

use leptos::prelude::*;

use super::button::icon;
use crate::text::Text;

/// What stands in for a page that is being downloaded.
pub fn waiting_page() -> AnyView {
    view! { <main class="page waiting"><p role="status">{Text::ProblemLoading.get()}</p></main> }
        .into_any()
}

/// A whole page that says what went wrong, with the way back to the game.
pub fn problem_page(title: Text, cause: String) -> AnyView {
    dead_end(title, cause, Text::ProblemBack, "#/")
}

/// The same with another way out.
pub fn dead_end(title: Text, cause: String, label: Text, href: &'static str) -> AnyView {
    view! {
        <main class="page problem">
            {icon("triangle-alert")}
            <div role="alert"><h1>{title.get()}</h1><p>{cause}</p></div>
            <a class="button primary" href=href>{label.get()}</a>
        </main>
    }
    .into_any()
}
