//! What stands in for a page that is not there.

use leptos::prelude::*;

use super::button::{Button, icon};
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
    trouble(title, cause, way_out("button primary", label, href))
}

/// A page whose download failed. Reloading keeps its address, which may be an invitation.
pub fn unloaded_page() -> AnyView {
    let ways = vec![reload_button(), way_out("button", Text::ProblemBack, "#/")];
    trouble(Text::ProblemNotLoaded, Text::ProblemOffline.get(), ways.into_any())
}

/// It also brings a newer release, if this one's files are gone from the site.
pub fn reload_button() -> AnyView {
    Button::primary(Text::ProblemReload).on(|| drop(location().reload()))
}

fn way_out(class: &'static str, label: Text, href: &'static str) -> AnyView {
    view! { <a class=class href=href>{label.get()}</a> }.into_any()
}

fn trouble(title: Text, cause: String, ways: AnyView) -> AnyView {
    view! {
        <main class="page problem">
            {icon("triangle-alert")}
            <div role="alert"><h1>{title.get()}</h1><p>{cause}</p></div>
            {ways}
        </main>
    }
    .into_any()
}
