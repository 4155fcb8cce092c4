//! Thin adapters to the browser's APIs.

pub mod engine;
pub mod engine_bar;
pub mod engine_download;
mod events;
mod fetch;
pub mod fullscreen;
pub mod jobs;
pub mod masters;
pub mod navigation;
pub mod picture;
pub mod share;
pub mod sockets;
pub mod sound;
pub mod storage;
pub mod vibration;
pub mod wake_lock;

use chuhe_game::Millis;
use chuhe_study::calendar::Calendar;
use js_sys::{Date, Function, Math, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

pub use events::{after, every, in_slices, listen, listener, resizes};
pub use fetch::{FETCH_PATIENCE, fetch_fresh_text, fetch_text};

/// The time of day.
pub fn now() -> Millis {
    Date::now() as Millis
}

/// The same in the device's time zone.
pub fn calendar() -> Calendar {
    Calendar { now: now(), utc_offset: -Date::new_0().get_timezone_offset() as i64 }
}

/// Random bits for ids and variety. They are not fit for secrets.
pub fn random() -> u64 {
    (Math::random() * (1_u64 << 53) as f64) as u64
}

/// The toss of a coin.
pub fn coin() -> bool {
    Math::random() < 0.5
}

/// Random bits that nobody can guess.
pub fn secret() -> [u8; 16] {
    let mut bytes = [0; 16];
    // Every browser that runs WebAssembly has this, on plain HTTP too. No weaker source will do.
    getrandom::fill(&mut bytes).expect("no random numbers");
    bytes
}

/// The same as a seed for what jieqi's pieces turn out to be.
pub fn seed() -> u64 {
    u128::from_le_bytes(secret()) as u64
}

/// The languages that the player reads, the best first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// Whether a media query holds just now.
pub fn media_matches(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(query)) if query.matches())
}

/// Whether the player has yet to touch the page, which until then may neither sound nor vibrate.
fn is_untouched() -> bool {
    let activation = optional(&window().navigator(), "userActivation");
    activation.and_then(|state| optional(&state, "hasBeenActive")) == Some(JsValue::FALSE)
}

/// Gives the focus to the first element that matches, which brings it into view.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

/// Once a new page is drawn, gives its heading the focus, if that went with the last page.
pub fn focus_new_page() {
    after(0, || {
        let is_lost = matches!(document().query_selector(":focus"), Ok(None));
        if is_lost && let Ok(Some(heading)) = document().query_selector("h1") {
            heading.set_attribute("tabindex", "-1").ok();
            heading.unchecked_into::<HtmlElement>().focus().ok();
        }
    });
}

#[wasm_bindgen]
extern "C" {
    /// Has `public/boot.js` say what went wrong, which needs no catalogue.
    #[wasm_bindgen(js_namespace = boot)]
    pub fn fail(problem: &str);

    /// Has it make way for the app.
    #[wasm_bindgen(js_namespace = boot)]
    pub fn finish();
}

/// Puts a count on the installed app's icon; 0 takes it off.
pub fn set_badge(count: usize) {
    call(&window().navigator(), "setAppBadge", &count.into());
}

/// A property that some browsers, or pages on plain HTTP, do not have.
pub fn optional(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined())
}

/// Calls a method that may be missing, and waits for its promise.
pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsFuture> {
    let method: Function = optional(object, method)?.unchecked_into();
    Some(JsFuture::from(method.call1(object, argument).ok()?.unchecked_into::<js_sys::Promise>()))
}
