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
    match paste::follow(Remote::get(), kind, code) {
        Ok(()) => {
            navigation::replace("#/");
            ().into_any()
        }
        Err(complaint) => problem_page(Text::LinkTitle, complaint),
    }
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
