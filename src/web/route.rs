//! The addresses of the app, all after the `#` so that any static host serves them.

use chuhe_model::link;
use chuhe_model::remote::LinkKind;
use chuhe_rules::Game;
use leptos::prelude::{Write, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HashChangeEvent, UrlSearchParams};

use crate::app::App;
use crate::browser;

/// A page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play,
    /// Starts a game, and gives way to [`Route::Play`].
    New(Query),
    Analysis(Query),
    /// Opens the analysis board with its review, and gives way to [`Route::Analysis`].
    Review(Query),
    /// What follows `#/retry/`, and the record as the analysis board names it.
    Retry(String, Query),
    /// The same for `#/guess/`.
    Guess(String, Query),
    Editor(Query),
    /// An invitation, a seat or a move of a remote game, with its code.
    Link(LinkKind, String),
    Library,
    /// The games of the file that is open.
    File,
    /// What follows `account/`, if anything.
    Account(String, Query),
    Learn,
    Lesson(String),
    /// What follows `#/puzzles/`.
    Puzzles(String, Query),
    Rules,
    About,
    Unknown,
}

/// What follows the `?`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(pub String);

impl Query {
    /// A parameter's value, decoded.
    pub fn get(&self, name: &str) -> Option<String> {
        UrlSearchParams::new_with_str(&self.0).ok()?.get(name)
    }

    /// The address of a page with this query.
    pub fn address(&self, path: &str) -> String {
        format!("#/{path}?{}", self.0)
    }
}

impl Route {
    /// The page that the address bar names.
    pub fn current() -> Route {
        let mut hash = window().location().hash().unwrap_or_default();
        // Chat apps escape a link once too often, or add parameters and fragments of their own.
        if hash.starts_with("#%2F") || (hash.contains("%3F") && !hash.contains('?')) {
            hash = js_sys::decode_uri_component(&hash).map_or(hash, String::from);
        }
        let hash = hash.replace("&amp;", "&");
        let mut parts = hash.trim_start_matches('#').split(['?', '#']);
        let path = parts.next().unwrap_or_default();
        let query = Query(parts.next().unwrap_or_default().to_owned());
        match path.trim_matches(['#', '/']) {
            "" => Route::Play,
            "new" => Route::New(query),
            "analysis" => Route::Analysis(query),
            "review" => Route::Review(query),
            "editor" => Route::Editor(query),
            "library" => Route::Library,
            "library/file" => Route::File,
            path if path == "account" || path.starts_with("account/") => {
                Route::Account(path.get("account/".len()..).unwrap_or_default().into(), query)
            }
            "learn" => Route::Learn,
            "rules" => Route::Rules,
            "about" => Route::About,
            trimmed => match trimmed.split_once('/').unwrap_or((trimmed, "")) {
                ("lessons", id) => Route::Lesson(id.into()),
                ("puzzles", rest) => Route::Puzzles(rest.into(), query),
                ("retry", rest) => Route::Retry(rest.into(), query),
                ("guess", rest) => Route::Guess(rest.into(), query),
                _ => LinkKind::find(path)
                    .map_or(Route::Unknown, |(kind, code)| Route::Link(kind, code.to_owned())),
            },
        }
    }
}

/// Hears of each page that the player goes to.
pub fn on_change(arrive: impl Fn(Route) + 'static) {
    browser::listen(&window(), "hashchange", move |event| {
        // A busy page hears of several changes after the last, and would open that page for each.
        if window().location().href() == Ok(event.unchecked_into::<HashChangeEvent>().new_url()) {
            arrive(Route::current());
        }
    });
}

/// The address of a game on the analysis board, which opens on any device.
pub fn of_game(game: &Game) -> String {
    Query(link::query(game)).address("analysis")
}

/// Goes to an address such as `#/library`.
pub fn go(hash: &str) {
    window().location().set_hash(hash).ok();
}

/// Goes there in place of the present address, so that Back does not return to it.
pub fn replace(hash: &str) {
    window().location().replace(hash).ok();
}

/// Gives the open page a new address, and does not open it again.
pub fn rename(app: App, hash: &str) {
    set_address(hash);
    *app.route.write_untracked() = Route::current();
}

fn set_address(hash: &str) {
    if let Ok(history) = window().history() {
        history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(hash)).ok();
    }
}

/// A number that is kept with this entry of the tab's history, and is no part of its address.
pub fn note() -> Option<usize> {
    window().history().ok()?.state().ok()?.as_f64().map(|number| number as usize)
}

/// Keeps that number there.
pub fn set_note(number: usize) {
    if let Ok(history) = window().history() {
        history.replace_state(&JsValue::from(number), "").ok();
    }
}

/// Loads the app afresh at an address.
pub fn restart(hash: &str) {
    set_address(hash);
    window().location().reload().ok();
}

/// The whole URL of an address, to give to somebody else.
pub fn url(hash: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + hash
}
