//! The names of openings and the explorer, each fetched when a page first needs it.

use std::cell::OnceCell;

use chuhe_game::settings::Language;
use chuhe_study::openings::{Explorer, OpeningNames};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::App;
use crate::browser::fetch_text;
use crate::text::language;

/// It outlives the pages, so that a list which the player comes back to is drawn only once.
#[derive(Clone, Copy, Default)]
struct FetchedNames {
    names: RwSignal<OpeningNames>,
    /// That of the names which are there or on their way.
    language: StoredValue<Option<Language>>,
}

/// The names in the player's language. There are none until they have come.
pub fn opening_names() -> Signal<OpeningNames> {
    let fetched = App::get().lasting(FetchedNames::default);
    if fetched.language.get_value() != Some(language()) {
        fetched.language.set_value(Some(language()));
        fetched.names.set(OpeningNames::default());
        spawn_local(async move {
            let text = fetch_text("openings/names.tsv").await;
            let names = text.and_then(|text| OpeningNames::read(&text, language()));
            // After a failure, the next page asks again.
            fetched.language.set_value(names.is_some().then(language));
            if let Some(names) = names {
                fetched.names.set(names);
            }
        });
    }
    fetched.names.into()
}

/// What masters play, unless it cannot be had.
pub(super) async fn fetch_explorer() -> Option<Explorer> {
    thread_local!(static READ: OnceCell<Explorer> = const { OnceCell::new() });
    if READ.with(|read| read.get().is_none()) {
        let explorer = Explorer::read(&fetch_text("openings/explorer.txt").await?)?;
        READ.with(|read| read.set(explorer)).ok();
    }
    READ.with(|read| read.get().cloned())
}

/// Hands it over when it has come, if the component that asked is still there. Without it, the
/// engine judges alone.
pub fn with_explorer(take: impl FnOnce(Explorer) + 'static) {
    let asker = StoredValue::new(());
    spawn_local(async move {
        if let Some(explorer) = fetch_explorer().await.filter(|_| !asker.is_disposed()) {
            take(explorer);
        }
    });
}
