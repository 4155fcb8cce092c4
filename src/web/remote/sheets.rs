//! The sheets of a remote game.

use chuhe_model::play::Terms;
use chuhe_model::remote::{Act, LinkKind, Phrase, Place, RemoteGame};
use leptos::prelude::*;

use super::entry::{follow, name_field};
use super::qr::qr_code;
use super::{Remote, relays, status};
use crate::parts::Button;
use crate::route;
use crate::sheets::Content;
use crate::sheets::share::link_box;
use crate::text::Text;

/// Which of them is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RemoteSheet {
    Invitation,
    SeatLink,
    MoveLink,
    Paste,
    Say,
    Name,
    AskForSeat,
    Relays,
    /// Whether to forget the game of that id.
    Remove(String),
}

pub fn sheet(sheet: RemoteSheet) -> Content {
    let remote = Remote::get();
    let (title, body) = match sheet {
        RemoteSheet::Invitation => invitation(remote),
        RemoteSheet::SeatLink => (Text::RemoteSeatLink, seat_link(remote)),
        RemoteSheet::MoveLink => (Text::RemotePlayByLink, move_link(remote)),
        RemoteSheet::Paste => (Text::RemotePaste, paste(remote)),
        RemoteSheet::Say => (Text::RemoteSayTitle, say(remote)),
        RemoteSheet::Name => (Text::RemoteMyName, name(remote)),
        RemoteSheet::AskForSeat => (Text::RemoteMySeat, ask_for_seat(remote)),
        RemoteSheet::Relays => (Text::RemoteRelays, relays::sheet(remote)),
        RemoteSheet::Remove(id) => (Text::RemoteRemove, remove(remote, id)),
    };
    (title.get(), body)
}

fn url(remote: Remote, link: impl FnOnce(&RemoteGame) -> String) -> String {
    route::url(&remote.desk.read_value().current().map(link).unwrap_or_default())
}

fn invitation(remote: Remote) -> (Text, AnyView) {
    let standing = remote.standing;
    let is_inviting =
        move || standing.get().is_some_and(|standing| standing.place == Place::Inviting);
    let (title, note) =
        match (is_inviting(), standing.get().is_some_and(|standing| standing.is_host)) {
            (true, _) => (Text::NewFriend, Text::RemoteInviteNote),
            (false, true) => (Text::RemoteWatchLink, Text::RemoteReseatNote),
            (false, false) => (Text::RemoteWatchLink, Text::RemoteWatchNote),
        };
    // The sheet makes way when the friend arrives, or asks for their seat.
    let was_inviting = is_inviting();
    Effect::new(move || {
        if is_inviting() != was_inviting
            || standing.get().is_some_and(|standing| standing.asker.is_some())
        {
            remote.app.close();
        }
    });
    let url = url(remote, |game| game.link(LinkKind::Join));
    (title, view! { <p>{note.get()}</p> {qr_code(&url)} {link_box(url)} }.into_any())
}

fn seat_link(remote: Remote) -> AnyView {
    view! {
        <p>{Text::RemoteSeatNote.get()}" "<b>{Text::RemoteSeatPrivate.get()}</b></p>
        {qr_code(&url(remote, RemoteGame::bare_seat_link))}
        {link_box(url(remote, |game| game.link(LinkKind::Seat)))}
    }
    .into_any()
}

fn move_link(remote: Remote) -> AnyView {
    remote.act(Act::PlayByLink);
    let is_over = remote.session.play.read().table().outcome.is_some();
    let note = if is_over { Text::RemoteResultNote } else { Text::RemoteMoveNote };
    view! {
        <p>{note.get()}</p>
        {link_box(url(remote, |game| game.link(LinkKind::Move)))}
        {paste_form(remote, Text::RemoteTheirLink)}
    }
    .into_any()
}

fn paste_form(remote: Remote, label: Text) -> AnyView {
    let (text, complaint) = (RwSignal::new(String::new()), RwSignal::new(None));
    let open = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let text = text.get_untracked();
        let address = match (LinkKind::find(&text), text.split_once("#/")) {
            (Some((kind, code)), _) => follow(kind, code).map(|()| ""),
            (None, Some((_, rest))) => Ok(rest.split_whitespace().next().unwrap_or_default()),
            (None, None) => Err(Text::RemoteLinkNone.get()),
        };
        match address {
            Ok(address) => {
                remote.app.close();
                route::go(&format!("#/{address}"));
            }
            Err(why) => complaint.set(Some(why)),
        }
    };
    view! {
        <form class="entry" on:submit=open>
            <label class="text-field">
                <span class="caption">{label.get()}</span>
                <input type="text" inputmode="url" autocomplete="off" autocapitalize="off" spellcheck="false"
                    on:input=move |event| text.set(event_target_value(&event))/>
            </label>
            <button type="submit" class="button">{Text::RemoteOpen.get()}</button>
        </form>
        {move || complaint.get().map(|why| view! { <p class="complaint" role="alert">{why}</p> })}
    }
    .into_any()
}

fn paste(remote: Remote) -> AnyView {
    view! { <p>{Text::RemotePasteNote.get()}</p> {paste_form(remote, Text::RemoteLink)} }.into_any()
}

fn say(remote: Remote) -> AnyView {
    let button = |phrase: Phrase| {
        Button::new("item", None, status::phrase(phrase)).on(move || {
            remote.app.close();
            remote.act(Act::Say(phrase));
        })
    };
    view! { <div class="menu">{Vec::from(Phrase::ALL.map(button))}</div> }.into_any()
}

fn own_name(remote: Remote) -> String {
    remote.desk.read_value().preferences().name.clone()
}

fn name(remote: Remote) -> AnyView {
    // The friend is told once, however the sheet is closed, and not of every letter.
    let before = own_name(remote);
    on_cleanup(move || {
        if own_name(remote) != before {
            crate::browser::after(0, move || remote.act(Act::Rename(own_name(remote))));
        }
    });
    view! { {name_field()} {Button::primary(Text::Done).on(move || remote.app.close())} }.into_any()
}

fn ask_for_seat(remote: Remote) -> AnyView {
    let ask = move || {
        remote.app.close();
        remote.act(Act::AskForSeat(own_name(remote)));
    };
    view! {
        <p>{Text::RemoteAskNote.get()}</p>
        {paste_form(remote, Text::RemoteSeatLinkField)}
        <p>{Text::RemoteAskHost.get()}</p>
        {name_field()}
        {Button::primary(Text::RemoteAsk).on(ask)}
    }
    .into_any()
}

fn remove(remote: Remote, id: String) -> AnyView {
    let remove = move || {
        if remote.session.id() == id {
            remote.session.start(Terms::default());
        }
        remote.work(|desk, store, _| desk.remove(&id, store));
        remote.app.close();
    };
    view! {
        <p>{Text::RemoteRemoveNote.get()}</p>
        <div class="pair">
            {Button::plain(Text::Cancel).on(move || remote.app.close())}
            {Button::new("button danger", None, Text::RemoteRemove.get()).on(remove)}
        </div>
    }
    .into_any()
}
