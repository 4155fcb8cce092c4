//! Gets an ending's table or book, and words how the player is doing in it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use chuhe_rules::Position;
use chuhe_storage::jobs::{Job, JobReport};
use chuhe_study::exercise::{EndingFault, EndingGoal, EndingGuide, EndingProgress};
use chuhe_tablebase::{Tablebase, WinBook};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;

use crate::browser::jobs::{self, RunningJob};
use crate::packs;
use crate::text::Text;

type GuideListener = Box<dyn Fn(Option<EndingGuide>)>;

thread_local! {
    /// A lesson's steps mostly share one table, so the last is kept.
    static LAST_TABLE: RefCell<Option<Arc<Tablebase>>> = const { RefCell::new(None) };
    /// Only the latest is wanted: replacing it cancels it.
    static SOLVING: RefCell<Option<RunningJob>> = const { RefCell::new(None) };
}

async fn book(start: &Position) -> Option<EndingGuide> {
    let (files, name) =
        (packs::files_of("course-endings").await.ok()?, EndingGuide::book_file(start));
    let file = files.iter().find(|file| file.name == name)?;
    let bytes = packs::load_file(file, &|_| ()).await.ok()?;
    Some(EndingGuide::Book(Arc::new(WinBook::read(start, &bytes)?)))
}

fn solve(start: Position, done: GuideListener) {
    let job = Job::SolveEnding(start.to_string());
    let hear = move |report, attachment: JsValue| {
        if report == JobReport::Done {
            let bytes = attachment.dyn_ref().map(Uint8Array::to_vec);
            let table = bytes.and_then(|bytes| Tablebase::from_bytes(&start, bytes)).map(Arc::new);
            LAST_TABLE.set(table.clone());
            done(table.map(EndingGuide::Table));
        }
    };
    SOLVING.set(jobs::start(&job, &JsValue::UNDEFINED, Rc::new(hear)));
}

/// Calls `done` with the guide for that start, or with nothing if it cannot be had.
pub fn fetch_guide(start: Position, done: GuideListener) {
    match LAST_TABLE.with_borrow(Option::clone).filter(|table| table.covers(&start)) {
        Some(table) => done(Some(EndingGuide::Table(table))),
        None if EndingGuide::needs_book(&start) => {
            spawn_local(async move { done(book(&start).await) });
        }
        None => solve(start, done),
    }
}

/// What the step says, after a few words on how far the player has got.
pub fn prompt(progress: EndingProgress, advice: &str) -> String {
    let length = EndingGoal::HOLD_MOVES.to_string();
    match progress {
        EndingProgress::ToWin => Text::EndingToWin.with(&[advice]),
        EndingProgress::WinsIn(moves) => Text::EndingWinsIn.with(&[&moves.to_string(), advice]),
        EndingProgress::Held(0) => Text::EndingToHold.with(&[&length, advice]),
        EndingProgress::Held(moves) => {
            Text::EndingHeld.with(&[&moves.to_string(), &length, advice])
        }
    }
}

pub fn fault(fault: EndingFault, reply: &str) -> String {
    match fault {
        EndingFault::WinGone => Text::EndingWinGone.with(&[reply]),
        EndingFault::DrawGone(moves) => Text::EndingDrawGone.with(&[reply, &moves.to_string()]),
        EndingFault::Perpetual => Text::EndingPerpetual.get(),
        EndingFault::Detour => Text::EndingDetour.get(),
    }
}
