//! The connection settings: which relays to use, and how each is doing.

use chuhe_model::remote::{Event, Health, MAX_RELAYS, relay_url};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::entry::site_relays;
use super::{Remote, secret};
use crate::parts::Button;
use crate::text::Text;

fn choose(remote: Remote, urls: Option<&[String]>) {
    remote.work(|desk, store, _| {
        desk.prefer(store, &|chosen| chosen.relays = urls.map(<[String]>::to_vec))
    });
    remote.send_soon();
}

fn state(health: Health) -> (&'static str, String) {
    match health {
        Health::Unused => ("unused", Text::RelayUnused.get()),
        Health::Connecting => ("trying", Text::RelayConnecting.get()),
        Health::Connected => ("good", Text::RelayConnected.get()),
        Health::Passed => ("good", Text::RelayPassed.get()),
        Health::Unreachable => ("bad", Text::RelayUnreachable.get()),
        Health::Refusing(reason) => ("bad", Text::RelayRefusing.with(&[&reason])),
    }
}

/// A relay's line. One that is not in `chosen` is the open game's, and stays for as long as that.
fn row(remote: Remote, url: String, chosen: &[String]) -> AnyView {
    let others: Vec<_> = chosen.iter().filter(|other| **other != url).cloned().collect();
    let end = if others.len() < chosen.len() {
        let label = Text::RelayRemove.with(&[&url]);
        Button::new("icon-button", Some("trash-2"), label).on(move || choose(remote, Some(&others)))
    } else {
        view! { <small class="fixed">{Text::RelayOfGame.get()}</small> }.into_any()
    };
    let (watched, tested) = (url.clone(), url.clone());
    let state = Memo::new(move |_| state(remote.look(|desk| desk.health(&watched))));
    let test = move || remote.dispatch(Event::Test(tested.clone(), [secret(), secret()]));
    view! {
        <li data-health=move || state.read().0>
            <p>
                <b>{url.strip_prefix("wss://").unwrap_or(&url).to_owned()}</b>
                <small role="status">{move || state.read().1.clone()}</small>
            </p>
            {Button::plain(Text::RelayTest).on(test)}
            {end}
        </li>
    }
    .into_any()
}

fn form(remote: Remote, chosen: Memo<Vec<String>>) -> AnyView {
    let (text, complaint) = (RwSignal::new(String::new()), RwSignal::new(None));
    let add = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let mut urls = chosen.get_untracked();
        complaint.set(match relay_url(&text.read_untracked()) {
            None => Some(Text::RelayInvalid.get()),
            Some(url) if urls.contains(&url) => None,
            Some(_) if urls.len() >= MAX_RELAYS => Some(Text::RelayTooMany.with_number(MAX_RELAYS)),
            Some(url) => {
                urls.push(url);
                choose(remote, Some(&urls));
                None
            }
        });
        if complaint.read_untracked().is_none() {
            text.set(String::new());
        }
    };
    view! {
        <form class="entry" on:submit=add>
            <label class="text-field">
                <span class="caption">{Text::RelayAnother.get()}</span>
                <input type="text" inputmode="url" placeholder="wss://" autocomplete="off" autocapitalize="off"
                    spellcheck="false" prop:value=move || text.get()
                    on:input=move |event| text.set(event_target_value(&event))/>
            </label>
            <button type="submit" class="button">{Text::RelayAdd.get()}</button>
        </form>
        {move || complaint.get().map(|why| view! { <p class="complaint" role="alert">{why}</p> })}
    }
    .into_any()
}

pub fn sheet(remote: Remote) -> AnyView {
    let site = RwSignal::new(Vec::new());
    spawn_local(async move { drop(site.try_set(site_relays().await)) });
    let own = Memo::new(move |_| remote.look(|desk| desk.preferences().relays.clone()));
    let chosen = Memo::new(move |_| own.get().unwrap_or_else(|| site.get()));
    let rows = move || {
        let chosen = chosen.get();
        let desk = remote.desk.read_value();
        let mut urls = desk.current().map(|game| desk.relays_of(game)).unwrap_or_default();
        urls.retain(|url| !chosen.contains(url));
        chosen.iter().cloned().chain(urls).map(|url| row(remote, url, &chosen)).collect::<Vec<_>>()
    };
    let reset = move || {
        let button = Button::new("button quiet", None, Text::RelayReset.get());
        own.read().is_some().then(|| button.on(move || choose(remote, None)))
    };
    view! {
        <p class="caption">{Text::RelayNote.get()}</p>
        <ul class="relays">{rows}</ul>
        {form(remote, chosen)}
        {reset}
    }
    .into_any()
}
