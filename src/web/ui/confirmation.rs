//! The question before something that cannot be undone.

use leptos::prelude::*;

use super::button::Button;
use crate::text::Text;

/// The body of a sheet: what will happen, a button to `stay`, and one to go ahead, which does `then`.
pub fn confirmation(note: Text, stay: Text, answer: Text, then: impl Fn() + 'static) -> AnyView {
    let go_ahead = Button::new("button danger", None, answer.get()).closes_and(then);
    view! { <p>{note.get()}</p> <div class="pair">{Button::plain(stay).closes()}{go_ahead}</div> }
        .into_any()
}
