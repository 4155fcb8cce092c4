//! Ways to leave the app: a file, the share sheet and the clipboard.

use std::cell::Cell;
use std::rc::Rc;

use gloo_file::{File, ObjectUrl};
use js_sys::{Array, Function, Object, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, Event, HtmlAnchorElement};

use super::storage::{Installation, installation};
use super::{after, call, listener, optional};

/// Whether a download can be counted on. A page never learns whether one took place.
pub fn can_download() -> bool {
    installation() != Installation::WebView
}

/// Offers text as a file to save.
pub fn download(name: &str, text: &str) {
    save(&File::new(name, text));
}

/// Offers a file to save.
pub fn save(file: &File) {
    let url = ObjectUrl::from(file.clone());
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(&file.name());
    link.click();
    // Safari reads the blob only after the player has agreed to save it.
    after(60_000, move || drop(url));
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

fn to_share(file: &File) -> Object {
    let data = Object::new();
    Reflect::set(&data, &"files".into(), &Array::of1(AsRef::<web_sys::File>::as_ref(file))).ok();
    data
}

/// Whether the share sheet takes files.
pub fn can_send(file: &File) -> bool {
    let navigator = window().navigator();
    let ask = optional(&navigator, "canShare").map(JsCast::unchecked_into::<Function>);
    ask.is_some_and(|ask| {
        ask.call1(&navigator, &to_share(file)).is_ok_and(|answer| answer.is_truthy())
    })
}

/// Opens the share sheet with a file. Chrome refuses all but common kinds, which are then saved.
pub fn send(file: &File) {
    let (shared, file) = (call(&window().navigator(), "share", &to_share(file)), file.clone());
    spawn_local(async move {
        let Some(shared) = shared else { return };
        let refusal = shared.await.err().and_then(|error| optional(&error, "name")?.as_string());
        if refusal.as_deref() == Some("NotAllowedError") {
            save(&file);
        }
    });
}

/// Copies text, and says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = optional(&window().navigator(), "clipboard");
    if let Some(written) = clipboard.and_then(|it| call(&it, "writeText", &text.into()))
        && written.await.is_ok()
    {
        return true;
    }
    copy_by_command(text.to_owned())
}

/// The older way, which still works on plain HTTP and in WebViews that refuse the newer.
fn copy_by_command(text: String) -> bool {
    let is_filled = Rc::new(Cell::new(false));
    let fill = {
        let is_filled = is_filled.clone();
        move |event: &Event| {
            let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
            is_filled.set(data.is_some_and(|data| data.set_data("text/plain", &text).is_ok()));
            event.prevent_default();
        }
    };
    let _listener = listener(&document(), "copy", Box::new(fill));
    let command = optional(&document(), "execCommand").map(JsCast::unchecked_into::<Function>);
    let answer = command.and_then(|command| command.call1(&document(), &"copy".into()).ok());
    answer.is_some_and(|answer| answer.is_truthy()) && is_filled.get()
}
