//! The `jobs` worker. One is started for each job, so its memory goes back when the job ends.

use std::rc::Rc;

use chuhe_storage::jobs::{Job, JobFailure, JobReport};
use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker};

use super::listener;

/// Hears each report with its attachment. The last is [`JobReport::Done`], whatever happens.
pub type JobListener = Rc<dyn Fn(JobReport, JsValue)>;

/// A job under way. Dropping this cancels it.
pub struct RunningJob {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn give_up(hear: &JobListener) {
    hear(JobReport::failed(JobFailure::Worker), JsValue::UNDEFINED);
    hear(JobReport::Done, JsValue::UNDEFINED);
}

/// Starts a job, with the files or the bytes that it works on.
pub fn start(job: &Job, attachment: &JsValue, hear: JobListener) -> Option<RunningJob> {
    let Ok(worker) = Worker::new("./jobs_loader.js") else {
        give_up(&hear);
        return None;
    };
    let request = Array::of2(&serde_json::to_string(job).unwrap_or_default().into(), attachment);
    let on_message = {
        let (worker, hear) = (worker.clone(), hear.clone());
        move |message: &Event| {
            let parts: Array = message.unchecked_ref::<MessageEvent>().data().unchecked_into();
            match serde_json::from_str(&parts.get(0).as_string().unwrap_or_default()) {
                Ok(JobReport::Ready) => drop(worker.post_message(&request)),
                Ok(report) => {
                    if report == JobReport::Done {
                        worker.terminate();
                    }
                    hear(report, parts.get(1));
                }
                Err(_) => give_up(&hear),
            }
        }
    };
    let on_error = move |error: &Event| {
        error.prevent_default();
        give_up(&hear);
    };
    let _listeners = [
        listener(&worker, "message", Box::new(on_message)),
        listener(&worker, "error", Box::new(on_error)),
    ];
    Some(RunningJob { worker, _listeners })
}
