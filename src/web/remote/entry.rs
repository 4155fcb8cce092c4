//! The ways into a remote game: inviting a friend, and following a link.

use chuhe_game::Terms;
use chuhe_links::{LinkKind, Route};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::dispatcher::Remote;
use super::{paste, relays, sheets};
use crate::app::Sheet;
use crate::browser::{navigation, secret, storage};
use crate::text::Text;
use crate::ui::{Button, problem_page};

/// Sets up a game and opens it, and then does that.
fn set_up(remote: Remote, terms: Terms, then: impl FnOnce() + 'static) {
    spawn_local(async move {
        let (relays, seeds) = (relays::site_relays().await, [secret(), secret()]);
        match remote.change(|stored, _, now| stored.games.invite(&terms, &relays, seeds, now)) {
            Ok(id) => {
                remote.open(&id);
                storage::ask_to_persist();
                then();
            }
            Err(error) => leptos::logging::error!("{error}"),
        }
    });
}

/// Sets up a game on those terms, and shows its invitation.
pub fn invite(terms: Terms) {
    let remote = Remote::get();
    remote.app.close();
    navigation::go("#/");
    set_up(remote, terms, move || remote.app.open(Sheet::of(sheets::invitation)));
}

/// `#/new?opponent=friend`.
pub fn invitation_page(terms: Terms) -> AnyView {
    let remote = Remote::get();
    set_up(remote, terms, move || {
        if matches!(remote.app.route.get_untracked(), Route::New(_)) {
            navigation::replace("#/");
        }
    });
    ().into_any()
}

/// `#/join/…`, `#/seat/…` and `#/move/…`. The secret does not stay in the address bar.
pub fn link_page(kind: LinkKind, code: &str) -> AnyView {
    let remote = Remote::get();
    let may_be_own = kind == LinkKind::Join && paste::may_be_own(remote, code);
    let (is_asking, code) = (RwSignal::new(may_be_own), code.to_owned());
    let page = move || match is_asking.get() {
        true => own_invitation_page(is_asking),
        false => match untrack(|| paste::follow(remote, kind, &code)) {
            Ok(()) => {
                navigation::replace("#/");
                ().into_any()
            }
            Err(complaint) => problem_page(Text::LinkTitle, complaint),
        },
    };
    page.into_any()
}

/// Asks whoever seems to be an invitation's host, before they take their friend's seat.
fn own_invitation_page(is_asking: RwSignal<bool>) -> AnyView {
    view! {
        <main class="page problem">
            <div><h1>{Text::RemoteOwnTitle.get()}</h1><p>{Text::RemoteOwnNote.get()}</p></div>
            {Button::primary(Text::RemoteOwnLeave).on(|| navigation::replace("#/"))}
            {Button::plain(Text::RemoteOwnJoin).on(move || is_asking.set(false))}
        </main>
    }
    .into_any()
}

/// What the new-game sheet has under its button for inviting.
pub fn footer() -> AnyView {
    let quiet = |label: Text| Button::new("button quiet", None, label.get());
    view! {
        <p class="caption footnote">{Text::RemotePrivacy.get()}</p>
        <div class="pair">
            {quiet(Text::RemotePaste).opens(Sheet::of(paste::sheet))}
            {quiet(Text::RemoteRelays).opens(Sheet::of(relays::sheet))}
        </div>
    }
    .into_any()
}
