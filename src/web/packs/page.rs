//! A page that is made from a pack, with the progress of its download and the way on if that fails.

use leptos::prelude::*;

use super::download::{self, PackContents, PackError};
use super::loading::PackLoading;
use crate::browser::focus_new_page;
use crate::text::Text;
use crate::ui::{Button, icon, waiting_page};

/// A handle on one pack, which is to outlive the pages that show it.
#[derive(Clone, Copy)]
pub struct Pack {
    name: &'static str,
    contents: StoredValue<Option<PackContents>>,
    loading: PackLoading,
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
        Pack { name, contents: StoredValue::default(), loading: PackLoading::default() }
    }

    fn load(self) {
        self.loading.start(async move {
            let on_progress = |percent| self.loading.percent.set(Some(percent));
            let loaded = download::load(&|name| name == self.name, &on_progress).await;
            focus_new_page();
            loaded.map(|contents| self.contents.set_value(Some(contents)))
        });
    }

    /// The page that `make` makes of the pack's contents, unless it cannot read them.
    pub fn page(
        self,
        make: impl Fn(&PackContents) -> Option<AnyView> + Send + 'static,
        fallback: PackFallback,
    ) -> AnyView {
        if self.contents.read_value().is_none() {
            self.load();
        }
        (move || {
            if self.loading.is_running.get() {
                return progress_page(self.loading.percent);
            }
            untrack(|| {
                let page = self.contents.read_value().as_ref().and_then(&make);
                page.unwrap_or_else(|| fallback.page(self.loading, move || self.load()))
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
    /// The page that says what went wrong, and offers to try again. If the download went well,
    /// what it brought cannot be read.
    pub fn page(&self, loading: PackLoading, retry: impl Fn() + Send + Sync + 'static) -> AnyView {
        let error = loading.failure.get_untracked().unwrap_or(PackError::Damaged);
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
