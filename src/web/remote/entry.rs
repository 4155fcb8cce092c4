//! The ways into a remote game: inviting a friend, and following a link.

use chuhe_model::play::{MAX_NAME_CHARS, Table, Terms};
use chuhe_model::remote::{LinkFault, LinkKind, Proposal, relay_url};
use chuhe_rules::Side;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Remote, RemoteSheet, secret};
use crate::browser::{fetch_fresh_text, storage};
use crate::pages::new_game;
use crate::parts::{Button, problem_page, text_field};
use crate::route::{self, Query, Route};
use crate::text::Text;
use crate::words;

/// The relays that the site's host has chosen.
pub(super) async fn site_relays() -> Vec<String> {
    let text = fetch_fresh_text("relays.json").await.unwrap_or_default();
    let urls: Vec<String> = serde_json::from_str(&text).unwrap_or_default();
    urls.iter().filter_map(|url| relay_url(url)).collect()
}

async fn set_up(remote: Remote, terms: Terms) {
    let side = Table::new(terms.clone(), 0).own_side().unwrap_or(Side::Red);
    let proposal = Proposal { side, handicap: terms.handicap, control: terms.control };
    let relays = site_relays().await;
    let id = remote
        .work(|desk, store, now| desk.invite(&proposal, &relays, [secret(), secret()], store, now));
    remote.session.open(&id);
    storage::ask_to_persist();
}

/// Sets up a game on those terms, and shows its invitation.
pub fn invite(terms: Terms) {
    let remote = Remote::get();
    remote.app.close();
    route::go("#/");
    spawn_local(async move {
        set_up(remote, terms).await;
        remote.open(RemoteSheet::Invitation);
    });
}

/// `#/new?opponent=friend`.
pub fn invitation_page(query: &Query) -> AnyView {
    let remote = Remote::get();
    match new_game::terms(query) {
        Ok(terms) => {
            spawn_local(async move {
                set_up(remote, terms).await;
                if matches!(remote.app.route.get_untracked(), Route::New(_)) {
                    route::replace("#/");
                }
            });
            ().into_any()
        }
        Err(complaint) => problem_page(Text::LinkTitle, complaint),
    }
}

/// Opens a link's game, or says why not.
pub(super) fn follow(kind: LinkKind, code: &str) -> Result<(), String> {
    let remote = Remote::get();
    let id = remote.work(|desk, store, now| desk.follow_link(kind, code, secret(), store, now));
    remote.session.open(&id.map_err(|fault| match fault {
        LinkFault::Damaged => Text::RemoteLinkDamaged.get(),
        LinkFault::Newer => Text::RemoteLinkNewer.get(),
        LinkFault::UnknownGame => Text::RemoteLinkUnknown.get(),
        LinkFault::Misfit => Text::RemoteLinkMisfit.get(),
        LinkFault::Stored(why) => Text::RemoteLinkStored.with(&[&words::unreadable(why)]),
    })?);
    remote.send_soon();
    storage::ask_to_persist();
    Ok(())
}

/// `#/join/…`, `#/seat/…` and `#/move/…`. The secret does not stay in the address bar.
pub fn link_page(kind: LinkKind, code: &str) -> AnyView {
    match follow(kind, code) {
        Ok(()) => {
            route::replace("#/");
            ().into_any()
        }
        Err(complaint) => problem_page(Text::LinkTitle, complaint),
    }
}

/// The player's name, stored as it is typed.
pub fn name_field() -> AnyView {
    let remote = Remote::get();
    let name = remote.desk.read_value().preferences().name.clone();
    let set = move |name: String| {
        remote.work(|desk, store, _| desk.prefer(store, &|chosen| chosen.name.clone_from(&name)));
    };
    text_field(Text::RemoteMyName.get(), name, MAX_NAME_CHARS, Callback::new(set))
}

/// What the new-game sheet has under its button for inviting.
pub fn footer() -> AnyView {
    let remote = Remote::get();
    let opens = |label: Text, sheet: RemoteSheet| {
        Button::new("button quiet", None, label.get()).on(move || remote.open(sheet.clone()))
    };
    view! {
        <p class="caption footnote">{Text::RemotePrivacy.get()}</p>
        <div class="pair">
            {opens(Text::RemotePaste, RemoteSheet::Paste)}
            {opens(Text::RemoteRelays, RemoteSheet::Relays)}
        </div>
    }
    .into_any()
}
