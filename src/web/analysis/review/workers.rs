//! Runs the searches that a review asks for, on as many workers as the device has cores for.

use chuhe_study::analysis::AnalysisEvent;
use chuhe_study::review::{Review, ReviewEvent, ReviewState, Reviewer};
use leptos::prelude::*;

use crate::analysis::{AnalysisHandle, with_explorer};
use crate::app::App;
use crate::browser::engine::EngineWorker;
use crate::reactive::effect;

/// Where a reviewer is kept.
trait ReviewerHandle: Copy + Send + Sync + 'static {
    fn look<T>(self, look: impl FnOnce(&Reviewer) -> T) -> T;

    fn send(self, event: ReviewEvent);
}

impl ReviewerHandle for AnalysisHandle {
    fn look<T>(self, look: impl FnOnce(&Reviewer) -> T) -> T {
        self.with(|analysis| look(analysis.reviewer()))
    }

    fn send(self, event: ReviewEvent) {
        self.dispatch(AnalysisEvent::Review(event));
    }
}

impl ReviewerHandle for RwSignal<Reviewer> {
    fn look<T>(self, look: impl FnOnce(&Reviewer) -> T) -> T {
        look(&self.read())
    }

    fn send(self, event: ReviewEvent) {
        self.write().update(event);
    }
}

/// A review on its way from another page to the analysis board.
#[derive(Clone, Copy, Default)]
struct BegunReview(StoredValue<Option<Review>>);

fn begun_review() -> StoredValue<Option<Review>> {
    App::get().lasting(BegunReview::default).0
}

/// Keeps the worker of that number on the search that is wanted of it.
fn run_worker(handle: impl ReviewerHandle, number: usize) {
    let engine = EngineWorker::new();
    let wanted = Memo::new(move |_| handle.look(|reviewer| reviewer.wanted_search(number)));
    let question = move || handle.look(|reviewer| reviewer.question(number));
    effect(move || match wanted.get().and_then(|_| untrack(question)) {
        Some((ticket, commands)) => {
            let answer = move |line| handle.send(ReviewEvent::Answer(ticket, line));
            engine.ask(&commands, Box::new(answer));
        }
        None => engine.stop(),
    });
}

/// The workers last while there is something to search, and no longer than the caller's component.
fn run_searches(handle: impl ReviewerHandle) {
    let count = Reviewer::workers_for(window().navigator().hardware_concurrency() as usize);
    handle.send(ReviewEvent::Workers(count));
    with_explorer(move |explorer| handle.send(ReviewEvent::Explorer(explorer)));
    let is_done = Memo::new(move |_| handle.look(Reviewer::state) == ReviewState::Done);
    effect(move || {
        if !is_done.get() {
            (0..count).for_each(|number| run_worker(handle, number));
        }
    });
}

/// Reviews the analysis board's game.
pub(super) fn review_on_board(handle: AnalysisHandle) {
    if let Some(begun) = begun_review().write_value().take() {
        handle.send(ReviewEvent::Begun(Box::new(begun)));
    }
    run_searches(handle);
}

/// Goes on with a review on another page. The function hands it to the analysis board.
pub fn review_aside(review: Review) -> (RwSignal<Reviewer>, impl Fn() + Copy) {
    let (reviewer, begun) = (RwSignal::new(Reviewer::of(review)), begun_review());
    run_searches(reviewer);
    (reviewer, move || begun.set_value(reviewer.read_untracked().review().cloned()))
}
