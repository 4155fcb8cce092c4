//! The sheet that fetches or drops all the packs.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{cache, download};
use crate::app::{App, Sheet, SheetContent};
use crate::text::Text;
use crate::ui::Button;

/// How many of the packs this device has whole.
#[derive(Clone, Copy, PartialEq, Eq)]
enum KeptPacks {
    Nothing,
    Part,
    All,
}

/// It outlives the sheet, since a download goes on when that is closed.
#[derive(Clone, Copy, Default)]
struct OfflineUse {
    /// `None` until the cache has been looked at.
    kept: RwSignal<Option<KeptPacks>>,
    /// The percentage, during a download.
    progress: RwSignal<Option<usize>>,
    failure: RwSignal<Option<Text>>,
}

async fn kept_packs() -> KeptPacks {
    let mut found = Vec::new();
    for files in download::manifest().await.unwrap_or_default().values() {
        let mut is_whole = true;
        for file in files {
            is_whole &= cache::has(&file.path).await;
        }
        found.push(is_whole);
    }
    match (found.contains(&true), found.contains(&false)) {
        (false, _) => KeptPacks::Nothing,
        (true, true) => KeptPacks::Part,
        (true, false) => KeptPacks::All,
    }
}

impl OfflineUse {
    fn fetch(self) {
        self.failure.set(None);
        self.progress.set(Some(0));
        spawn_local(async move {
            let result =
                download::load(&|_| true, &|percent| self.progress.set(Some(percent))).await;
            let kept = kept_packs().await;
            self.kept.set(Some(kept));
            self.progress.set(None);
            self.failure.set(match result {
                Err(error) => Some(error.text()),
                Ok(_) => (kept != KeptPacks::All).then_some(Text::DownloadNoRoom),
            });
        });
    }

    fn remove(self) {
        self.failure.set(None);
        spawn_local(async move {
            // Whatever stays is still shown as kept.
            cache::clear().await.ok();
            self.kept.set(Some(kept_packs().await));
        });
    }

    fn note(self) -> String {
        match (self.progress.get(), self.failure.get(), self.kept.get()) {
            (Some(percent), ..) => Text::DownloadProgress.with_number(percent),
            (_, Some(failure), _) => failure.get(),
            (.., Some(KeptPacks::Nothing | KeptPacks::Part)) => Text::OfflineSome.get(),
            (.., Some(KeptPacks::All)) => Text::OfflineAll.get(),
            (.., None) => Text::ProblemLoading.get(),
        }
    }
}

/// The item of Settings that leads to the sheet, where the browser can keep anything.
pub fn settings_item() -> Option<AnyView> {
    cache::is_available()
        .then(|| Button::item("download", Text::OfflineTitle).opens(Sheet::of(sheet)))
}

fn sheet() -> SheetContent {
    let offline = App::get().lasting(OfflineUse::default);
    offline.failure.set(None);
    spawn_local(async move { offline.kept.set(Some(kept_packs().await)) });
    let is_busy = move || offline.progress.read().is_some() || offline.kept.read().is_none();
    let has_all = move || offline.kept.get() == Some(KeptPacks::All);
    let label = move || match offline.failure.get() {
        _ if has_all() => Text::OfflineRemove.get(),
        Some(_) => Text::Retry.get(),
        None => Text::OfflineDownload.get(),
    };
    // It is never `disabled`, which would take the focus from it.
    let press = move |_| match (is_busy(), has_all()) {
        (true, _) => {}
        (false, true) => offline.remove(),
        (false, false) => offline.fetch(),
    };
    let remove_part = move || {
        (offline.kept.get() == Some(KeptPacks::Part) && !is_busy())
            .then(|| Button::plain(Text::OfflineRemove).on(move || offline.remove()))
    };
    let body = view! {
        <p aria-live=move || if offline.progress.read().is_some() { "off" } else { "polite" }
            role=move || offline.failure.read().is_some().then_some("alert")>
            {move || offline.note()}
        </p>
        <div class="pair offline">
            {remove_part}
            <button type="button" class="button" aria-disabled=move || is_busy().then_some("true") on:click=press>
                {label}
            </button>
        </div>
    };
    (Text::OfflineTitle.get(), body.into_any())
}
