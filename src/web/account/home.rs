//! `#/account`: a page of one's own, for the guest too.

use chuhe_rules::Variant;
use chuhe_storage::account::{AccountError, Profile};
use chuhe_storage::habits::Habits;
use chuhe_storage::results::{Results, keep_rated};
use leptos::prelude::*;

use super::context::{AccountContext, Complaint, NEWS, OPENED_HERE, registry, restart};
use super::form::with_name;
use super::reminder::reminder;
use super::{adoption, backup, habits, restore, results};
use crate::app::App;
use crate::browser::{focus, focus_new_page, listen, navigation, storage};
use crate::text::Text;
use crate::ui::{Button, banner, fresh, icon, question};
use crate::words;

fn link(emblem: &'static str, label: String, href: String) -> AnyView {
    view! { <a class="item" href=href>{icon(emblem)}<span>{label}</span></a> }.into_any()
}

fn recovery_code(app: App, profile: &Profile) -> Option<AnyView> {
    let code = registry().new_code(profile)?;
    let was_opened_here = storage::tab().get(OPENED_HERE).as_ref() == Some(&profile.id);
    let name = &profile.account.name;
    let file = format!("{}\n{name}\n{code}\n", Text::AccountCode.get());
    let is_shown = RwSignal::new(true);
    let profile = StoredValue::new(profile.clone());
    let done = move || {
        registry().forget_code(&profile.read_value());
        is_shown.set(false);
        // The button goes away.
        focus("h1");
    };
    let card = move || {
        if !was_opened_here {
            let kept = Button::plain(Text::AccountCodeKept).on(done);
            let renew =
                Button::primary(Text::AccountNewCode).on(|| navigation::go("#/account/code"));
            return question(Some("note"), Text::AccountCodeUnseen.get(), [kept, renew]);
        }
        let file = file.clone();
        view! {
            <section class="card urgent">
                <h2>{Text::AccountCode.get()}</h2>
                <p class="recovery-code">{code.clone()}</p>
                <p class="caption">{Text::AccountCodeNote.get()}</p>
                <div class="pair">
                    {Button::plain(Text::AccountCodeFile).on(move || app.offer_file("chuhe-recovery-code.txt", &file))}
                    {Button::primary(Text::AccountCodeKept).on(done)}
                </div>
            </section>
        }
        .into_any()
    };
    Some((move || is_shown.get().then(&card)).into_any())
}

fn old_key_question(profile: &Profile) -> AnyView {
    let is_shown = RwSignal::new(registry().may_have_old_key(profile));
    let profile = StoredValue::new(profile.clone());
    let keep = move || {
        registry().keep_key(&profile.read_value());
        is_shown.set(false);
        // The button goes away.
        focus("h1");
    };
    let ask = move || {
        let never = Button::plain(Text::AccountOldKeyNever).on(keep);
        let renew = Button::primary(Text::AccountNewCode).on(|| navigation::go("#/account/code"));
        question(Some("note"), Text::AccountOldKey.get(), [never, renew])
    };
    (move || is_shown.get().then(ask)).into_any()
}

fn own_account(context: AccountContext) -> AnyView {
    let form =
        |emblem, label: Text, part: &str| link(emblem, label.get(), format!("#/account/{part}"));
    let log_out = move |_| {
        if context.may_restart() {
            context.sign_out();
            restart("");
        }
    };
    view! {
        <section class="card">
            <h2>{Text::AccountTitle.get()}</h2>
            <div class="menu">
                {form("lock", Text::AccountChangePassword, "password")}
                {form("pencil", Text::AccountRename, "rename")}
                {form("key-round", Text::AccountNewCode, "code")}
                {form("trash-2", Text::AccountDelete, "delete")}
                {move || adoption::offer_again(context)}
            </div>
            <button type="button" class="button" data-action="logout" on:click=log_out>{Text::AccountLogOut.get()}</button>
        </section>
    }
    .into_any()
}

fn other_accounts(own: Option<&Profile>) -> AnyView {
    let (mut items, mut alerts) = (Vec::new(), Vec::new());
    for (id, account) in registry().all() {
        match account {
            Ok(_) if own.is_some_and(|own| own.id == id) => {}
            Ok(account) => {
                let href = with_name("#/account/login", &account.name);
                items.push(link("circle-user-round", account.name, href));
            }
            Err(why) => alerts.push(banner(
                "alert",
                Complaint::from(AccountError::Unreadable(why)).0,
                ().into_any(),
            )),
        }
    }
    let title = if items.is_empty() { Text::AccountOthers } else { Text::AccountSwitch };
    items.push(link("plus", Text::AccountRegister.get(), "#/account/register".into()));
    view! {
        <section class="card">
            <h2>{title.get()}</h2>
            {own.is_none().then(|| view! { <p class="caption">{Text::AccountGuestNote.get()}</p> }.into_any())}
            <div class="menu">{items}</div>
            {alerts}
        </section>
    }
    .into_any()
}

fn overview(context: AccountContext, profile: Option<&Profile>, restore: AnyView) -> AnyView {
    let name = profile.map(|profile| profile.account.name.clone());
    let tab = storage::tab();
    let news = tab.get(NEWS).filter(|news| !news.is_empty());
    tab.remove(NEWS);
    let registry = registry();
    let is_same = |one: &str, other: &str| registry.is_same_name(one, other);
    let results = context.app.read(|store| {
        keep_rated(store);
        Variant::ALL.map(|variant| Results::read(store, variant, name.as_deref(), &is_same))
    });

    let mut parts = Vec::new();
    parts.extend(news.map(|news| banner("status", news, ().into_any())));
    let error = context.app.read(|store| store.error());
    parts.extend(error.map(|error| banner("alert", words::storage_error(error), ().into_any())));
    if let Some(profile) = profile {
        parts.extend(recovery_code(context.app, profile));
        parts.push(old_key_question(profile));
        parts.push(adoption::offer(context, profile.clone()));
    }
    parts.push(reminder());
    parts.extend(results.iter().flat_map(results::cards));
    parts.push(habits::card(context.app.read(Habits::read)));
    parts.push(restore);
    parts.extend(profile.map(|_| own_account(context)));
    parts.push(other_accounts(profile));
    view! {
        <main class="page account">
            <h1 tabindex="-1">{name.unwrap_or_else(|| Text::AccountGuest.get())}</h1>
            {parts}
        </main>
    }
    .into_any()
}

pub fn page(profile: Option<Profile>) -> AnyView {
    let context = AccountContext::get();
    let locked = RwSignal::new(None);
    // The password form has no address of its own, so its way back leads to this very one.
    listen(&window(), "popstate", move |_| locked.set(None));
    (move || {
        let backup = locked.get();
        untrack(|| {
            let form = backup.and_then(|backup| {
                focus_new_page();
                // One form may follow another, and must not inherit what was typed.
                restore::password_form(backup, locked).map(fresh)
            });
            form.unwrap_or_else(|| {
                overview(context, profile.as_ref(), backup::card(context.app, locked))
            })
        })
    })
    .into_any()
}
