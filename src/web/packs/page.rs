//! A page that is made from a pack, with the progress of its download and the way on if that fails.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::download::{self, PackContents, PackError};
use crate::browser::focus_new_page;
use crate::text::Text;
use crate::ui::{Button, icon, waiting_page};

/// A handle on one pack, which is to outlive the pages that show it.
#[derive(Clone, Copy)]
pub struct Pack {
    name: &'static str,
    /// What came of the last try that has ended.
    loaded: StoredValue<Option<Result<PackContents, PackError>>>,
    is_loading: RwSignal<bool>,
    /// The percentage of its download, if one is needed.
    progress: RwSignal<Option<usize>>,
}

/// What the player gets while the pack cannot be had.
pub struct PackFallback {
    /// Says what is missing.
    pub missing: Text,
    /// The label and the address of something else to do.
    pub instead: (Text, &'static str),
}

impl Pack {
    /// The pack in that folder of `public/packs`.
    pub fn new(name: &'static str) -> Pack {
        Pack {
            name,
            loaded: StoredValue::default(),
            is_loading: RwSignal::default(),
            progress: RwSignal::default(),
        }
    }

    fn load(self) {
        if self.is_loading.get_untracked() {
            return;
        }
        self.progress.set(None);
        self.is_loading.set(true);
        spawn_local(async move {
            let on_progress = |percent| self.progress.set(Some(percent));
            let loaded = download::load(&|name| name == self.name, &on_progress).await;
            self.loaded.set_value(Some(loaded));
            self.is_loading.set(false);
            focus_new_page();
        });
    }

    /// The page that `make` makes of the pack's contents, unless it cannot read them.
    pub fn page(
        self,
        make: impl Fn(&PackContents) -> Option<AnyView> + Send + 'static,
        fallback: PackFallback,
    ) -> AnyView {
        if !self.loaded.read_value().as_ref().is_some_and(Result::is_ok) {
            self.load();
        }
        (move || {
            let is_loading = self.is_loading.get();
            let failure_page = |error| fallback.page(error, move || self.load());
            untrack(|| match self.loaded.read_value().as_ref().filter(|_| !is_loading) {
                None => progress_page(self.progress),
                Some(Ok(contents)) => {
                    make(contents).unwrap_or_else(|| failure_page(PackError::Damaged))
                }
                Some(&Err(error)) => failure_page(error),
            })
        })
        .into_any()
    }
}

/// The page while a pack comes, with the percentage if it has to be downloaded.
pub fn progress_page(progress: RwSignal<Option<usize>>) -> AnyView {
    let is_downloading = Memo::new(move |_| progress.read().is_some());
    let percent = move || progress.get().unwrap_or_default().to_string();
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

impl PackFallback {
    /// The page that says what went wrong, and offers to try again.
    pub fn page(&self, error: PackError, retry: impl Fn() + Send + Sync + 'static) -> AnyView {
        let again = match error {
            PackError::Gone => {
                Button::primary(Text::ProblemReload).on(|| drop(location().reload()))
            }
            _ => Button::primary(Text::Retry).on(retry),
        };
        let (label, address) = self.instead;
        view! {
            <main class="page problem">
                {icon("triangle-alert")}
                <div role="alert">
                    <h1>{Text::ProblemNotLoaded.get()}</h1>
                    <p>{self.missing.get()}</p>
                    <p>{error.text().get()}</p>
                </div>
                {again}
                <a class="button" href=address>{label.get()}</a>
            </main>
        }
        .into_any()
    }
}
