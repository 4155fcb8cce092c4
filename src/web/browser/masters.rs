//! The `masters` worker, which answers its orders one by one.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use chuhe_masters::{MastersAnswer, MastersOrder};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, MessageEvent, Worker};

use super::{FETCH_PATIENCE, listener};

/// A running worker. Dropping this ends it.
pub struct MastersWorker {
    worker: Worker,
    /// Each takes one answer, in the order of asking.
    waiting: Rc<RefCell<VecDeque<Function>>>,
    _listeners: [EventListener; 2],
}

impl Drop for MastersWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl MastersWorker {
    /// Starts one, and waits until it listens.
    pub async fn start() -> Option<MastersWorker> {
        let worker = Worker::new("./masters_loader.js").ok()?;
        let waiting = Rc::<RefCell<VecDeque<Function>>>::default();
        let (answered, failed) = (waiting.clone(), waiting.clone());
        let on_message = move |message: &Event| {
            if let Some(take) = answered.borrow_mut().pop_front() {
                take.call1(&JsValue::NULL, &message.unchecked_ref::<MessageEvent>().data()).ok();
            }
        };
        let on_error = move |error: &Event| {
            error.prevent_default();
            failed.take().iter().for_each(|take| drop(take.call0(&JsValue::NULL)));
        };
        let _listeners = [
            listener(&worker, "message", Box::new(on_message)),
            listener(&worker, "error", Box::new(on_error)),
        ];
        let started = MastersWorker { worker, waiting, _listeners };
        started.next_answer().await.map(|_| started)
    }

    async fn next_answer(&self) -> Option<MastersAnswer> {
        let mut _deadline = None;
        let answer = Promise::new(&mut |take, give_up| {
            self.waiting.borrow_mut().push_back(take);
            _deadline =
                Some(Timeout::new(FETCH_PATIENCE, move || drop(give_up.call0(&JsValue::NULL))));
        });
        serde_json::from_str(&JsFuture::from(answer).await.ok()?.as_string()?).ok()
    }

    /// Its answer to an order that comes with those bytes, unless it has failed.
    pub async fn send(&self, order: &MastersOrder, file: &[u8]) -> Option<MastersAnswer> {
        let order = serde_json::to_string(order).ok()?;
        self.worker.post_message(&Array::of2(&order.into(), &Uint8Array::from(file))).ok()?;
        self.next_answer().await
    }
}
