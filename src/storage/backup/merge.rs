//! Adds documents to a store so that nothing is lost, and doing it twice adds nothing more.

use std::collections::{BTreeMap, BTreeSet};

use sha2::{Digest, Sha256};

use super::{BackupContents, reminder};
use crate::current_game::has_game_in_progress;
use crate::formats::CurrentGame;
use crate::kinds::{Content, KINDS, Kind, Merge};
use crate::saved_game::SavedGame;
use crate::store::{Document, StorageError, Store, new_id};

/// What came of adding a document.
struct Merged {
    /// The id that it has there.
    id: String,
    has_changed: bool,
}

/// Adds a document. One of a kind that this release does not know is kept beside any other.
fn merge(store: &Store, kind: &str, id: &str, text: &str) -> Result<Merged, StorageError> {
    let rule = KINDS.iter().find(|known| known.name == kind).map(|known| &known.merge);
    if let Some(Merge::Replace(place)) = rule
        && let Some((id, text)) = place(store, text)
    {
        store.write_text_if_room(kind, &id, &text)?;
        return Ok(Merged { id, has_changed: true });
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
        if let Some(united) = united {
            let has_changed = ours.as_ref() != Some(&united);
            if has_changed {
                store.write_text_if_room(kind, &id, &united)?;
            }
            return Ok(Merged { id, has_changed });
        }
        // Both are kept. The copy's id follows from the first, so it is found again next time.
        id = new_id(Sha256::digest(&id).iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte)));
    }
}

/// Whether it is a game or a record that the player would miss.
fn counts(kind: &Kind, text: &str) -> bool {
    let is_blank = || SavedGame::from_text(text).is_ok_and(|game| game.is_blank());
    kind.content == Content::Game && !(kind.name == SavedGame::KIND && is_blank())
}

/// Adds a backup's documents, and takes on its preferences. Gives how many games and records were
/// new or went further. If storage fills up, what was added stays, and the rest can follow later.
pub fn restore(store: &Store, contents: &BackupContents) -> Result<usize, StorageError> {
    let (keeps_current, was_due) = (has_game_in_progress(store), reminder::is_due(store));
    let mut added = BTreeSet::new();
    // Where each document went, so that its notes and its name can follow it to another id.
    let mut places: BTreeMap<_, String> = BTreeMap::new();
    for kind in KINDS.iter().filter(|kind| !(keeps_current && kind.name == CurrentGame::KIND)) {
        for (_, id, text) in contents.iter().filter(|(name, ..)| name == kind.name) {
            let moved = kind.attached_to.iter().find_map(|&owner| places.get(&(owner, id)));
            let merged = merge(store, kind.name, moved.unwrap_or(id), text)?;
            if merged.has_changed && counts(kind, text) {
                added.insert(id);
            }
            places.insert((kind.name, id), merged.id);
        }
    }
    for (kind, id, text) in contents {
        if KINDS.iter().all(|known| known.name != kind) {
            merge(store, kind, id, text)?;
        }
    }
    // What has just come from a backup is no reason to save one.
    if !was_due {
        reminder::postpone(store);
    }
    Ok(added.len())
}

/// How many games and records of the guest's an account could adopt.
pub fn adoptable(guest: &Store) -> usize {
    let ids = KINDS.iter().filter(|kind| kind.content == Content::Game).flat_map(|kind| {
        let is_missed = |id: &String| guest.text(kind.name, id).is_some_and(|it| counts(kind, &it));
        guest.ids(kind.name).into_iter().filter(is_missed)
    });
    ids.collect::<BTreeSet<_>>().len()
}

/// Moves the guest's games, records and progress to an account. Each leaves the guest only once the
/// account has it, so this can be cut off anywhere and begun again.
pub fn adopt(guest: &Store, account: &Store) -> Result<(), StorageError> {
    if let Some(current) =
        guest.single::<CurrentGame>().1.filter(|_| !has_game_in_progress(account))
    {
        account.write_if_room(&account.single::<CurrentGame>().0, &current)?;
    }
    for kind in KINDS.iter().filter(|kind| kind.content != Content::Preference) {
        for id in guest.ids(kind.name) {
            hand_over(guest, account, kind, &id, &id)?;
        }
    }
    Ok(())
}

/// Moves a document, if there is one, and what is attached to it. It leaves last, so that if this is
/// cut off, the rest still finds where it went.
fn hand_over(
    guest: &Store,
    account: &Store,
    kind: &Kind,
    id: &str,
    place: &str,
) -> Result<(), StorageError> {
    let Some(text) = guest.text(kind.name, id) else { return Ok(()) };
    let place = merge(account, kind.name, place, &text)?.id;
    for attached in KINDS.iter().filter(|other| other.attached_to.contains(&kind.name)) {
        hand_over(guest, account, attached, id, &place)?;
    }
    guest.remove(kind.name, id);
    Ok(())
}
