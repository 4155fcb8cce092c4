//! Adds a document to a store so that nothing is lost, and doing it twice adds nothing more.

use crate::kinds::{Content, KINDS, Kind, Merge};
use crate::saved_game::SavedGame;
use crate::store::{Document, Store, fingerprint};

/// What it takes to add a document.
pub struct Merged {
    /// The id that it gets.
    pub id: String,
    /// What is to be written there, unless the store has all of it already.
    pub text: Option<String>,
}

/// The kind of that name, unless a later release has added it.
pub fn kind_named(name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name == name)
}

/// Works that out. One of a kind that this release does not know is kept beside any other.
pub fn merge(store: &Store, kind: &str, id: &str, text: &str) -> Merged {
    let rule = kind_named(kind).map(|kind| &kind.merge);
    if let Some(Merge::Single(place)) = rule
        && let Some((id, text)) = place(store, text)
    {
        let is_new = store.text(kind, &id).as_ref() != Some(&text);
        return Merged { id, text: is_new.then_some(text) };
    }
    let mut id = id.to_owned();
    loop {
        let ours = store.text(kind, &id);
        let united = match (&ours, rule) {
            (Some(ours), _) if ours == text => Some(ours.clone()),
            (Some(ours), Some(Merge::KeepOurs)) => Some(ours.clone()),
            (Some(ours), Some(Merge::Unite(unite))) => unite(ours, text),
            (Some(_), _) => None,
            (None, _) => Some(text.to_owned()),
        };
        if united.is_some() {
            return Merged { id, text: united.filter(|united| ours.as_ref() != Some(united)) };
        }
        // Both are kept. The copy's id follows from the first, so it is found again next time.
        id = fingerprint(&id);
    }
}

/// Whether it is a game or a record that the player would miss.
pub fn counts(kind: &Kind, text: &str) -> bool {
    let is_blank = || SavedGame::from_text(text).is_ok_and(|game| game.is_blank());
    kind.content == Content::Game && !(kind.name == SavedGame::KIND && is_blank())
}
