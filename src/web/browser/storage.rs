//! localStorage and sessionStorage, as the store's backends.

use std::rc::Rc;

use chuhe_storage::browsers;
use chuhe_storage::store::{Backend, StorageError};
use gloo_storage::{LocalStorage, Storage};
use js_sys::JsString;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

use super::{call, media_matches, optional};

/// `None` where the browser forbids storage.
struct WebStorage(Option<web_sys::Storage>);

/// This origin's localStorage.
pub fn device() -> Rc<dyn Backend> {
    // gloo-storage throws where storage is forbidden, so ask first.
    let allowed = matches!(window().local_storage(), Ok(Some(_)));
    Rc::new(WebStorage(allowed.then(LocalStorage::raw)))
}

/// What this tab alone keeps, until it is closed.
pub fn tab() -> Rc<dyn Backend> {
    Rc::new(WebStorage(window().session_storage().ok().flatten()))
}

/// Where the app runs, which decides how safe its storage is.
#[derive(PartialEq, Eq)]
pub enum Installation {
    Installed,
    Browser,
    /// There an installed app has storage of its own.
    IosBrowser,
    /// Inside another app, such as WeChat, which neither installs nor downloads.
    WebView,
}

fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

/// Where the app runs.
pub fn installation() -> Installation {
    // Only Apple's browsers have this, and an app installed there may not match the media query.
    let standalone = optional(&window().navigator(), "standalone");
    if media_matches("(display-mode: standalone)") || standalone == Some(JsValue::TRUE) {
        Installation::Installed
    } else if browsers::is_web_view(&user_agent()) {
        Installation::WebView
    } else if standalone.is_some() {
        Installation::IosBrowser
    } else {
        Installation::Browser
    }
}

/// Asks the browser not to clear this site's storage when it tidies up.
pub fn ask_to_persist() {
    if let Some(manager) = optional(&window().navigator(), "storage") {
        call(&manager, "persist", &JsValue::UNDEFINED);
    }
}

impl Backend for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.0.as_ref().ok_or(StorageError::Forbidden)?.set_item(key, text).map_err(|error| {
            match optional(&error, "name").and_then(|name| name.as_string()).as_deref() {
                Some("SecurityError") => StorageError::Forbidden,
                _ => StorageError::Full,
            }
        })
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    /// The text need not be copied out of the browser for this.
    fn length(&self, key: &str) -> Option<usize> {
        Some(optional(self.0.as_ref()?, key)?.dyn_ref::<JsString>()?.length() as usize)
    }

    fn quota(&self) -> usize {
        browsers::quota(&user_agent())
    }
}
