//! What a remote game adds to the game's menu and to its result.

use chuhe_model::play::Table;
use chuhe_model::remote::{Act, Offer, Place};
use leptos::prelude::*;

use super::status::owes_last_link;
use super::{Remote, RemoteSheet, invite};
use crate::parts::Button;
use crate::text::Text;

/// The items that are about the distance.
pub fn menu() -> Vec<AnyView> {
    let remote = Remote::get();
    let Some(standing) = remote.standing.get() else { return Vec::new() };
    let opens = |icon, label, sheet: RemoteSheet| {
        Button::item(icon, label).on(move || remote.open(sheet.clone()))
    };
    let is_over = remote.session.play.read().table().outcome.is_some();
    let is_seated = matches!(standing.place, Place::Inviting | Place::Joining | Place::Seated);
    let mut items = Vec::new();
    if is_seated {
        items.extend(
            is_over.then(|| opens("message-circle", Text::RemoteSayTitle, RemoteSheet::Say)),
        );
        items.push(opens("users", Text::RemoteMyName, RemoteSheet::Name));
        items.push(opens("smartphone", Text::RemoteSeatLink, RemoteSheet::SeatLink));
        items.push(opens("link", Text::RemotePlayByLink, RemoteSheet::MoveLink));
    } else if !is_over && standing.place != Place::Asking {
        items.push(opens("smartphone", Text::RemoteMySeat, RemoteSheet::AskForSeat));
    }
    let invitation =
        if standing.place == Place::Inviting { Text::NewFriend } else { Text::RemoteWatchLink };
    items.push(opens("qr-code", invitation, RemoteSheet::Invitation));
    items.push(opens("radio-tower", Text::RemoteRelays, RemoteSheet::Relays));
    items
}

/// Sends the end of the game, while the friend can hear of it in no other way.
pub fn last_link_button(table: &Table) -> AnyView {
    let (remote, is_player) = (Remote::get(), table.own_side().is_some());
    let is_owing = Memo::new(move |_| is_player && owes_link(remote));
    let send = move || remote.open(RemoteSheet::MoveLink);
    (move || is_owing.get().then(|| Button::primary(Text::RemoteSendLink).on(send))).into_any()
}

fn owes_link(remote: Remote) -> bool {
    remote.standing.read().as_ref().is_some_and(owes_last_link)
}

/// Asks for a rematch, or accepts one. A watcher has no such button.
pub fn rematch_button(table: &Table) -> AnyView {
    let remote = Remote::get();
    if table.own_side().is_none() {
        return ().into_any();
    }
    if remote.standing.get().is_none_or(|standing| standing.place == Place::Inviting) {
        // The game's keys are gone, or nobody came, so the friend is invited afresh.
        let terms = table.terms();
        return Button::primary(Text::ResultAgain).on(move || invite(terms.clone()));
    }
    let is_asked =
        Memo::new(move |_| remote.standing.get().is_some_and(|standing| standing.asked.is_some()));
    let is_owing = Memo::new(move |_| owes_link(remote));
    let button = move || {
        let label = if is_asked.get() { Text::RemoteAcceptRematch } else { Text::ResultAgain };
        let button = if is_owing.get() { Button::plain(label) } else { Button::primary(label) };
        button.on(move || {
            remote.app.close();
            remote.act(Act::Offer(Offer::Rematch));
        })
    };
    button.into_any()
}
