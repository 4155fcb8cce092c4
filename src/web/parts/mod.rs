//! Components that several pages use.

mod button;
mod fields;
mod keys;
mod loop_replay;
mod move_list;
mod status;

use leptos::prelude::*;

use crate::text::Text;
pub use button::{Button, icon, toggle};
pub use fields::{Choice, switch, text_area, text_field};
pub use keys::on_keys;
pub use loop_replay::loop_replay;
pub use move_list::move_list;
pub use status::{Message, Mood, status_line};

/// A list whose rows are kept for as long as their keys are. It goes through one `For`, over boxed
/// rows, since each kind of `For` adds kilobytes to the page.
pub fn keyed<T: Send + 'static>(
    items: impl Fn() -> Vec<(u64, T)> + Send + 'static,
    row: impl Fn(T) -> AnyView + Copy + Send + 'static,
) -> AnyView {
    type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);
    fn boxed(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
        view! { <For each=rows key=|row: &Row| row.0 children=|row: Row| row.1()/> }.into_any()
    }
    boxed(Box::new(move || {
        items()
            .into_iter()
            .map(|(key, item)| -> Row { (key, Box::new(move || row(item))) })
            .collect()
    }))
}

/// A view with elements of its own. Leptos would reuse those of a like view that it replaces, with
/// their focus, their scroll and whatever was typed in them, even a password.
pub fn fresh(view: AnyView) -> AnyView {
    let mut view = Some(view);
    (move || view.take()).into_any()
}

/// The number in that attribute of the row that was tapped, for a long list with one listener.
pub fn tapped_number(event: &web_sys::Event, attribute: &str) -> Option<usize> {
    let row = event_target::<web_sys::Element>(event).closest(&format!("[{attribute}]")).ok()??;
    row.get_attribute(attribute)?.parse().ok()
}

/// Something to know, across a page, with a button for it.
pub fn banner(role: &'static str, text: String, button: AnyView) -> AnyView {
    view! { <div class="banner">{icon("info")}<p role=role>{text}</p>{button}</div> }.into_any()
}

/// The same with two answers, which go under the words.
pub fn question(role: Option<&'static str>, text: String, answers: [AnyView; 2]) -> AnyView {
    view! { <div class="banner reminder">{icon("info")}<p role=role>{text}</p>{Vec::from(answers)}</div> }.into_any()
}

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
