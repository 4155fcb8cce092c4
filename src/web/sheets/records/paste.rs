//! The sheet that takes pasted text, above all for a phone, which has no Ctrl+V.

use leptos::prelude::*;

use crate::app::App;
use crate::opener::Opener;
use crate::parts::{Button, text_area};
use crate::sheets::Content;
use crate::text::Text;

pub fn sheet() -> Content {
    let (app, opener) = (App::get(), Opener::get());
    let reading = opener.reading;
    let keep = Callback::new(move |text| reading.write().draft = text);
    let open = move || {
        let text = std::mem::take(&mut reading.write().draft);
        app.close();
        opener.text(text);
    };
    let body = vec![
        text_area(Text::OpenPasteNote.get(), reading.read().draft.clone(), keep),
        Button::primary(Text::OpenOpen).when(move || !reading.read().draft.is_empty()).on(open),
    ];
    (Text::OpenPaste.get(), body.into_any())
}
