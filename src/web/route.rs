//! The addresses of the app, all after the `#` so that any static host serves them.

use leptos::prelude::window;
use web_sys::UrlSearchParams;

/// A page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Play,
    /// Starts a game, and gives way to [`Route::Play`].
    New(Query),
    Analysis(Query),
    Library,
    Learn,
    Rules,
    Unknown,
}

/// What follows the `?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query(String);

impl Query {
    /// A parameter's value, decoded.
    pub fn get(&self, name: &str) -> Option<String> {
        UrlSearchParams::new_with_str(&self.0).ok()?.get(name)
    }
}

impl Route {
    /// The page that the address bar names.
    pub fn current() -> Route {
        let hash = window().location().hash().unwrap_or_default();
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        let query = Query(query.to_owned());
        match path.trim_matches(['#', '/']) {
            "" => Route::Play,
            "new" => Route::New(query),
            "analysis" => Route::Analysis(query),
            "library" => Route::Library,
            "learn" => Route::Learn,
            "rules" => Route::Rules,
            _ => Route::Unknown,
        }
    }
}

/// Goes to an address such as `#/library`.
pub fn go(hash: &str) {
    window().location().set_hash(hash).ok();
}

/// Goes there in place of the present address, so that Back does not return to it.
pub fn replace(hash: &str) {
    window().location().replace(hash).ok();
}

/// The whole URL of an address, to give to somebody else.
pub fn url(hash: &str) -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + hash
}
