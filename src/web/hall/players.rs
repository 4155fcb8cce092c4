//! Blocking players, and who can see what.

use chuhe_hall::{HallId, HallName};
use chuhe_nostr::PublicKey;
use leptos::prelude::*;

use super::dispatcher::Halls;
use super::wording;
use crate::app::{Sheet, SheetContent};
use crate::text::Text;
use crate::ui::{Button, confirmation, switch};

pub fn privacy_sheet() -> SheetContent {
    let notes = [Text::HallPrivacyPublic, Text::HallPrivacyRoom, Text::HallPrivacyAddress];
    let notes = Vec::from(notes.map(|note| view! { <p>{note.get()}</p> }));
    (Text::HallPrivacy.get(), notes.into_any())
}

pub fn block_sheet(player: HallName) -> SheetContent {
    let halls = Halls::get();
    let block = move || halls.change(|hall, _| hall.set_blocked(player.key, true));
    let body = confirmation(Text::HallBlockNote, Text::Cancel, Text::HallBlock, block);
    (wording::name(&player), body)
}

/// The item in the menu of a game from the public hall that blocks the opponent.
pub fn block_item() -> Option<AnyView> {
    let halls = Halls::get();
    let notes = halls.notes.read();
    let game =
        notes.game(&halls.remote.session.id.read()).filter(|game| game.hall == HallId::Public)?;
    let player = HallName { key: game.opponent, given: None };
    let sheet = Sheet::of(move || block_sheet(player.clone()));
    (!notes.blocked.contains(&game.opponent))
        .then(|| Button::item("ban", Text::HallBlock).opens(sheet))
}

/// The last opponents and those who are blocked, each with a switch.
pub fn sheet() -> SheetContent {
    let halls = Halls::get();
    let row = |player: HallName| {
        let key: PublicKey = player.key;
        let is_blocked = Signal::derive(move || halls.notes.read().blocked.contains(&key));
        let set = Callback::new(move |on| halls.change(|hall, _| hall.set_blocked(key, on)));
        switch(Text::HallBlockNamed.with(&[&wording::name(&player)]), is_blocked, set)
    };
    let rows: Vec<_> = halls.notes.read().known_players().into_iter().map(row).collect();
    let note = if rows.is_empty() { Text::HallPlayersNone } else { Text::HallBlockNote };
    (Text::HallPlayers.get(), view! { <p>{note.get()}</p> {rows} }.into_any())
}
