//! Which of an opened file's games are in the library, where they take the player's notes.

use std::collections::HashMap;

use chuhe_records::Record;

use super::{Entry, RecordKeeper, SavedRecord, Source};
use crate::store::Store;

/// The id of each game's copy, by the game's place in the file.
#[derive(Debug, Default)]
pub struct Copies(HashMap<usize, String>);

impl Copies {
    /// Notes where the game at that place was stored.
    pub fn set(&mut self, place: usize, id: &str) {
        self.0.insert(place, id.into());
    }

    /// Gives each game that has no copy the stored record that is just like it, if there is one.
    pub fn find_twins(&mut self, store: &Store, file: &[Entry]) {
        let twins: HashMap<_, _> = SavedRecord::compacts(store).collect();
        for (place, entry) in file.iter().enumerate() {
            if let Source::File(compact) = &entry.source
                && let Some(id) = twins.get(compact)
                && self.compact(store, place).is_none()
            {
                self.set(place, id);
            }
        }
    }

    /// The copy of the game at that place, unless it has been deleted.
    pub fn open(&self, store: &Store, place: usize) -> Option<(RecordKeeper, Record)> {
        RecordKeeper::open(store, self.0.get(&place)?)?.ok()
    }

    /// The file's games, with each copy in the place of its original.
    pub fn stand_in(&self, store: &Store, file: &[Entry]) -> Vec<Entry> {
        let copy = |place| Entry::of_file(self.compact(store, place)?);
        let places = file.iter().enumerate();
        places.map(|(place, entry)| copy(place).unwrap_or_else(|| entry.clone())).collect()
    }

    fn compact(&self, store: &Store, place: usize) -> Option<String> {
        SavedRecord::compact(store, self.0.get(&place)?)
    }
}
