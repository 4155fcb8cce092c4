//! The gate before jieqi's worker, whose code is a pack. The page's second half downloads that
//! first, since it can show the progress, and tell a slow connection from a dead one.

use std::cell::{Cell, RefCell};

/// Hears whether the pack has come.
type PackListener = Box<dyn FnOnce(bool)>;

thread_local! {
    static FETCH: Cell<fn()> = const { Cell::new(|| ()) };
    static IS_HERE: Cell<bool> = const { Cell::new(false) };
    static WAITING: RefCell<Vec<PackListener>> = const { RefCell::new(Vec::new()) };
}

/// Names what fetches the pack, and then calls [`finish`].
pub fn set_fetch(fetch: fn()) {
    // Seeing that there is only one, the optimiser would build it into the page's first half.
    FETCH.set(std::hint::black_box(fetch));
    if WAITING.with_borrow(|waiting| !waiting.is_empty()) {
        FETCH.get()();
    }
}

/// Whether the pack has come in this visit.
pub fn is_here() -> bool {
    IS_HERE.get()
}

pub(super) fn wait(listener: PackListener) {
    WAITING.with_borrow_mut(|waiting| waiting.push(listener));
    FETCH.get()();
}

/// Tells all who wait how the download has ended.
pub fn finish(is_here: bool) {
    IS_HERE.set(is_here);
    WAITING.take().into_iter().for_each(|listener| listener(is_here));
}
