//! The download of the engine for jieqi. In a game it begins at once, and not at the first move.

use std::cell::Cell;

use chuhe_rules::Side;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::browser::engine_download;
use crate::packs;
use crate::play::Session;
use crate::reactive::pruned;
use crate::text::Text;

thread_local! {
    static IS_COMING: Cell<bool> = const { Cell::new(false) };
    static PERCENT: ArcRwSignal<Option<usize>> = pruned(ArcRwSignal::default());
}

/// Fetches the engine's pack, for the workers to find.
pub fn fetch_engine() {
    if engine_download::is_here() || IS_COMING.replace(true) {
        return;
    }
    spawn_local(async {
        let show = |percent| PERCENT.with(|shown| shown.set(percent));
        let loaded = packs::load(&|name| name == "jieqi", &|percent| show(Some(percent))).await;
        IS_COMING.set(false);
        show(None);
        engine_download::finish(loaded.is_ok());
    });
}

/// How much of the engine has come, while it is being downloaded.
pub fn engine_percent() -> Option<usize> {
    PERCENT.with(ArcRwSignal::get)
}

/// Its progress, if the computer is to play that side, or to give a hint from across the board.
pub(super) fn progress(side: Side) -> AnyView {
    let play = Session::get().play;
    let is_needed = Memo::new(move |_| {
        play.with(|play| {
            let current = play.current();
            current.seats[side].is_computer() && current.outcome().is_none()
                || play.is_awaiting_hint() && side != current.bottom
        })
    });
    (move || {
        is_needed.get().then(fetch_engine)?;
        Some(|| {
            let percent = engine_percent()?.to_string();
            Some(view! { <label class="arriving">{Text::DownloadTitle.get()}<progress max="100" value=percent></progress></label> })
        })
    })
    .into_any()
}
