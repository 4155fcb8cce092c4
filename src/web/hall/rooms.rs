//! Making, joining, sharing and leaving a room.

use chuhe_game::MAX_NAME_CHARS;
use chuhe_hall::{HallId, Room};
use chuhe_remote::WireError;
use leptos::prelude::*;

use super::dispatcher::Halls;
use crate::app::{Sheet, SheetContent};
use crate::browser::{navigation, secret, storage};
use crate::remote;
use crate::share::{link_box, qr_code};
use crate::text::Text;
use crate::ui::{Button, confirmation, menu, problem_page, text_field};

pub fn name(room: &Room) -> String {
    if room.name.is_empty() { Text::HallRoom.get() } else { room.name.clone() }
}

/// `#/room/…`. The secret does not stay in the address bar.
pub fn link_page(code: &str) -> AnyView {
    match Room::from_code(code, secret()) {
        Ok(room) => {
            navigation::replace(&Halls::get().change(|hall, _| hall.enter_room(room)).address());
            storage::ask_to_persist();
            ().into_any()
        }
        Err(WireError::Damaged) => problem_page(Text::LinkTitle, Text::RemoteLinkDamaged.get()),
        Err(WireError::Newer) => problem_page(Text::LinkTitle, Text::RemoteLinkNewer.get()),
    }
}

pub fn new_sheet() -> SheetContent {
    let (halls, name) = (Halls::get(), RwSignal::new(String::new()));
    let create = move || {
        let id = halls.change(|hall, _| hall.create_room(&name.get_untracked()));
        navigation::go(&id.address());
        storage::ask_to_persist();
    };
    let set = Callback::new(move |text| name.set(text));
    // A room's link names its relays for good.
    let has_relays = Memo::new(move |_| halls.with(|hall, _| !hall.public_relays.is_empty()));
    let may_create = move || has_relays.get() && !name.read().trim().is_empty();
    let cut_off = move || {
        (!has_relays.get()).then(|| view! { <p class="caption">{Text::HallUnreachable.get()}</p> })
    };
    let body = view! {
        <p>{Text::HallRoomNote.get()}</p>
        {text_field(Text::HallRoomName.get(), String::new(), MAX_NAME_CHARS, set)}
        {Button::primary(Text::HallRoomCreate).when(may_create).closes_and(create)}
        {cut_off}
        {remote::link_form(Text::HallRoomPaste)}
    };
    (Text::HallRoomNew.get(), body.into_any())
}

pub fn invite_sheet(id: &HallId) -> SheetContent {
    let link = Halls::get().notes.read().room(id).map(Room::link).unwrap_or_default();
    let url = navigation::url(&link);
    let body = view! { <p>{Text::HallRoomLinkNote.get()}</p> {qr_code(&url)} {link_box(url)} };
    (Text::HallRoomInvite.get(), body.into_any())
}

fn leave_sheet(id: HallId) -> SheetContent {
    let halls = Halls::get();
    let leave = move || {
        halls.change(|hall, now| hall.leave_room(&id, now));
        // Not to the public hall, which would connect to it unasked.
        navigation::replace("#/");
    };
    let title = Text::HallRoomLeave;
    (title.get(), confirmation(Text::HallRoomLeaveNote, Text::Cancel, title, leave))
}

pub fn settings_sheet(id: HallId) -> SheetContent {
    let title = Halls::get().notes.read().room(&id).map(name).unwrap_or_default();
    let invited = id.clone();
    let items = vec![
        Button::item("qr-code", Text::HallRoomInvite)
            .opens(Sheet::of(move || invite_sheet(&invited))),
        Button::item("ban", Text::HallPlayers).opens(Sheet::of(super::players::sheet)),
        Button::item("trash-2", Text::HallRoomLeave)
            .opens(Sheet::of(move || leave_sheet(id.clone()))),
    ];
    (title, vec![remote::name_field(), menu(items)].into_any())
}
