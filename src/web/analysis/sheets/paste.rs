//! The sheet that takes pasted text, above all for a phone, which has no Ctrl+V.

use leptos::prelude::*;

use crate::analysis::FileImport;
use crate::app::SheetContent;
use crate::text::Text;
use crate::ui::{Button, text_area};

/// The sheet, with any text that could not be read last time.
pub fn paste_sheet() -> SheetContent {
    let import = FileImport::get();
    let draft = import.draft;
    let open = move || {
        let text = std::mem::take(&mut *draft.write());
        import.text(text);
    };
    let body = vec![
        text_area(
            Text::OpenPasteNote.get(),
            draft.get_untracked(),
            Callback::new(move |text| draft.set(text)),
        ),
        Button::primary(Text::OpenOpen).when(move || !draft.read().is_empty()).closes_and(open),
    ];
    (Text::OpenPaste.get(), body.into_any())
}
