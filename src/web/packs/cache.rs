//! The browser's cache of the packs' files, and of a large opened file.

use js_sys::Uint8Array;
use leptos::prelude::{location, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, Response};

use crate::browser::optional;

/// Whether anything can be kept. Without a service worker the app does not start offline, and
/// nothing would clear out the files of earlier releases.
pub fn is_available() -> bool {
    optional(&window().navigator(), "serviceWorker").is_some()
        && optional(&window(), "caches").is_some()
}

/// As `public/sw.js` names it: after this copy of the site, since others may share the origin.
fn name() -> Result<String, JsValue> {
    let path = location().pathname()?;
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    Ok(format!("{}{folder}/ packs", location().origin()?))
}

async fn open() -> Result<Cache, JsValue> {
    let caches = is_available().then(|| window().caches()).ok_or(JsValue::UNDEFINED)??;
    Ok(JsFuture::from(caches.open(&name()?)).await?.unchecked_into())
}

async fn find(path: &str) -> Option<Response> {
    JsFuture::from(open().await.ok()?.match_with_str(path)).await.ok()?.dyn_into().ok()
}

pub async fn has(path: &str) -> bool {
    find(path).await.is_some()
}

pub async fn read(path: &str) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(find(path).await?.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

pub async fn write(path: &str, content: &[u8]) -> Result<(), JsValue> {
    let response = Response::new_with_opt_buffer_source(Some(&Uint8Array::from(content)))?;
    JsFuture::from(open().await?.put_with_str(path, &response)).await.map(drop)
}

pub async fn remove(path: &str) {
    if let Ok(cache) = open().await {
        JsFuture::from(cache.delete_with_str(path)).await.ok();
    }
}

pub async fn clear() -> Result<(), JsValue> {
    JsFuture::from(window().caches()?.delete(&name()?)).await.map(drop)
}
