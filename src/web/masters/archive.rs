//! The worker that holds the games: feeding it the pack, file by file, and asking it questions.

use std::rc::Rc;

use chuhe_masters::pack::{INDEX_FILE, part_file};
use chuhe_masters::{MastersAnswer, MastersOrder, MastersQuestion};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::App;
use crate::browser::masters::MastersWorker;
use crate::packs::{self, PackError, PackFile, PackLoading};
use crate::reactive::effect;
use crate::text::{Text, language};
use crate::ui::{Button, banner};

pub const PACK: &str = "masters";
/// The first results are drawn before the moves take the connection and the processor.
const FIRST_RESULTS_TIME: u32 = 300;

/// A handle on the collection, which outlives the pages.
#[derive(Clone, Copy)]
pub struct MasterGames {
    worker: StoredValue<Option<Rc<MastersWorker>>, LocalStorage>,
    /// The names of the files that the worker has.
    taken: RwSignal<Vec<String>>,
    loading: PackLoading,
    /// The part of the moves that somebody is waiting for.
    urgent: StoredValue<usize>,
}

impl MasterGames {
    pub fn get() -> MasterGames {
        App::get().lasting(|| MasterGames {
            worker: StoredValue::new_local(None),
            taken: RwSignal::default(),
            loading: PackLoading::default(),
            urgent: StoredValue::default(),
        })
    }

    /// Has that part of the moves come next.
    pub fn hurry(self, part: usize) {
        self.urgent.set_value(part);
    }

    /// Fetches whatever the worker lacks.
    fn load(self) {
        if self.loading.percent.get_untracked() != Some(100) {
            self.loading.start(self.feed());
        }
    }

    async fn feed(self) -> Result<(), PackError> {
        let mut files = packs::files_of(PACK).await?;
        // The worker fetches its own code.
        files.retain(|file| file.name != "worker.wasm");
        if self.worker.read_value().is_none() {
            let worker = MastersWorker::start().await.ok_or(PackError::Unreachable)?;
            self.worker.set_value(Some(Rc::new(worker)));
        }
        let missing = |name: &str| {
            let is_taken = self.taken.read_untracked().iter().any(|taken| taken == name);
            files.iter().find(|file| file.name == name && !is_taken)
        };
        if let Some(index) = missing(INDEX_FILE) {
            self.hand_over(index, MastersOrder::TakeIndex, &files).await?;
            TimeoutFuture::new(FIRST_RESULTS_TIME).await;
        }
        loop {
            let mut parts = [self.urgent.get_value()].into_iter().chain(0..files.len());
            let next = parts.find_map(|part| Some((part, missing(&part_file(part))?)));
            let Some((part, file)) = next else { return Ok(()) };
            self.hand_over(file, MastersOrder::TakePart(part), &files).await?;
        }
    }

    async fn hand_over(
        self,
        file: &PackFile,
        order: MastersOrder,
        files: &[PackFile],
    ) -> Result<(), PackError> {
        let on_bytes = |bytes: usize| self.show_progress(files, bytes.min(file.bytes - 1));
        let content = packs::load_file(file, &on_bytes).await?;
        if self.send(&order, &content).await.ok_or(PackError::Unreachable)? != MastersAnswer::Ready
        {
            return Err(PackError::Damaged);
        }
        self.taken.write().push(file.name.clone());
        self.show_progress(files, 0);
        Ok(())
    }

    /// `coming` falls short of its file's bytes, since 100 means that the worker has everything.
    fn show_progress(self, files: &[PackFile], coming: usize) {
        let taken = self.taken.read_untracked();
        let (mut done, mut total) = (coming as u64, 0);
        for file in files {
            total += file.bytes as u64;
            done += if taken.contains(&file.name) { file.bytes as u64 } else { 0 };
        }
        self.loading.percent.set(Some((100 * done / total) as usize));
    }

    /// A worker that fails is dropped, and the next try starts another.
    async fn send(self, order: &MastersOrder, file: &[u8]) -> Option<MastersAnswer> {
        let answer = self.worker.get_value()?.send(order, file).await;
        if answer.is_none() {
            self.worker.set_value(None);
            self.taken.set(Vec::new());
            self.loading.percent.set(None);
            self.loading.failure.set(Some(PackError::Unreachable));
        }
        answer
    }

    /// The latest answer to a question, which is asked again when it changes or more moves come.
    pub fn ask(
        self,
        question: impl Fn() -> Option<MastersQuestion> + 'static,
    ) -> Memo<Option<MastersAnswer>> {
        self.load();
        let answer = RwSignal::new(None);
        // While one question is with the worker, only the last of those that follow waits its turn.
        let (next, is_asking) = (StoredValue::new(None), StoredValue::new(false));
        effect(move || {
            next.set_value(question().filter(|_| !self.taken.read().is_empty()));
            if !std::mem::replace(&mut *is_asking.write_value(), true) {
                spawn_local(async move {
                    while let Some(question) = next.try_update_value(Option::take).flatten() {
                        let order = MastersOrder::Ask(question, language() as usize);
                        answer.try_set(self.send(&order, &[]).await);
                    }
                    is_asking.try_set_value(false);
                });
            }
        });
        Memo::new(move |_| answer.get())
    }

    /// Why the download has stopped, with the way on; or else its progress, while `is_waiting`.
    pub fn status(self, is_waiting: impl Fn() -> bool + Send + 'static) -> AnyView {
        let PackLoading { is_running, failure, percent } = self.loading;
        (move || match failure.get().filter(|_| !is_running.get()) {
            Some(PackError::Gone) => {
                let reload = Button::plain(Text::ProblemReload).on(|| drop(location().reload()));
                Some(banner("alert", PackError::Gone.text().get(), reload))
            }
            Some(error) => {
                let words = match self.taken.read().is_empty() {
                    true => error.text().get(),
                    false => Text::MastersMissing.with(&[&error.text().get()]),
                };
                Some(banner("alert", words, Button::plain(Text::Retry).on(move || self.load())))
            }
            None => is_waiting().then(|| {
                let percent = move || percent.get().unwrap_or_default().to_string();
                view! {
                    <label class="masters-progress">{Text::MastersLoading.get()}<progress max="100" value=percent></progress></label>
                }
                .into_any()
            }),
        })
        .into_any()
    }
}
