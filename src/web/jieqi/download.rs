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
    static IS_HERE_OR_COMING: Cell<bool> = const { Cell::new(false) };
    static PERCENT: ArcRwSignal<Option<usize>> = pruned(ArcRwSignal::default());
}

/// Fetches the engine's pack, for the workers to find.
pub fn fetch_engine() {
    if IS_HERE_OR_COMING.replace(true) {
        return;
    }
    spawn_local(async {
        let show = |percent| PERCENT.with(|shown| shown.set(percent));
        let on_progress = |percent| {
            engine_download::note_step();
            show(Some(percent));
        };
        IS_HERE_OR_COMING.set(packs::load(&|name| name == "jieqi", &on_progress).await.is_ok());
        show(None);
    });
}

/// How much of the engine has come, while it is being downloaded.
pub fn engine_percent() -> Option<usize> {
    PERCENT.with(ArcRwSignal::get)
}

/// Its progress, if the computer is to play that side.
pub(super) fn progress(side: Side) -> AnyView {
    let play = Session::get().play;
    let is_needed = Memo::new(move |_| {
        play.with(|play| {
            play.current().seats[side].is_computer() && play.current().outcome().is_none()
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
