//! `#/account` and its forms.

mod adoption;
mod backup;
mod context;
mod form;
mod forms;
mod habits;
mod home;
mod reminder;
mod restore;
mod results;

use chuhe_links::Query;
use leptos::prelude::*;

pub use context::access;
pub use reminder::reminder;

use crate::app::App;
use crate::text::Text;
use crate::ui::problem_page;

/// The page at `#/account/` followed by `part`.
pub fn page(part: &str, query: &Query) -> AnyView {
    let name = query.get("name").unwrap_or_default();
    context::finish_interrupted(App::get());
    match (part, App::get().profile()) {
        ("", profile) => home::page(profile),
        ("register", _) => forms::register(),
        ("login", _) | ("password" | "rename" | "code" | "delete", None) => forms::log_in(name),
        ("recover", Some(profile)) if name.is_empty() => forms::recover(profile.account.name),
        ("recover", _) => forms::recover(name),
        ("password", Some(profile)) => forms::change_password(profile),
        ("rename", Some(profile)) => forms::rename(profile),
        ("code", Some(profile)) => forms::renew_code(profile),
        ("delete", Some(profile)) => forms::delete(profile),
        _ => problem_page(Text::LinkTitle, Text::LinkUnknown.get()),
    }
}
