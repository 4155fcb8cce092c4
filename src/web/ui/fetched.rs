//! Pages that are made from the site's data files, which are fetched once, when first needed.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::placeholder::{unloaded_page, waiting_page};
use crate::browser::{fetch_text, focus_new_page};

thread_local! {
    /// Each file's text, after its path.
    static FILES: RefCell<Vec<(String, Rc<str>)>> = RefCell::default();
}

/// Makes a page from the files' texts, unless they are damaged.
type PageReader = Box<dyn Fn(&[Rc<str>]) -> Option<AnyView> + Send>;

fn known(path: &str) -> Option<Rc<str>> {
    FILES.with_borrow(|files| Some(files.iter().find(|file| file.0 == path)?.1.clone()))
}

/// The page that those files make, once all have come.
pub fn with_files(paths: Vec<String>, read: PageReader) -> AnyView {
    let missing: Vec<_> = paths.iter().filter(|path| known(path).is_none()).cloned().collect();
    let is_waiting = RwSignal::new(!missing.is_empty());
    if !missing.is_empty() {
        spawn_local(async move {
            for path in missing {
                let Some(text) = fetch_text(&path).await else { break };
                FILES.with_borrow_mut(|files| files.push((path, text.into())));
            }
            is_waiting.try_set(false);
            focus_new_page();
        });
    }
    (move || {
        if is_waiting.get() {
            return waiting_page();
        }
        let texts: Option<Vec<_>> = paths.iter().map(|path| known(path)).collect();
        untrack(|| read(&texts?)).unwrap_or_else(|| {
            // What came may be a hotel's sign-in page, so the next visit asks again.
            FILES.with_borrow_mut(|files| files.retain(|file| !paths.contains(&file.0)));
            unloaded_page()
        })
    })
    .into_any()
}
