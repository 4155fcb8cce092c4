//! A page that is made from a pack, with the progress of its download and the way on if that fails.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::download::{self, PackContents, PackError};
use crate::browser::focus_new_page;
use crate::text::Text;
use crate::ui::{Button, icon, waiting_page};

#[derive(Clone)]
enum PackState {
    Closed,
    Opening,
    Open(Arc<PackContents>),
    Failed(PackError),
}

/// A handle on one pack, which is to outlive the pages that show it.
#[derive(Clone, Copy)]
pub struct Pack {
    name: &'static str,
    state: RwSignal<PackState>,
    /// The percentage of its download, if one is needed.
    progress: RwSignal<Option<usize>>,
    /// Whether the last try that ended was a failure.
    has_failed: StoredValue<bool>,
}

/// What the player gets while the pack cannot be had.
pub struct PackFallback {
    /// Makes the page from the core alone, where that can be done.
    pub page: Box<dyn Fn() -> Option<AnyView> + Send>,
    /// Otherwise, this says what is missing.
    pub missing: Text,
    /// The label and the address of something else to do.
    pub instead: (Text, &'static str),
}

impl Pack {
    /// The pack in that folder of `public/packs`.
    pub fn new(name: &'static str) -> Pack {
        Pack {
            name,
            state: RwSignal::new(PackState::Closed),
            progress: RwSignal::new(None),
            has_failed: StoredValue::new(false),
        }
    }

    async fn load(self) -> Result<PackContents, PackError> {
        let manifest = download::manifest().await?;
        let files: Vec<_> = manifest.get(self.name).ok_or(PackError::Gone)?.iter().collect();
        let contents = download::load(&files, &|percent| self.progress.set(Some(percent))).await?;
        Ok(files.iter().map(|file| file.name.clone()).zip(contents).collect())
    }

    fn open(self) {
        if matches!(*self.state.read_untracked(), PackState::Opening | PackState::Open(_)) {
            return;
        }
        self.progress.set(None);
        self.state.set(PackState::Opening);
        spawn_local(async move {
            let result = self.load().await;
            self.has_failed.set_value(result.is_err());
            self.state
                .set(result.map_or_else(PackState::Failed, |it| PackState::Open(Arc::new(it))));
            focus_new_page();
        });
    }

    /// The page that `make` makes of the pack's contents, unless it cannot read them.
    pub fn page(
        self,
        make: impl Fn(&PackContents) -> Option<AnyView> + Send + 'static,
        fallback: PackFallback,
    ) -> AnyView {
        self.open();
        // After one failure, a page that can do without the pack does not wait for the next try.
        if self.has_failed.get_value()
            && let Some(page) = (fallback.page)()
        {
            return page;
        }
        (move || {
            let state = self.state.get();
            untrack(|| match state {
                PackState::Closed | PackState::Opening => self.progress_page(),
                PackState::Open(contents) => make(&contents)
                    .unwrap_or_else(|| self.failure_page(PackError::Damaged, &fallback)),
                PackState::Failed(error) => {
                    (fallback.page)().unwrap_or_else(|| self.failure_page(error, &fallback))
                }
            })
        })
        .into_any()
    }

    fn progress_page(self) -> AnyView {
        let is_downloading = Memo::new(move |_| self.progress.read().is_some());
        let percent = move || self.progress.get().unwrap_or_default().to_string();
        (move || {
            if !is_downloading.get() {
                return waiting_page();
            }
            view! {
                <main class="page waiting">
                    <p role="status">
                        <label>{Text::DownloadTitle.get()}<progress max="100" value=percent></progress></label>
                    </p>
                </main>
            }
            .into_any()
        })
        .into_any()
    }

    fn failure_page(self, error: PackError, fallback: &PackFallback) -> AnyView {
        let again = match error {
            PackError::Gone => {
                Button::primary(Text::ProblemReload).on(|| drop(location().reload()))
            }
            _ => Button::primary(Text::Retry).on(move || self.open()),
        };
        let (label, address) = fallback.instead;
        view! {
            <main class="page problem">
                {icon("triangle-alert")}
                <div role="alert">
                    <h1>{Text::ProblemNotLoaded.get()}</h1>
                    <p>{fallback.missing.get()}</p>
                    <p>{error.text().get()}</p>
                </div>
                {again}
                <a class="button" href=address>{label.get()}</a>
            </main>
        }
        .into_any()
    }
}
