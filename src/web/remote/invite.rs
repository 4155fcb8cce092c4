//! Setting up a game for a friend, and handing out its invitation.

use chuhe_game::Terms;
use chuhe_links::{LinkKind, Route};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::dispatcher::Remote;
use super::{paste, relays, sheets};
use crate::app::{Sheet, SheetContent};
use crate::browser::{navigation, secret, share, storage};
use crate::text::Text;
use crate::ui::{Button, unloaded_page, waiting_page};

/// A shorter wait for the list of relays is not spoken of.
const UNNOTICED_WAIT: u32 = 400;

/// The site's relays. A player who keeps a list of their own can do without them.
async fn site_relays(remote: Remote) -> Option<Vec<String>> {
    let has_own = untrack(|| remote.with(|games| games.settings.relays.is_some()));
    relays::site_relays().await.or(has_own.then(Vec::new))
}

/// Sets up a game and opens it. Gives its invitation.
fn set_up(remote: Remote, terms: &Terms, relays: &[String]) -> Option<String> {
    let seeds = [secret(), secret()];
    let id = remote.change(|stored, _, now| stored.games.invite(terms, relays, seeds, now));
    remote.open(&id.inspect_err(|error| leptos::logging::error!("{error}")).ok()?);
    storage::ask_to_persist();
    untrack(|| remote.with(|games| Some(navigation::url(&games.current()?.link(LinkKind::Join)))))
}

/// The same, and shows the invitation. A phone's share sheet opens over it, which saves a tap.
fn hand_out(remote: Remote, terms: &Terms, relays: &[String]) {
    let Some(url) = set_up(remote, terms, relays) else { return };
    remote.app.open(Sheet::of(sheets::invitation));
    share::share_link(&url);
}

/// An invitation names its relays for good, so one without any is made only if the player says so.
fn unlisted_sheet(terms: Terms) -> SheetContent {
    let (remote, again) = (Remote::get(), terms.clone());
    let body = view! {
        <p role="alert">{Text::ProblemOffline.get()}</p>
        {Button::primary(Text::Retry).on(move || invite(again.clone()))}
        {Button::plain(Text::RemotePlayByLink).on(move || hand_out(remote, &terms, &[]))}
    };
    (Text::ProblemNotLoaded.get(), body.into_any())
}

/// Sets up a game on those terms, and hands out its invitation.
pub fn invite(terms: Terms) {
    let remote = Remote::get();
    remote.app.close();
    navigation::go("#/");
    spawn_local(async move {
        let waiting = Sheet::of(|| (Text::ProblemLoading.get(), ().into_any()));
        let _waiting = Timeout::new(UNNOTICED_WAIT, move || remote.app.open(waiting));
        match site_relays(remote).await {
            Some(relays) => hand_out(remote, &terms, &relays),
            None => remote.app.open(Sheet::of(move || unlisted_sheet(terms.clone()))),
        }
    });
}

/// `#/new?opponent=friend`.
pub fn invitation_page(terms: Terms) -> AnyView {
    let (remote, has_failed) = (Remote::get(), RwSignal::new(false));
    spawn_local(async move {
        let Some(relays) = site_relays(remote).await else {
            has_failed.try_set(true);
            return;
        };
        set_up(remote, &terms, &relays);
        if matches!(remote.app.route.get_untracked(), Route::New(_)) {
            navigation::replace("#/");
        }
    });
    let page = move || match has_failed.get() {
        true => unloaded_page(),
        false => waiting_page(),
    };
    page.into_any()
}

/// The end of the new-game sheet for a friend, with the button that does `start`.
pub fn footer(start: impl Fn() + 'static) -> AnyView {
    let label = if share::has_share_sheet() { Text::RemoteSendInvitation } else { Text::NewInvite };
    let quiet = |label: Text| Button::new("button quiet", None, label.get());
    view! {
        {Button::primary(label).on(start)}
        <p class="caption footnote">{Text::RemotePrivacy.get()}</p>
        <div class="pair">
            {quiet(Text::RemotePaste).opens(Sheet::of(paste::sheet))}
            {quiet(Text::RemoteRelays).opens(Sheet::of(relays::sheet))}
        </div>
    }
    .into_any()
}
