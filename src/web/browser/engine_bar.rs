//! The one gate before every search, through which a remote game keeps the engine quiet.

use std::cell::{Cell, OnceCell};

use chuhe_uci::Command;

/// Says whether a search is barred.
type EngineBar = Box<dyn Fn(&[Command]) -> bool>;

thread_local! {
    static BAR: OnceCell<EngineBar> = const { OnceCell::new() };
    static WAS_BARRED: Cell<bool> = const { Cell::new(false) };
}

/// From now on, a search fails for as long as this says so.
pub fn set(bar: EngineBar) {
    // Seeing that there is only one, the optimiser would build it into the page's first half.
    BAR.with(|cell| cell.set(std::hint::black_box(bar))).ok();
}

pub(super) fn bars(commands: &[Command]) -> bool {
    WAS_BARRED.set(BAR.with(|bar| bar.get().is_some_and(|bar| bar(commands))));
    WAS_BARRED.get()
}

/// Whether that is why the last search failed.
pub fn was_barred() -> bool {
    WAS_BARRED.get()
}
