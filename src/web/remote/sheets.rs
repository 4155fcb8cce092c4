//! The sheets of the open remote game.

use chuhe_game::MAX_NAME_CHARS;
use chuhe_links::LinkKind;
use chuhe_remote::{Phrase, RemoteAction, RemoteGame, RemotePlace};
use chuhe_rules::Variant;
use leptos::prelude::*;
use strum::VariantArray;

use super::dispatcher::Remote;
use super::{paste, seat};
use crate::app::{Sheet, SheetContent};
use crate::browser::{self, navigation};
use crate::reactive::effect;
use crate::share::{link_box, qr_code};
use crate::text::Text;
use crate::ui::{Button, confirmation, menu, text_field};

fn url(link: impl FnOnce(&RemoteGame) -> String) -> String {
    navigation::url(&Remote::get().with(|games| games.current().map(link)).unwrap_or_default())
}

fn own_name(remote: Remote) -> String {
    untrack(|| remote.with(|games| games.settings.name.clone()))
}

/// That note, if the open game is jieqi.
fn jieqi_note(note: Text) -> AnyView {
    let variant = Remote::get().session.play.read_untracked().current().variant();
    (variant == Variant::Jieqi).then(|| view! { <p class="caption">{note.get()}</p> }).into_any()
}

/// The player's name, stored as it is typed.
pub fn name_field() -> AnyView {
    let remote = Remote::get();
    let set = move |name: String| {
        remote.change(|stored, store, _| stored.configure(store, |settings| settings.name = name));
    };
    text_field(Text::RemoteMyName.get(), own_name(remote), MAX_NAME_CHARS, Callback::new(set))
}

pub fn invitation() -> SheetContent {
    let Remote { app, status, .. } = Remote::get();
    let is_inviting = move || status.get().is_some_and(|it| it.place == RemotePlace::Inviting);
    let was_inviting = is_inviting();
    let (title, note) = match (was_inviting, status.get().is_some_and(|it| it.is_host)) {
        (true, _) => (Text::NewFriend, Text::RemoteInviteNote),
        (false, true) => (Text::RemoteWatchLink, Text::RemoteReseatNote),
        (false, false) => (Text::RemoteWatchLink, Text::RemoteWatchNote),
    };
    // The sheet makes way when the friend arrives, or asks for their seat.
    effect(move || {
        if is_inviting() != was_inviting || status.get().is_some_and(|it| it.asker.is_some()) {
            app.close();
        }
    });
    let url = url(|game| game.link(LinkKind::Join));
    let keep_seat = status.get().is_some_and(|it| it.is_seat_at_risk && was_inviting).then(|| {
        let button = Button::new("button quiet", None, Text::RemoteSeatKeep.get());
        view! { <p class="caption footnote">{Text::RemoteSeatAtRisk.get()}</p> {button.opens(Sheet::of(seat_link))} }
    });
    let jieqi = was_inviting.then(|| jieqi_note(Text::RemoteJieqiInviteNote));
    let body = view! { <p>{note.get()}</p> {qr_code(&url)} {link_box(url)} {jieqi} {keep_seat} };
    (title.get(), body.into_any())
}

pub fn seat_link() -> SheetContent {
    let remote = Remote::get();
    let is_at_risk = remote.with(|games| games.is_forgetful);
    remote.act(RemoteAction::NoteSeatLink);
    let note = if is_at_risk { Text::RemoteSeatKeepNote } else { Text::RemoteSeatNote };
    let body = view! {
        <p>{note.get()}" "<b>{Text::RemoteSeatPrivate.get()}</b></p>
        {qr_code(&url(RemoteGame::bare_seat_link))}
        {link_box(url(|game| game.link(LinkKind::Seat)))}
    };
    (Text::RemoteSeatLink.get(), body.into_any())
}

pub fn move_link() -> SheetContent {
    let remote = Remote::get();
    remote.act(RemoteAction::PlayByLink);
    let is_over = remote.with(|games| games.current().is_some_and(RemoteGame::is_over));
    let note = if is_over { Text::RemoteResultNote } else { Text::RemoteMoveNote };
    let body = view! {
        <p>{note.get()}</p>
        {(!is_over).then(|| jieqi_note(Text::RemoteJieqiByLink))}
        {link_box(url(|game| game.link(LinkKind::Move)))}
        {paste::form(Text::RemoteTheirLink)}
    };
    (Text::RemotePlayByLink.get(), body.into_any())
}

pub fn say() -> SheetContent {
    let remote = Remote::get();
    let item = |&phrase: &Phrase| {
        Button::new("item", None, seat::phrase(phrase))
            .closes_and(move || remote.act(RemoteAction::Say(phrase)))
    };
    (Text::RemoteSayTitle.get(), menu(Phrase::VARIANTS.iter().map(item).collect()))
}

pub fn name() -> SheetContent {
    let remote = Remote::get();
    // The friend is told once, however the sheet is closed, and not at every keystroke.
    let before = own_name(remote);
    remote.note_name_asked();
    on_cleanup(move || {
        if own_name(remote) != before {
            browser::after(0, move || remote.act(RemoteAction::Rename(own_name(remote))));
        }
    });
    let own_invitation = remote.status.get().is_some_and(|it| it.may_vacate).then(|| {
        Button::new("button quiet", None, Text::RemoteVacate.get()).opens(Sheet::of(vacate))
    });
    let body = view! { {name_field()} {Button::primary(Text::Done).closes()} {own_invitation} };
    (Text::RemoteMyName.get(), body.into_any())
}

/// Asks before a way of leaving the game that cannot be undone.
fn leaving(title: Text, note: Text, answer: Text, action: RemoteAction) -> SheetContent {
    let remote = Remote::get();
    let leave = move || remote.act(action.clone());
    (title.get(), confirmation(note, Text::MenuPlayOn, answer, leave))
}

pub fn call_off() -> SheetContent {
    let title = Text::RemoteCallOff;
    leaving(title, Text::RemoteCallOffNote, title, RemoteAction::CallOff)
}

pub fn vacate() -> SheetContent {
    let answer = Text::RemoteVacateDo;
    leaving(Text::RemoteVacate, Text::RemoteVacateNote, answer, RemoteAction::Vacate)
}

pub fn ask_for_seat() -> SheetContent {
    let remote = Remote::get();
    let ask = move || remote.act(RemoteAction::AskForSeat(own_name(remote)));
    let is_bound = Memo::new(move |_| remote.session.play.read().current().landed().is_some());
    let request = move || match is_bound.get() {
        true => view! { <p>{Text::RemoteSeatBound.get()}</p> }.into_any(),
        false => view! {
            <p>{Text::RemoteAskHost.get()}</p>
            {name_field()}
            {Button::primary(Text::RemoteAsk).closes_and(ask)}
        }
        .into_any(),
    };
    let body = view! {
        <p>{Text::RemoteAskNote.get()}</p>
        {paste::form(Text::RemoteSeatLinkField)}
        {request}
    };
    (Text::RemoteMySeat.get(), body.into_any())
}
