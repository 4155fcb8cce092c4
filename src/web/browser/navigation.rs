//! The address bar and the tab's history.

use chuhe_links::Route;
use leptos::prelude::{location, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HashChangeEvent;

use super::listen;

/// The page that the address bar names.
pub fn current_route() -> Route {
    Route::parse(&location().hash().unwrap_or_default())
}

/// Hears of each page that the player goes to.
pub fn on_change(arrive: impl Fn(Route) + 'static) {
    listen(&window(), "hashchange", move |event| {
        // A busy page hears of several changes after the last, and would open that page for each.
        if location().href() == Ok(event.unchecked_ref::<HashChangeEvent>().new_url()) {
            arrive(current_route());
        }
    });
}

/// Goes to an address such as `#/library`.
pub fn go(address: &str) {
    location().set_hash(address).ok();
}

/// Goes there in place of the present address, so that Back does not return to it.
pub fn replace(address: &str) {
    location().replace(address).ok();
}

/// Changes the address bar, and goes nowhere.
pub fn set_address(address: &str) {
    if let Ok(history) = window().history() {
        history
            .replace_state_with_url(&history.state().unwrap_or_default(), "", Some(address))
            .ok();
    }
}

/// A number that is kept with this entry of the tab's history, and is no part of its address.
pub fn history_state() -> Option<usize> {
    window().history().ok()?.state().ok()?.as_f64().map(|number| number as usize)
}

/// Keeps that number there.
pub fn set_history_state(number: usize) {
    if let Ok(history) = window().history() {
        history.replace_state(&JsValue::from(number), "").ok();
    }
}

/// Loads the app afresh at an address.
pub fn restart(address: &str) {
    set_address(address);
    location().reload().ok();
}

/// The whole URL of an address, to give to somebody else.
pub fn url(address: &str) -> String {
    location().origin().unwrap_or_default() + &location().pathname().unwrap_or_default() + address
}
