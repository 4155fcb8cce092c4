//! The Web Worker that searches the master games. It hears an array of a `MastersOrder` as JSON and
//! the bytes of a file, and gives one `MastersAnswer` as JSON for each, after one for its own start.

use chuhe_masters::{GameArchive, MastersAnswer};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(answer: &MastersAnswer) {
    scope().post_message(&serde_json::to_string(answer).unwrap_throw().into()).unwrap_throw();
}

fn main() {
    let mut archive = GameArchive::default();
    let hear = move |message: MessageEvent| {
        let parts = Array::from(&message.data());
        let order = serde_json::from_str(&parts.get(0).as_string().unwrap_throw()).unwrap_throw();
        post(&archive.obey(order, &Uint8Array::new(&parts.get(1)).to_vec()));
    };
    let handler = Closure::<dyn FnMut(MessageEvent)>::new(hear).into_js_value();
    scope().set_onmessage(Some(handler.unchecked_ref()));
    post(&MastersAnswer::Ready);
}
