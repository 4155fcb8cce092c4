//! How the bringing in of one pack stands, for whatever shows it.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::download::PackError;

/// One try at a time. It is to outlive the pages that show it.
#[derive(Clone, Copy, Default)]
pub struct PackLoading {
    pub is_running: RwSignal<bool>,
    /// Why the last try ended early. It stands while the next one runs.
    pub failure: RwSignal<Option<PackError>>,
    /// How much of this try is done, once there is something to wait for.
    pub percent: RwSignal<Option<usize>>,
}

impl PackLoading {
    /// Makes that try, unless one is running.
    pub fn start(self, attempt: impl Future<Output = Result<(), PackError>> + 'static) {
        if self.is_running.get_untracked() {
            return;
        }
        self.percent.set(None);
        self.is_running.set(true);
        spawn_local(async move {
            self.failure.set(attempt.await.err());
            self.is_running.set(false);
        });
    }
}
