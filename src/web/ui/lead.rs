//! What stands at the head of a list: its title with the way up, and the one thing to do first.

use leptos::prelude::*;

use super::button::Button;
use crate::browser::navigation;
use crate::text::Text;

/// A page's name over a note, with the way up to `parent` before it and a `badge` after it.
pub fn subpage_title(
    (label, parent): (Text, &'static str),
    name: String,
    note: AnyView,
    badge: AnyView,
) -> AnyView {
    view! {
        <div class="subpage-title">
            {Button::icon("arrow-left", label).on(move || navigation::go(parent))}
            <div><h1 tabindex="-1">{name}</h1>{note}</div>
            {badge}
        </div>
    }
    .into_any()
}

/// The one thing that a list puts first, with a larger board.
pub fn featured(address: String, board: AnyView, caption: AnyView, action: Text) -> AnyView {
    view! {
        <a class="card task large" href=address>
            {board}
            <div>{caption}<span class="button primary">{action.get()}</span></div>
        </a>
    }
    .into_any()
}
