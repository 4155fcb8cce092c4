//! The `jobs` worker. One is started for each job, so its memory goes back when the job ends.

use std::rc::Rc;

use chuhe_model::jobs::{Failure, Job, Report};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker};

use super::Subscription;

/// Hears each report with its attachment. The last is [`Report::Done`], whatever happens.
pub type Listener = Rc<dyn Fn(Report, JsValue)>;

/// A job under way. Dropping this cancels it.
pub struct Running {
    worker: Worker,
    _listeners: [Subscription; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn give_up(hear: &Listener) {
    hear(Report::failed(Failure::Worker), JsValue::UNDEFINED);
    hear(Report::Done, JsValue::UNDEFINED);
}

/// Starts a job, with the files or the bytes that it works on.
pub fn start(job: &Job, attachment: &JsValue, hear: Listener) -> Option<Running> {
    let Ok(worker) = Worker::new("./jobs_loader.js") else {
        give_up(&hear);
        return None;
    };
    let request = Array::of2(&serde_json::to_string(job).unwrap_or_default().into(), attachment);
    let on_message = {
        let (worker, hear) = (worker.clone(), hear.clone());
        move |message: Event| {
            let parts: Array = message.unchecked_into::<MessageEvent>().data().unchecked_into();
            match serde_json::from_str(&parts.get(0).as_string().unwrap_or_default()) {
                Ok(Report::Ready) => drop(worker.post_message(&request)),
                Ok(report) => {
                    if report == Report::Done {
                        worker.terminate();
                    }
                    hear(report, parts.get(1));
                }
                Err(_) => give_up(&hear),
            }
        }
    };
    let on_error = move |error: Event| {
        error.prevent_default();
        give_up(&hear);
    };
    let _listeners = [
        Subscription::event(&worker, "message", Box::new(on_message)),
        Subscription::event(&worker, "error", Box::new(on_error)),
    ];
    Some(Running { worker, _listeners })
}
