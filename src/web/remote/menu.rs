//! A remote game's menu and its result.

use chuhe_game::Match;
use chuhe_links::{Query, game_link};
use chuhe_remote::{Offer, RemoteAction, RemotePlace, RemoteStatus};
use leptos::prelude::*;

use super::dispatcher::Remote;
use super::{entry, relays, sheets};
use crate::app::{Sheet, SheetContent};
use crate::play::{menu_with, result_with};
use crate::text::Text;
use crate::ui::Button;

/// The game's menu, with the items that are about the distance.
pub fn menu_sheet() -> SheetContent {
    let remote = Remote::get();
    let Some(RemoteStatus { place, .. }) = remote.status.get() else {
        return menu_with(Vec::new());
    };
    let play = remote.session.play.read();
    let is_over = play.current().outcome().is_some();
    let mut items = Vec::new();
    let mut add = |icon, label, sheet: fn() -> SheetContent| {
        items.push(Button::item(icon, label).opens(Sheet::of(sheet)));
    };
    if play.current().own_side().is_some() {
        if is_over {
            add("message-circle", Text::RemoteSayTitle, sheets::say);
        }
        add("users", Text::RemoteMyName, sheets::name);
        add("smartphone", Text::RemoteSeatLink, sheets::seat_link);
        add("link", Text::RemotePlayByLink, sheets::move_link);
    } else if !is_over && place != RemotePlace::Asking {
        add("smartphone", Text::RemoteMySeat, sheets::ask_for_seat);
    }
    let label =
        if place == RemotePlace::Inviting { Text::NewFriend } else { Text::RemoteWatchLink };
    add("qr-code", label, sheets::invitation);
    add("radio-tower", Text::RemoteRelays, relays::sheet);
    menu_with(items)
}

/// The result, with the rematch and any link that the friend still needs.
pub fn result_sheet() -> SheetContent {
    let remote = Remote::get();
    let play = remote.session.play.read();
    let current = play.current();
    if current.own_side().is_none() {
        // A game that was only watched is not in the library.
        return result_with(&game_link::query(current.game()), ().into_any(), ().into_any());
    }
    let owes_link =
        Memo::new(move |_| remote.status.read().as_ref().is_some_and(RemoteStatus::owes_last_link));
    let send_link = move || {
        let button = || Button::primary(Text::RemoteSendLink).opens(Sheet::of(sheets::move_link));
        owes_link.get().then(button)
    };
    let again = rematch_button(remote, current, owes_link);
    result_with(&Query::of("game", &remote.session.id.read()), send_link.into_any(), again)
}

/// Asks for a rematch, or accepts one.
fn rematch_button(remote: Remote, played: &Match, owes_link: Memo<bool>) -> AnyView {
    if remote.status.get().is_none_or(|status| status.place == RemotePlace::Inviting) {
        // The game's keys are gone, or nobody came, so the friend is invited afresh.
        let terms = played.terms();
        return Button::primary(Text::ResultAgain).on(move || entry::invite(terms.clone()));
    }
    let is_asked = Memo::new(move |_| remote.status.get().is_some_and(|it| it.asked.is_some()));
    let button = move || {
        let label = if is_asked.get() { Text::RemoteAcceptRematch } else { Text::ResultAgain };
        let button = if owes_link.get() { Button::plain(label) } else { Button::primary(label) };
        button.closes_and(move || remote.act(RemoteAction::Offer(Offer::Rematch)))
    };
    button.into_any()
}
