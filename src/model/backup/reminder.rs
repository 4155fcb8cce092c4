//! When to suggest a backup.

use serde::{Deserialize, Serialize};

use crate::saved::{SavedGame, SavedRecord};
use crate::store::{Document, Store};

/// So many games are worth keeping. Later reminders wait for this many more, and half as many again.
const WORTH_KEEPING: usize = 5;

/// How much there was when the player last saved a backup, or declined to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LastBackup {
    games: usize,
}

impl Document for LastBackup {
    const KIND: &'static str = "last-backup";
    const VERSION: u32 = 1;
}

fn games(store: &Store) -> usize {
    store.ids(SavedGame::KIND).len() + store.ids(SavedRecord::KIND).len()
}

impl LastBackup {
    /// Whether enough has been added since.
    pub fn is_due(store: &Store) -> bool {
        let then = store.single::<LastBackup>().1.unwrap_or_default().games;
        games(store) >= then + then / 2 + WORTH_KEEPING
    }

    /// Puts the next reminder off.
    pub fn note(store: &Store) {
        store.change_single(|last: &mut LastBackup| last.games = games(store));
    }
}
