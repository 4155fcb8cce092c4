//! When to suggest a backup.

use crate::formats::{LastBackup, SavedRecord};
use crate::saved_game::SavedGame;
use crate::store::{Document, Store};

/// The first reminder comes at so many games. Later ones wait for this many more, and half as many again.
const FIRST_REMINDER: usize = 5;

fn games(store: &Store) -> usize {
    store.ids(SavedGame::KIND).len() + store.ids(SavedRecord::KIND).len()
}

/// Whether enough has been added since the last backup, or the last reminder.
pub fn is_due(store: &Store) -> bool {
    let then = store.single_or_default::<LastBackup>().games;
    games(store) >= then + then / 2 + FIRST_REMINDER
}

/// Puts the next reminder off.
pub fn postpone(store: &Store) {
    store.change_single(|last: &mut LastBackup| last.games = games(store));
}
