//! The download of jieqi's worker. A worker cannot tell a slow one from a dead one, so the page's
//! second half fetches the same file, and notes each time that more has come.

use std::cell::Cell;

thread_local! {
    static START: Cell<fn()> = const { Cell::new(|| ()) };
    static STEPS: Cell<u32> = const { Cell::new(0) };
}

/// From now on, that is called whenever a worker for jieqi is loaded.
pub fn on_start(start: fn()) {
    // Seeing that there is only one, the optimiser would build it into the page's first half.
    START.set(std::hint::black_box(start));
}

pub(super) fn start() {
    START.get()();
}

/// Tells that more has come, so that no worker is yet given up on.
pub fn note_step() {
    STEPS.set(STEPS.get() + 1);
}

/// A count that grows for as long as the download moves.
pub(super) fn steps() -> u32 {
    STEPS.get()
}
