//! The games of an opened file, and their copies in the library, which take the player's notes.

use std::collections::HashMap;

use chuhe_records::Record;

use crate::library::{Entry, EntrySource, RecordSlot, stored_compact, stored_compacts};
use crate::store::{Store, Unreadable};

/// What was last chosen, dropped or pasted. None of it is stored.
#[derive(Debug, Default)]
pub struct OpenedFile {
    /// What to call it.
    pub name: String,
    /// Its records, in the file's order.
    pub entries: Vec<Entry>,
    /// The id of each game's copy, by the game's place in the file.
    copies: HashMap<usize, String>,
}

impl OpenedFile {
    /// A file of which nothing has been copied yet.
    pub fn new(name: String, entries: Vec<Entry>) -> OpenedFile {
        OpenedFile { name, entries, copies: HashMap::new() }
    }

    /// Notes where the game at that place was stored.
    pub(super) fn set_copy(&mut self, place: usize, id: &str) {
        self.copies.insert(place, id.into());
    }

    /// Gives each game that has no copy the stored record that is just like it, if there is one.
    pub fn find_twins(&mut self, store: &Store) {
        let twins: HashMap<_, _> = stored_compacts(store).collect();
        for (place, entry) in self.entries.iter().enumerate() {
            if let EntrySource::File(compact) = &entry.source
                && let Some(id) = twins.get(compact)
                && self.copy_compact(store, place).is_none()
            {
                self.copies.insert(place, id.clone());
            }
        }
    }

    /// The game at that place, if there is one: its copy, unless that has been deleted.
    pub fn open(
        &self,
        store: &Store,
        place: usize,
    ) -> Option<Result<(RecordSlot, Record), Unreadable>> {
        let original = self.entries.get(place)?;
        let copy = self.copies.get(&place).and_then(|id| RecordSlot::open(store, id)?.ok());
        Some(copy.map_or_else(|| original.open(store), Ok))
    }

    /// The games as they are listed and exported: a copy stands for its original.
    pub fn listed(&self, store: &Store) -> Vec<Entry> {
        let copy = |place| Entry::of_file(self.copy_compact(store, place)?);
        let places = self.entries.iter().enumerate();
        places.map(|(place, entry)| copy(place).unwrap_or_else(|| entry.clone())).collect()
    }

    fn copy_compact(&self, store: &Store, place: usize) -> Option<String> {
        stored_compact(store, self.copies.get(&place)?)
    }
}
