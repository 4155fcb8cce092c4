//! Runs the searches that the review asks for, on as many workers as the device has cores for.

use chuhe_study::analysis::{Analysis, AnalysisEvent};
use chuhe_study::review::{ReviewState, Reviewer};
use leptos::prelude::*;

use crate::analysis::{AnalysisHandle, with_explorer};
use crate::browser::engine::EngineWorker;

/// Keeps the worker of that number on the search that is wanted of it.
fn run_worker(handle: AnalysisHandle, number: usize) {
    let engine = EngineWorker::new();
    let wanted = Memo::new(move |_| handle.with(|it| it.reviewer().wanted_search(number)));
    let question = move |analysis: &Analysis| analysis.reviewer().question(number);
    Effect::new(move || match wanted.get().and_then(|_| handle.peek(question)) {
        Some((ticket, commands)) => {
            let answer = move |line| handle.dispatch(AnalysisEvent::Answer(ticket, line));
            engine.ask(&commands, Box::new(answer));
        }
        None => engine.stop(),
    });
}

/// The workers last while there is something to search, and no longer than the caller's component.
pub fn run_searches(handle: AnalysisHandle) {
    let count = Reviewer::workers_for(window().navigator().hardware_concurrency() as usize);
    handle.dispatch(AnalysisEvent::Workers(count));
    with_explorer(move |explorer| handle.dispatch(AnalysisEvent::Explorer(explorer)));
    let is_done = handle.part(|analysis| analysis.reviewer().state() == ReviewState::Done);
    Effect::new(move || {
        if !is_done.get() {
            (0..count).for_each(|number| run_worker(handle, number));
        }
    });
}
