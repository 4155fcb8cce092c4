//! The games of an opened file, and their copies in the library, which take the player's notes.

use std::collections::HashMap;

use crate::library::{CopyFinder, Entry, EntrySource, Library};
use crate::store::Store;

/// What was last chosen, dropped or pasted. None of it is in the library.
#[derive(Debug, Default)]
pub struct OpenedFile {
    /// What to call it.
    pub name: String,
    /// Its records, in the file's order.
    pub entries: Vec<Entry>,
    /// The id of each game's copy, by the game's place in the file.
    copies: HashMap<usize, String>,
    /// The places of the games that the list's search found, in order.
    found: Vec<usize>,
}

impl OpenedFile {
    /// A file of which nothing has been copied yet.
    pub fn new(name: String, entries: Vec<Entry>) -> OpenedFile {
        OpenedFile { name, found: (0..entries.len()).collect(), entries, copies: HashMap::new() }
    }

    /// Notes where the game at that place was stored.
    pub(super) fn set_copy(&mut self, place: usize, id: &str) {
        self.copies.insert(place, id.into());
    }

    /// Has [`OpenedFile::neighbours`] keep to the games at those places, which are in order.
    pub(super) fn set_found(&mut self, found: Vec<usize>) {
        self.found = found;
    }

    /// The places of the games before and after that one, among those that the search found.
    pub fn neighbours(&self, place: usize) -> [Option<usize>; 2] {
        let mut found = self.found.iter().copied();
        [found.clone().rfind(|&it| it < place), found.find(|&it| it > place)]
    }

    /// Gives each game that has no copy the one that the library has, if there is one.
    pub fn find_copies(&mut self, store: &Store) {
        let finder = CopyFinder::new(store);
        for (place, entry) in self.entries.iter().enumerate() {
            if let EntrySource::File(compact) = &entry.source
                && self.copy(store, place).is_none()
                && let Some(id) = finder.find(compact, &entry.summary.headers)
            {
                self.copies.insert(place, id.into());
            }
        }
    }

    /// The games as they are listed and exported: a copy stands for its original.
    pub fn listed(&self, store: &Store) -> Vec<Entry> {
        let copy = |place| Entry::of_file(self.copy(store, place)?.compact(store)?);
        let places = self.entries.iter().enumerate();
        places.map(|(place, entry)| copy(place).unwrap_or_else(|| entry.clone())).collect()
    }

    /// The copy of the game at that place, unless it has none or that has been deleted.
    pub(super) fn copy(&self, store: &Store, place: usize) -> Option<Entry> {
        Library::record(store, self.copies.get(&place)?)?.ok()
    }
}
