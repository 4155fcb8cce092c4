//! A field for an address, with its button and any complaint about it.

use leptos::prelude::*;

use crate::text::Text;
use crate::ui::complaint;

/// The field is emptied once `submit` takes what is in it.
pub fn url_form(
    label: Text,
    placeholder: Option<&'static str>,
    button: Text,
    submit: impl Fn(&str) -> Result<(), String> + 'static,
) -> AnyView {
    let (text, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let result = submit(&text.get_untracked());
        refusal.set(result.map(|()| text.set(String::new())).err());
    };
    view! {
        <form class="entry" on:submit=submit>
            <label class="text-field">
                <span class="caption">{label.get()}</span>
                <input type="text" inputmode="url" placeholder=placeholder autocomplete="off" autocapitalize="off"
                    spellcheck="false" prop:value=move || text.get()
                    on:input=move |event| text.set(event_target_value(&event))/>
            </label>
            <button type="submit" class="button">{button.get()}</button>
        </form>
        {complaint(refusal)}
    }
    .into_any()
}
