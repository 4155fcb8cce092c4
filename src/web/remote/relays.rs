//! The connection settings: which relays to use, and how each is doing.

use chuhe_nostr::{RelayHealth, relay_url};
use chuhe_remote::MAX_RELAYS;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::dispatcher::Remote;
use super::url_form::url_form;
use crate::app::SheetContent;
use crate::browser::{fetch_fresh_text, secret};
use crate::text::Text;
use crate::ui::Button;

/// The relays that the site's host has chosen, unless their list cannot be fetched.
pub async fn site_relays() -> Option<Vec<String>> {
    let text = fetch_fresh_text("relays.json").await?;
    let urls: Vec<String> = serde_json::from_str(&text).unwrap_or_default();
    Some(urls.iter().filter_map(|url| relay_url(url)).collect())
}

fn choose(remote: Remote, urls: Option<Vec<String>>) {
    remote.change(|stored, store, _| stored.configure(store, |settings| settings.relays = urls));
}

fn test(remote: Remote, url: &str) {
    let seeds = [secret(), secret()];
    if let Err(error) = remote.change(|stored, _, _| stored.games.test_relay(url, seeds)) {
        leptos::logging::error!("{error}");
    }
}

fn state(health: RelayHealth) -> (&'static str, String) {
    match health {
        RelayHealth::Unused => ("unused", Text::RelayUnused.get()),
        RelayHealth::Connecting => ("trying", Text::RelayConnecting.get()),
        RelayHealth::Connected => ("good", Text::RelayConnected.get()),
        RelayHealth::Passed => ("good", Text::RelayPassed.get()),
        RelayHealth::Unreachable => ("bad", Text::RelayUnreachable.get()),
        RelayHealth::Dropping => ("bad", Text::RelayDropping.get()),
        RelayHealth::Refusing(reason) => ("bad", Text::RelayRefusing.with(&[&reason])),
    }
}

/// A relay's line. One that is not in `chosen` is the open game's, and stays for as long as that.
fn row(remote: Remote, url: String, chosen: &[String]) -> AnyView {
    let others: Vec<_> = chosen.iter().filter(|other| **other != url).cloned().collect();
    let end = if others.len() < chosen.len() {
        let label = Text::RelayRemove.with(&[&url]);
        Button::new("icon-button", Some("trash-2"), label)
            .on(move || choose(remote, Some(others.clone())))
    } else {
        view! { <small class="fixed">{Text::RelayOfGame.get()}</small> }.into_any()
    };
    let (watched, tested) = (url.clone(), url.clone());
    let state = Memo::new(move |_| state(remote.with(|games| games.health(&watched))));
    view! {
        <li data-health=move || state.read().0>
            <p>
                <b>{url.strip_prefix("wss://").unwrap_or(&url).to_owned()}</b>
                <small role="status">{move || state.read().1.clone()}</small>
            </p>
            {Button::plain(Text::RelayTest).on(move || test(remote, &tested))}
            {end}
        </li>
    }
    .into_any()
}

fn add(remote: Remote, mut urls: Vec<String>, text: &str) -> Result<(), String> {
    let url = relay_url(text).ok_or_else(|| Text::RelayInvalid.get())?;
    if !urls.contains(&url) {
        if urls.len() >= MAX_RELAYS {
            return Err(Text::RelayTooMany.with_number(MAX_RELAYS));
        }
        urls.push(url);
        choose(remote, Some(urls));
    }
    Ok(())
}

pub fn sheet() -> SheetContent {
    let remote = Remote::get();
    let site = RwSignal::new(Some(Vec::new()));
    spawn_local(async move { drop(site.try_set(site_relays().await)) });
    let own = Memo::new(move |_| remote.with(|games| games.settings.relays.clone()));
    let chosen = Memo::new(move |_| own.get().or_else(|| site.get()).unwrap_or_default());
    let failure = move || {
        let is_lost = site.read().is_none() && own.read().is_none();
        is_lost.then(|| view! { <p role="alert">{Text::ProblemOffline.get()}</p> })
    };
    let in_use = Memo::new(move |_| {
        remote.with(|games| games.current().map(|game| games.settings.relays_of(game)))
    });
    let rows = move || {
        let chosen = chosen.get();
        let mut urls = in_use.get().unwrap_or_default();
        urls.retain(|url| !chosen.contains(url));
        chosen.iter().cloned().chain(urls).map(|url| row(remote, url, &chosen)).collect::<Vec<_>>()
    };
    let reset = move || {
        let button = Button::new("button quiet", None, Text::RelayReset.get());
        own.read().is_some().then(|| button.on(move || choose(remote, None)))
    };
    let add = move |text: &str| add(remote, chosen.get_untracked(), text);
    let body = view! {
        <p class="caption">{Text::RelayNote.get()}</p>
        {failure}
        <ul class="relays">{rows}</ul>
        {url_form(Text::RelayAnother, Some("wss://"), Text::RelayAdd, add)}
        {reset}
    };
    (Text::RemoteRelays.get(), body.into_any())
}
