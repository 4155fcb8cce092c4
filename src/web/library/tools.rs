//! The ways to a record that is not in the library yet.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use crate::analysis::{FileImport, paste_sheet};
use crate::app::Sheet;
use crate::browser::navigation;
use crate::text::Text;
use crate::ui::{Button, icon};

pub fn tools(import: FileImport) -> AnyView {
    let chosen = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(files) = input.files() {
            import.files(&files);
        }
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
    };
    // No `accept`: phones grey out every file whose extension they do not know.
    view! {
        <div class="tools">
            <label class="action">
                {icon("folder-open")}<span>{Text::OpenChoose.get()}</span>
                <input type="file" multiple on:change=chosen/>
            </label>
            {Button::action("clipboard-paste", Text::OpenPaste).opens(Sheet::of(paste_sheet))}
            {Button::action("search", Text::AnalysisTitle).on(|| navigation::go("#/analysis"))}
            {Button::action("grid-3x3", Text::EditorTitle).on(|| navigation::go("#/editor"))}
        </div>
    }
    .into_any()
}
