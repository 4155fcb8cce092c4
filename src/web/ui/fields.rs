//! The fields of sheets and forms.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlTextAreaElement, KeyboardEvent};

use crate::browser::media_matches;

/// One value out of a few. It works in indices, so that one copy of its code serves every type.
pub struct ChoiceField {
    label: String,
    options: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
}

impl ChoiceField {
    /// A choice among options that are already worded.
    pub fn new(
        label: String,
        options: Vec<String>,
        chosen: Signal<Option<usize>>,
        choose: Callback<usize>,
    ) -> ChoiceField {
        ChoiceField { label, options, chosen, choose }
    }

    /// A choice among `values`, each worded by `word`.
    pub fn of<T: Copy + PartialEq + Sync>(
        label: String,
        values: &'static [T],
        word: impl Fn(T) -> String,
        get: impl Fn() -> T + Send + Sync + 'static,
        set: impl Fn(T) + Send + Sync + 'static,
    ) -> ChoiceField {
        ChoiceField {
            label,
            options: values.iter().map(|&value| word(value)).collect(),
            chosen: Signal::derive(move || {
                let chosen = get();
                values.iter().position(|&value| value == chosen)
            }),
            choose: Callback::new(move |index: usize| set(values[index])),
        }
    }

    /// Every option side by side, under the label.
    pub fn segments(self) -> AnyView {
        let caption = self.label.clone();
        view! { <p class="caption" aria-hidden="true">{caption}</p> {self.bare_segments()} }
            .into_any()
    }

    /// Every option side by side. Only screen readers get the label.
    pub fn bare_segments(self) -> AnyView {
        self.segments_on(&[])
    }

    /// The same, each on the board of that name.
    pub fn segments_on(self, boards: &[&'static str]) -> AnyView {
        self.radios("segments", boards, &|_, option| option.into_any())
    }

    /// The same as cards. `face` draws one from its index and its words.
    pub fn cards(self, face: &dyn Fn(usize, String) -> AnyView) -> AnyView {
        self.radios("cards", &[], face)
    }

    fn radios(
        self,
        class: &'static str,
        boards: &[&'static str],
        face: &dyn Fn(usize, String) -> AnyView,
    ) -> AnyView {
        let ChoiceField { label, options, chosen, choose } = self;
        let segment = |(index, option): (usize, String)| {
            view! {
                <label data-board=boards.get(index).copied()>
                    <input type="radio" name=label.clone() prop:checked=move || chosen.get() == Some(index)
                        on:change=move |_| choose.run(index)/>
                    <span>{face(index, option)}</span>
                </label>
            }
        };
        let segments: Vec<_> = options.into_iter().enumerate().map(segment).collect();
        view! { <div class=class role="radiogroup" aria-label=label>{segments}</div> }.into_any()
    }

    /// A line with the label and the system's own picker.
    pub fn menu(self) -> AnyView {
        let ChoiceField { label, options, chosen, choose } = self;
        let option = |(index, option): (usize, String)| {
            view! { <option value=index.to_string() prop:selected=move || chosen.get() == Some(index)>{option}</option> }
        };
        view! {
            <label class="field">
                <span>{label}</span>
                <select on:change=move |event| choose.run(event_target_value(&event).parse().unwrap_or(0))>
                    {options.into_iter().enumerate().map(option).collect::<Vec<_>>()}
                </select>
            </label>
        }
        .into_any()
    }
}

/// Something that is on or off.
pub fn switch(label: String, on: Signal<bool>, set: Callback<bool>) -> AnyView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="checkbox" role="switch" prop:checked=move || on.get()
                on:change=move |event| set.run(event_target_checked(&event))/>
        </label>
    }
    .into_any()
}

/// Whether the key is Enter, and not the one by which an input method takes a word.
fn is_enter(event: &KeyboardEvent) -> bool {
    // Safari has ended the composition by then, and only this code tells.
    const IN_INPUT_METHOD: u32 = 229;
    event.key() == "Enter" && !event.is_composing() && event.key_code() != IN_INPUT_METHOD
}

/// For a search field: a phone's keyboard would go on covering what was found.
pub fn put_keyboard_away(event: KeyboardEvent) {
    if is_enter(&event) && media_matches("(pointer: coarse)") {
        event_target::<HtmlElement>(&event).blur().ok();
    }
}

/// Goes on to the other name of a pair if that is still empty, or else presses the sheet's main button.
fn finish_on_enter(event: KeyboardEvent) {
    if !is_enter(&event) {
        return;
    }
    // Otherwise the same key would also press whatever gets the focus next.
    event.prevent_default();
    let field: HtmlElement = event_target(&event);
    let find = |scope: &str, selector: &str| -> Option<Element> {
        field.closest(scope).ok()??.query_selector(selector).ok()?
    };
    let other = find(".pair", ":focus-within + label input").map(Element::unchecked_into);
    if let Some(other) = other.filter(|it: &HtmlInputElement| it.value().is_empty()) {
        other.focus().ok();
    } else if let Some(button) = find("dialog", "button.primary") {
        button.unchecked_into::<HtmlElement>().click();
    } else {
        field.blur().ok();
    }
}

/// A line of text of at most `limit` characters, which Enter finishes.
pub fn text_field(label: String, value: String, limit: usize, set: Callback<String>) -> AnyView {
    view! {
        <label class="text-field">
            <span class="caption">{label}</span>
            <input type="text" value=value maxlength=limit.to_string() autocomplete="off" enterkeyhint="done"
                on:keydown=finish_on_enter on:input=move |event| set.run(event_target_value(&event))/>
        </label>
    }
    .into_any()
}

fn start_typing() {
    let Ok(Some(field)) = document().query_selector("dialog textarea") else { return };
    let field: HtmlTextAreaElement = field.unchecked_into();
    field.set_selection_range(u32::MAX, u32::MAX).and_then(|()| field.focus()).ok();
}

/// Several lines of text, which a sheet is opened to take.
pub fn text_area(label: String, value: String, set: Callback<String>) -> AnyView {
    // On a touch screen the keyboard would cover the rest of the sheet.
    if media_matches("(pointer: fine)") {
        request_animation_frame(start_typing);
    }
    view! {
        <label class="text-field">
            <span class="caption">{label}</span>
            <textarea rows="5" spellcheck="false" on:input=move |event| set.run(event_target_value(&event))>{value}</textarea>
        </label>
    }
    .into_any()
}
