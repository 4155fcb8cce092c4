//! Buttons and icons.

use leptos::prelude::*;

use crate::app::{App, Sheet};
use crate::text::Text;

/// One of the sprites' Lucide icons.
pub fn icon(name: &str) -> AnyView {
    view! { <svg class="icon" aria-hidden="true"><use href=format!("#i-{name}")/></svg> }.into_any()
}

/// An action that stays pressed while something is on.
pub fn toggle(emblem: &str, label: Text, on: Signal<bool>, press: impl Fn() + 'static) -> AnyView {
    view! {
        <button type="button" class="action" aria-pressed=move || if on.get() { "true" } else { "false" }
            on:click=move |_| press()>
            {icon(emblem)}
            <span>{label.get()}</span>
        </button>
    }
    .into_any()
}

/// Items that belong together, in a sheet or a card.
pub fn menu(items: Vec<AnyView>) -> AnyView {
    view! { <div class="menu">{items}</div> }.into_any()
}

/// Scrolls to what a row has unfolded, which on a short screen would lie under the sheet's edge.
pub fn show_unfolded(toggle: web_sys::Event) {
    let details = event_target::<web_sys::Element>(&toggle);
    if details.has_attribute("open") {
        details.scroll_into_view();
    }
}

/// A row that keeps rare choices out of sight until it is tapped.
pub fn fold(summary: Text, choices: AnyView) -> AnyView {
    view! { <details class="fold" on:toggle=show_unfolded><summary>{summary.get()}{icon("chevron-right")}</summary>{choices}</details> }
        .into_any()
}

/// A button in the making. [`Button::on`] finishes it.
pub struct Button {
    class: &'static str,
    icon: Option<&'static str>,
    label: String,
    enabled: Option<Signal<bool>>,
}

impl Button {
    /// A button of that class in `style/button.css`.
    pub fn new(class: &'static str, icon: Option<&'static str>, label: String) -> Button {
        Button { class, icon, label, enabled: None }
    }

    /// The thing to do.
    pub fn primary(label: Text) -> Button {
        Button::new("button primary", None, label.get())
    }

    /// Another thing to do.
    pub fn plain(label: Text) -> Button {
        Button::new("button", None, label.get())
    }

    /// An icon whose label only screen readers get.
    pub fn icon(icon: &'static str, label: Text) -> Button {
        Button::new("icon-button", Some(icon), label.get())
    }

    /// An icon over its label, for the bar under the thumb.
    pub fn action(icon: &'static str, label: Text) -> Button {
        Button::new("action", Some(icon), label.get())
    }

    /// A line of a menu.
    pub fn item(icon: &'static str, label: Text) -> Button {
        Button::new("item", Some(icon), label.get())
    }

    /// Greys the button out unless this holds.
    pub fn when(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Button {
        Button { enabled: Some(Signal::derive(enabled)), ..self }
    }

    /// The button, doing that when pressed.
    pub fn on(self, press: impl Fn() + 'static) -> AnyView {
        self.render(Box::new(press))
    }

    /// The button, opening that sheet.
    pub fn opens(self, sheet: Sheet) -> AnyView {
        let app = App::get();
        self.on(move || app.open(sheet.clone()))
    }

    /// The button of a sheet, closing it and then doing that.
    pub fn closes_and(self, then: impl Fn() + 'static) -> AnyView {
        let app = App::get();
        self.on(move || {
            app.close();
            then();
        })
    }

    /// The button of a sheet, only closing it.
    pub fn closes(self) -> AnyView {
        self.closes_and(|| ())
    }

    fn render(self, press: Box<dyn Fn()>) -> AnyView {
        let enabled = self.enabled;
        let disabled = move || enabled.is_some_and(|enabled| !enabled.get());
        view! {
            <button type="button" class=self.class disabled=disabled on:click=move |_| press()>
                {self.icon.map(icon)}
                <span>{self.label}</span>
            </button>
        }
        .into_any()
    }
}
