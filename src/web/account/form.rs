//! A real form, as password managers expect one.

use std::pin::Pin;

use chuhe_storage::account::MIN_PASSWORD_CHARS;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, FormData, HtmlFormElement, HtmlInputElement, SubmitEvent};

use super::context::{AccountContext, Complaint};
use crate::text::Text;
use crate::ui::{self, switch};

/// The way to a new password. It takes along the name that was typed.
pub const FORGOT: (Text, &str) = (Text::AccountForgot, "#/account/recover");

/// Something that a form asks for.
#[derive(Clone)]
pub enum FormField {
    /// With this in it to begin with.
    Name(String),
    /// The name of the account that is open. Only password managers see it.
    KnownName(String),
    Password(Text),
    /// It is typed twice.
    NewPassword(Text),
    Code,
    Stay,
}

impl FormField {
    fn name(&self) -> Option<String> {
        if let FormField::Name(name) = self { Some(name.clone()) } else { None }
    }
}

/// The address of a form whose name is filled in.
pub fn with_name(page: &str, name: &str) -> String {
    format!("{page}?name={}", js_sys::encode_uri_component(name))
}

/// What was typed.
pub struct FormValues {
    pub name: String,
    pub password: String,
    pub new_password: String,
    pub again: String,
    pub code: String,
    pub stay: bool,
}

/// What a form does with it. The page restarts if that goes well.
pub type FormWork = Box<dyn Fn(FormValues) -> Pin<Box<dyn Future<Output = Result<(), Complaint>>>>>;

/// A form in the making.
pub struct AccountForm {
    /// Its heading.
    pub title: String,
    /// What the player should know first.
    pub note: String,
    pub fields: Vec<FormField>,
    pub button: Text,
    /// Where else to go.
    pub links: Vec<(Text, &'static str)>,
}

fn input(
    label: String,
    name: &'static str,
    autocomplete: &'static str,
    value: String,
    hidden: Signal<bool>,
) -> AnyView {
    view! {
        <label class="text-field">
            <span class="caption">{label}</span>
            <input type=move || if hidden.get() { "password" } else { "text" } name=name value=value
                autocomplete=autocomplete autocapitalize="none" spellcheck="false" maxlength="1024" required/>
        </label>
    }
    .into_any()
}

fn field(field: FormField, hidden: Signal<bool>, stay: RwSignal<bool>) -> AnyView {
    let plain = Signal::stored(false);
    let secret =
        |label: String, name, autocomplete| input(label, name, autocomplete, String::new(), hidden);
    match field {
        FormField::Name(name) => input(Text::AccountName.get(), "username", "username", name, plain),
        FormField::KnownName(name) => {
            view! { <div hidden>{input(Text::AccountName.get(), "username", "username", name, plain)}</div> }.into_any()
        }
        FormField::Password(label) => secret(label.get(), "password", "current-password"),
        FormField::NewPassword(label) => vec![
            secret(Text::AccountAtLeast.with(&[&label.get(), &MIN_PASSWORD_CHARS.to_string()]), "new-password", "new-password"),
            secret(Text::AccountAgain.get(), "again", "new-password"),
        ]
        .into_any(),
        FormField::Code => input(Text::AccountCode.get(), "code", "off", String::new(), plain),
        FormField::Stay => view! {
            {switch(Text::AccountStay.get(), stay.into(), Callback::new(move |on| stay.set(on)))}
            <p class="caption">{Text::AccountStayNote.get()}</p>
        }
        .into_any(),
    }
}

fn typed(form: &HtmlFormElement, stay: bool) -> Option<FormValues> {
    let data = FormData::new_with_form(form).ok()?;
    let text = |name| data.get(name).as_string().unwrap_or_default();
    Some(FormValues {
        name: text("username"),
        password: text("password"),
        new_password: text("new-password"),
        again: text("again"),
        code: text("code"),
        stay,
    })
}

impl AccountForm {
    /// The form as a page.
    pub fn page<F: Future<Output = Result<(), Complaint>> + 'static>(
        self,
        work: impl Fn(FormValues) -> F + 'static,
    ) -> AnyView {
        self.render(Box::new(move |typed| Box::pin(work(typed))))
    }

    fn render(self, work: FormWork) -> AnyView {
        let AccountForm { title, note, fields, button, links } = self;
        let (shown, stay, busy) = (RwSignal::new(false), RwSignal::new(true), RwSignal::new(false));
        let complaint = RwSignal::new(None::<String>);
        let context = AccountContext::get();
        let submit = move |event: SubmitEvent| {
            event.prevent_default();
            let Some(typed) = typed(&event_target(&event), stay.get_untracked())
                .filter(|_| !busy.get_untracked())
            else {
                return;
            };
            if !context.may_restart() {
                return;
            }
            busy.set(true);
            complaint.set(None);
            // Password managers offer to save only what is in a password field.
            shown.set(false);
            let outcome = work(typed);
            spawn_local(async move {
                if let Err(Complaint(words)) = outcome.await {
                    complaint.try_set(Some(words));
                    busy.try_set(false);
                }
            });
        };
        let name = RwSignal::new(fields.iter().find_map(FormField::name).unwrap_or_default());
        let follow_name = move |event: Event| {
            let field = event_target::<HtmlInputElement>(&event);
            if field.name() == "username" {
                name.set(field.value());
            }
        };
        let hidden = Signal::derive(move || !shown.get());
        let last_secret = fields
            .iter()
            .rposition(|field| matches!(field, FormField::Password(_) | FormField::NewPassword(_)));
        let mut fields: Vec<_> = fields.into_iter().map(|each| field(each, hidden, stay)).collect();
        if let Some(at) = last_secret {
            fields.insert(
                at + 1,
                switch(
                    Text::AccountShow.get(),
                    shown.into(),
                    Callback::new(move |on| shown.set(on)),
                ),
            );
        }
        let link = |(label, page): (Text, &'static str)| {
            let href = move || match name.get() {
                name if page == FORGOT.1 && !name.is_empty() => with_name(page, &name),
                _ => page.into(),
            };
            view! { <a href=href>{label.get()}</a> }.into_any()
        };
        view! {
            <main class="page">
                <form class="account-form" method="post" novalidate on:submit=submit on:input=follow_name>
                    <h1>{title}</h1>
                    <p class="caption">{note}</p>
                    {fields}
                    {ui::complaint(complaint)}
                    <button type="submit" class="button primary">
                        {move || (if busy.get() { Text::AccountWorking } else { button }).get()}
                    </button>
                    <div class="links">{links.into_iter().map(link).collect::<Vec<_>>()}</div>
                </form>
            </main>
        }
        .into_any()
    }
}
