//! The ways to a record that is not in the library yet.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use crate::app::App;
use crate::opener::Opener;
use crate::parts::{Button, icon};
use crate::route;
use crate::sheets::RecordSheet;
use crate::text::Text;

pub fn tools(app: App, opener: Opener) -> AnyView {
    let chosen = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(files) = input.files() {
            opener.files(&files);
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
            {Button::action("clipboard-paste", Text::OpenPaste).on(move || RecordSheet::Paste.open(app))}
            {Button::action("search", Text::AnalysisTitle).on(|| route::go("#/analysis"))}
            {Button::action("grid-3x3", Text::EditorTitle).on(|| route::go("#/editor"))}
        </div>
    }
    .into_any()
}
