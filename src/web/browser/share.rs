//! Ways for text to leave the app: a file, the share sheet and the clipboard.

use js_sys::{Array, Object, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlAnchorElement, Url};

use super::{after, call, optional};

/// Offers text as a file to save.
pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the blob only after the player has agreed to save it.
    after(60_000, move || drop(Url::revoke_object_url(&url)));
    Some(())
}

/// Whether the system has a share sheet.
pub fn has_share_sheet() -> bool {
    optional(&window().navigator(), "share").is_some()
}

/// Opens the share sheet with a link.
pub fn share_link(url: &str) {
    let data = Object::new();
    Reflect::set(&data, &"url".into(), &url.into()).ok();
    call(&window().navigator(), "share", &data);
}

/// Copies text, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = optional(&window().navigator(), "clipboard");
    match clipboard.and_then(|clipboard| call(&clipboard, "writeText", &text.into())) {
        Some(written) => written.await.is_ok(),
        None => false,
    }
}
