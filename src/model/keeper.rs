//! Keeps the game in progress stored, whatever other tabs do.
//!
//! localStorage has no transactions. So the keeper remembers the text that it last saw, reads again
//! before it writes, and if another tab has been there, goes on under a new id: both games survive.

use chuhe_rules::BySide;
use serde::{Deserialize, Serialize};

use crate::play::{Seat, Table, Terms};
use crate::remote::SavedRemote;
use crate::saved::SavedGame;
use crate::store::{Document, Store, Unreadable};

/// Which game `#/` opens.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Current {
    /// The game's id.
    pub game: String,
}

impl Document for Current {
    const KIND: &'static str = "current";
    const VERSION: u32 = 1;
}

/// Where one tab's game is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keeper {
    id: String,
    /// What this tab last read or wrote there.
    seen: Option<String>,
    /// Whether that is a result which counts for the rating.
    is_rated: bool,
}

/// What came of saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    /// The game is where it was.
    InPlace,
    /// Another tab had changed it, so this tab's line is now a game of its own.
    AsCopy,
    /// A rated result was taken back. That game stands, and this is now a game of its own.
    AfterResult,
}

/// An id for a new document, from random bits.
pub fn new_id(random: u64) -> String {
    const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    (0..10).map(|place| char::from(DIGITS[(random >> (5 * place)) as usize % 32])).collect()
}

impl Keeper {
    /// A place for a game that is not stored yet.
    pub fn new(random: u64) -> Keeper {
        Keeper { id: new_id(random), seen: None, is_rated: false }
    }

    /// The game's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The game to sit down at. A remote one comes as an empty table, for its desk to fill.
    pub fn resume(store: &Store, id: &str) -> Option<Result<(Keeper, Table), Unreadable>> {
        if store.text(SavedRemote::KIND, id).is_none() {
            return Keeper::open(store, id);
        }
        let terms = Terms { seats: BySide::from_fn(|_| Seat::remote("")), ..Terms::default() };
        Some(Ok((Keeper { id: id.to_owned(), seen: None, is_rated: false }, Table::new(terms, 0))))
    }

    /// A stored game, if there is one of that id.
    pub fn open(store: &Store, id: &str) -> Option<Result<(Keeper, Table), Unreadable>> {
        let seen = store.text(SavedGame::KIND, id);
        Some(store.read::<SavedGame>(id)?.and_then(|saved| {
            Ok((Keeper { id: id.to_owned(), seen, is_rated: saved.is_rated() }, saved.table()?))
        }))
    }

    /// The game that was last opened, if there is one.
    pub fn open_current(store: &Store) -> Option<Result<(Keeper, Table), Unreadable>> {
        Keeper::resume(store, &store.single::<Current>().1?.game)
    }

    /// Stores the game and makes it the current one. `random` names the copy, if one is needed.
    pub fn save(&mut self, store: &Store, table: &Table, random: u64) -> Saved {
        let saved = SavedGame::from(table);
        let stored = store.text(SavedGame::KIND, &self.id);
        let place = match stored {
            None => Saved::InPlace,
            _ if stored != self.seen && !self.is_continued_by(store, table) => Saved::AsCopy,
            _ if self.is_rated && table.outcome.is_none() => Saved::AfterResult,
            _ => Saved::InPlace,
        };
        if place != Saved::InPlace {
            self.id = new_id(random);
        }
        self.is_rated = saved.is_rated();
        store.write_urgently(&self.id, &saved);
        self.seen = store.text(SavedGame::KIND, &self.id);
        self.make_current(store);
        place
    }

    /// Whether writing that table over what is stored would lose neither a move nor a result.
    fn is_continued_by(&self, store: &Store, table: &Table) -> bool {
        let Some(Ok((_, theirs))) = Keeper::open(store, &self.id) else { return false };
        table.continues(&theirs)
    }

    /// Makes this the game that `#/` opens.
    pub fn make_current(&self, store: &Store) {
        let (id, stored) = store.single::<Current>();
        let current = Current { game: self.id.clone() };
        if stored.as_ref() != Some(&current) {
            store.write_urgently(&id, &current);
        }
    }

    /// The game as another tab has left it, if one has changed it.
    pub fn follow(&mut self, store: &Store) -> Option<Table> {
        let (keeper, table) = Keeper::open(store, &self.id)?.ok()?;
        (std::mem::replace(self, keeper) != *self && !table.is_remote()).then_some(table)
    }

    /// Lets go of the game, and removes it if it was never played.
    pub fn close(&self, store: &Store) {
        if matches!(store.read::<SavedGame>(&self.id), Some(Ok(saved)) if saved.is_blank()) {
            store.remove(SavedGame::KIND, &self.id);
        }
    }
}
