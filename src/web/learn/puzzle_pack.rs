//! Brings the pack of puzzles in file by file, so that a page waits only for what it needs.

use chuhe_study::puzzles::PuzzleSet;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use crate::app::App;
use crate::browser::focus_new_page;
use crate::packs::{self, PackError, PackFallback, PackLoading};
use crate::text::Text;

/// The first puzzle is drawn before the other files take the connection and the processor.
const FIRST_PUZZLE_TIME: u32 = 200;

/// A handle on the download, which outlives the pages.
#[derive(Clone, Copy, Default)]
pub struct PuzzlePack {
    /// Its percentage is that of what is awaited.
    loading: PackLoading,
    /// The file that a page is waiting for.
    urgent: StoredValue<Option<String>>,
    /// Tells of each file.
    changed: Trigger,
}

impl PuzzlePack {
    pub fn get() -> PuzzlePack {
        App::get().lasting(PuzzlePack::default)
    }

    fn load(self, set: &'static PuzzleSet) {
        if !set.is_whole() {
            self.loading.start(self.fill(set));
        }
    }

    async fn fill(self, set: &PuzzleSet) -> Result<(), PackError> {
        let files = packs::files_of("puzzles").await?;
        let mut failure = Ok(());
        let mut left = set.missing_files();
        while !left.is_empty() {
            let urgent = self.urgent.get_value().and_then(|it| left.iter().position(|f| *f == it));
            let name = left.remove(urgent.unwrap_or(0));
            let file = files.iter().find(|file| file.name == name).ok_or(PackError::Gone)?;
            let (done, all) = match urgent {
                Some(_) => (0, 1),
                None => (files.len().saturating_sub(left.len() + 1), files.len()),
            };
            // With no connection, going through the files is no progress.
            let is_connected = failure.is_ok();
            let on_bytes = |bytes: usize| {
                let percent = (100 * done + 100 * bytes / file.bytes.max(1)) / all;
                self.loading.percent.set((bytes > 0 || is_connected).then_some(percent));
            };
            match packs::load_file(file, &on_bytes).await {
                Ok(content) => {
                    let text = str::from_utf8(&content).ok();
                    text.and_then(|text| set.add(&name, text)).ok_or(PackError::Damaged)?;
                }
                // With no connection, the files that an earlier visit kept still serve.
                Err(PackError::Unreachable) => failure = Err(PackError::Unreachable),
                Err(error) => return Err(error),
            }
            self.changed.notify();
            TimeoutFuture::new(if urgent.is_some() { FIRST_PUZZLE_TIME } else { 0 }).await;
        }
        failure
    }

    /// The page that `make` makes, once that file has come or cannot be had. While `make` gives
    /// nothing, it is asked again after each further file.
    pub fn page(
        self,
        set: &'static PuzzleSet,
        file: Option<String>,
        make: impl Fn(&'static PuzzleSet) -> Option<AnyView> + Send + 'static,
    ) -> AnyView {
        self.urgent.set_value(file.clone());
        self.load(set);
        let has_waited = StoredValue::new(false);
        (move || {
            // After one failure, a page that can do without the file does not wait for the next try.
            let is_awaited = file.as_ref().is_some_and(|file| set.missing_files().contains(file))
                && self.loading.failure.read_untracked().is_none();
            if let Some(page) = (!is_awaited).then(|| untrack(|| make(set))).flatten() {
                if has_waited.get_value() {
                    focus_new_page();
                }
                return page;
            }
            self.changed.track();
            has_waited.set_value(true);
            if self.loading.is_running.get() {
                return packs::progress_page(self.loading.percent);
            }
            focus_new_page();
            let fallback = PackFallback {
                missing: Text::PuzzleNotHere,
                instead: (Text::PuzzleSolveHere, "#/puzzles"),
            };
            fallback.page(self.loading, move || self.load(set))
        })
        .into_any()
    }
}
