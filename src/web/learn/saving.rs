//! What the Learn tab says when progress cannot be stored.

use chuhe_storage::progress;
use chuhe_storage::store::StorageError;
use leptos::prelude::*;

use crate::app::App;
use crate::text::Text;
use crate::ui::banner;

/// The warning, for as long as some progress is not stored.
pub fn warning(app: App) -> Memo<Option<String>> {
    Memo::new(move |_| {
        app.stored.track();
        Some(match app.read(progress::error)? {
            StorageError::Full => Text::LearnNoRoom.get(),
            StorageError::Forbidden => Text::LearnForbidden.get(),
        })
    })
}

/// The same across a list.
pub fn warning_banner(app: App) -> AnyView {
    let warning = warning(app);
    (move || warning.get().map(|text| banner("alert", text, ().into_any()))).into_any()
}
