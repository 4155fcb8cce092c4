//! A file as text to copy, for browsers inside other apps, where a download does nothing.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::SheetContent;
use crate::browser::share;
use crate::text::Text;
use crate::ui::{Button, ChoiceField};

/// Android's clipboard refuses a text of about a megabyte, so a long one goes in parts of so many bytes.
const PART_BYTES: usize = 100_000;

fn parts(mut text: &str) -> Vec<String> {
    let mut parts = Vec::new();
    while parts.is_empty() || !text.is_empty() {
        let (part, rest) = text.split_at(text.floor_char_boundary(PART_BYTES));
        parts.push(part.to_owned());
        text = rest;
    }
    parts
}

/// The text, with buttons to copy it and to try a download all the same.
pub fn copy_box(name: String, text: String) -> AnyView {
    let parts = StoredValue::new(parts(&text));
    let count = parts.read_value().len();
    let (chosen, said) = (RwSignal::new(0), RwSignal::new(String::new()));
    let part = move || parts.read_value()[chosen.get()].clone();
    let copy = move || {
        let (index, part) = (chosen.get_untracked(), untrack(part));
        spawn_local(async move {
            said.try_set(match share::copy(&part).await {
                false => Text::CopyByHand.get(),
                true if index + 1 == count => Text::ShareCopied.get(),
                true => {
                    chosen.try_set(index + 1);
                    Text::CopyNext.with_number(index + 1)
                }
            });
        });
    };
    let picker = (count > 1).then(|| {
        let options = (1..=count).map(|number| format!("{number} / {count}")).collect();
        let shown = Signal::derive(move || Some(chosen.get()));
        let choose = Callback::new(move |index| chosen.set(index));
        ChoiceField::new(Text::CopyPart.get(), options, shown, choose).menu()
    });
    view! {
        {picker}
        <p class="link-text" tabindex="0">{part}</p>
        <div class="pair">
            {Button::plain(Text::ExportSave).on(move || share::download(&name, &text))}
            {Button::primary(Text::ExportCopy).on(copy)}
        </div>
        <p class="caption footnote" role="status">{move || said.get()}</p>
    }
    .into_any()
}

/// The sheet that stands in for a download.
pub fn as_text_sheet(name: &str, text: &str) -> SheetContent {
    let body = view! { <p>{Text::CopyNoFiles.get()}</p> {copy_box(name.into(), text.into())} };
    (Text::CopyTitle.get(), body.into_any())
}
