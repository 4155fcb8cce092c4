//! Carries the opened file over a reload. One that is too large for the tab lies sealed in the cache.

use chuhe_storage::open_record::{KeptFile, OpenedFile, forget_file, keep_file, kept_file};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::AnalysisHandle;
use crate::browser::{focus_new_page, secret, storage};
use crate::packs::cache;
use crate::ui::waiting_page;

const CACHED: &str = "opened-file";

/// How the keeping stands.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FileKeeping {
    #[default]
    Kept,
    /// It is being read from the cache.
    Returning,
    /// There was no room anywhere, so a reload will close it.
    Failed,
}

/// Keeps a file that has just been read.
pub fn keep(handle: AnalysisHandle, file: &OpenedFile) {
    let kept = keep_file(&*storage::tab(), handle.app.profile().as_ref(), file, secret);
    handle.keeping.set(if kept.is_ok() { FileKeeping::Kept } else { FileKeeping::Failed });
    if let Ok(Some(sealed)) = kept {
        spawn_local(async move {
            if cache::write(CACHED, sealed.as_bytes()).await.is_err() {
                handle.keeping.set(FileKeeping::Failed);
            }
        });
    }
}

/// Opens the file that the tab had open before a reload, if there was one.
pub fn bring_back(handle: AnalysisHandle) {
    let take = move |file: Option<OpenedFile>| {
        handle.app.read(|store| handle.open.write().set_file(store, file.unwrap_or_default()));
    };
    match kept_file(&*storage::tab(), handle.app.profile().as_ref()) {
        Some(key @ KeptFile::Key(_)) => {
            handle.keeping.set(FileKeeping::Returning);
            spawn_local(async move {
                let sealed = cache::read(CACHED).await.unwrap_or_default();
                // Another file may have been opened meanwhile.
                if handle.keeping.get_untracked() == FileKeeping::Returning {
                    take(str::from_utf8(&sealed).ok().and_then(|sealed| key.open(sealed)));
                    handle.keeping.set(FileKeeping::Kept);
                    focus_new_page();
                }
            });
        }
        Some(whole) => take(whole.open("")),
        None => {}
    }
}

/// Leaves nothing of the file on the device.
pub fn forget_opened_file() {
    forget_file(&*storage::tab());
    spawn_local(cache::remove(CACHED));
}

/// A page that needs the opened file, once that is back.
pub fn with_opened_file(page: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let keeping = AnalysisHandle::get().keeping;
    let is_returning = Memo::new(move |_| keeping.get() == FileKeeping::Returning);
    (move || if is_returning.get() { waiting_page() } else { untrack(&page) }).into_any()
}
