//! The Web Worker for slow or bulky work. Each message, either way, is an array: a `Job` or a
//! `JobReport` as JSON, and an attachment of files or bytes.

use chuhe_storage::account::stretch;
use chuhe_storage::jobs::{Import, Job, JobFailure, JobReport, export};
use chuhe_tablebase::Tablebase;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, File, FileReaderSync, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(report: &JobReport, attachment: &JsValue) {
    let json = serde_json::to_string(report).unwrap_throw();
    scope().post_message(&Array::of2(&json.into(), attachment)).unwrap_throw();
}

fn load(file: &File) -> Option<Vec<u8>> {
    let buffer = FileReaderSync::new().ok()?.read_as_array_buffer(file).ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// Does the job, and gives the bytes that it made, if any.
fn run(job: Job, attachment: &JsValue) -> Result<Vec<u8>, JobReport> {
    let mut report = |report: JobReport| post(&report, &JsValue::UNDEFINED);
    match job {
        Job::ReadFiles => {
            let files = Array::from(attachment);
            let mut import = Import::new(files.length() as usize, &mut report);
            for file in files.iter().map(JsValue::unchecked_into::<File>) {
                import.file(&file.name(), file.size() as usize, || load(&file));
            }
        }
        Job::ReadText(text) => Import::new(1, &mut report).text(&text),
        Job::Stretch(password, salt) => {
            return stretch(&password, &salt)
                .map(Vec::from)
                .ok_or(JobReport::failed(JobFailure::Worker));
        }
        Job::Animate(animation) => {
            let gif = animation.to_gif(&Uint8Array::new(attachment).to_vec());
            return gif.ok_or(JobReport::failed(JobFailure::Worker));
        }
        Job::SolveEnding(fen) => {
            let table = fen.parse().ok().and_then(|start| Tablebase::solve(&start));
            return table.map(Tablebase::into_bytes).ok_or(JobReport::failed(JobFailure::Worker));
        }
        Job::Write(records, format, notation) => {
            return export(&records, format, notation);
        }
    }
    Ok(Vec::new())
}

fn hear(message: MessageEvent) {
    let parts = Array::from(&message.data());
    let job = parts.get(0).as_string().and_then(|json| serde_json::from_str(&json).ok());
    let made =
        job.map_or(Err(JobReport::failed(JobFailure::Worker)), |job| run(job, &parts.get(1)));
    match made {
        Ok(bytes) => post(&JobReport::Done, &Uint8Array::from(&bytes[..])),
        Err(failure) => {
            post(&failure, &JsValue::UNDEFINED);
            post(&JobReport::Done, &JsValue::UNDEFINED);
        }
    }
}

fn main() {
    let handler = Closure::<dyn Fn(MessageEvent)>::new(hear).into_js_value();
    scope().set_onmessage(Some(handler.unchecked_ref()));
    post(&JobReport::Ready, &JsValue::UNDEFINED);
}
