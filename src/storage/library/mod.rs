//! The list of stored games and records.

mod change;
mod copies;
mod entry;
mod folders;
mod notes;
mod own_moves;
mod record_slot;
mod search;

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use chuhe_records::Summary;

pub use change::LibraryChange;
pub(crate) use copies::CopyFinder;
pub use entry::{Describe, Entry, EntrySource, RenameError};
pub use folders::{FolderError, MAX_FOLDER_CHARS, folder_name, move_to_folder};
pub use own_moves::own_moves;
pub(crate) use record_slot::stored_compact;
pub use record_slot::{RecordSlot, save_all};
pub use search::{GameFilter, Haystack};

use crate::formats::{FolderNames, SavedRecord};
use crate::kinds::KINDS;
use crate::saved_game::SavedGame;
use crate::store::{Document, Store, Unreadable};

/// A stored document that this release cannot use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadableDocument {
    /// Its kind.
    pub kind: &'static str,
    /// Its id.
    pub id: String,
    /// What is wrong.
    pub why: Unreadable,
}

/// What a profile has stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    /// The games and the records, the last changed first.
    pub entries: Vec<Entry>,
    /// What cannot be read, and is kept for export.
    pub unreadable: Vec<UnreadableDocument>,
    folder_names: BTreeSet<String>,
}

impl Library {
    /// Lists everything.
    pub fn read(store: &Store, describe: Describe) -> Library {
        let mut library = Library::default();
        for id in store.ids(SavedGame::KIND) {
            let entry = match Library::game(store, &id, describe) {
                Some(Ok(entry)) => match &entry.source {
                    EntrySource::Game(_, game) if game.is_blank() => None,
                    // These are few, and a tap must be able to resume them.
                    EntrySource::Game(_, game) if entry.is_unfinished() => {
                        Some(game.replay().map(|_| entry))
                    }
                    EntrySource::Game(..) => Some(Ok(entry)),
                    _ => None,
                },
                unreadable => unreadable,
            };
            library.add(SavedGame::KIND, id, entry);
        }
        for id in store.ids(SavedRecord::KIND) {
            let entry = Library::record(store, &id);
            library.add(SavedRecord::KIND, id, entry);
        }
        library.entries.sort_by_cached_key(|entry| Reverse(entry.updated));
        for entry in &mut library.entries {
            entry.folder = entry.id().and_then(|id| folders::folder_of(store, id));
        }
        library.folder_names = store.single_or_default::<FolderNames>().names;
        // Those two have just been read.
        let listed = [SavedGame::KIND, SavedRecord::KIND];
        for kind in KINDS.iter().filter(|kind| !listed.contains(&kind.name)) {
            for id in store.ids(kind.name) {
                if let Some(Err(why)) = store.text(kind.name, &id).map(|text| (kind.check)(&text)) {
                    library.unreadable.push(UnreadableDocument { kind: kind.name, id, why });
                }
            }
        }
        library
    }

    /// A list of those entries alone, such as a file's.
    pub fn of(entries: Vec<Entry>) -> Library {
        Library { entries, ..Library::default() }
    }

    /// Gives each entry the facts that its row shows, and lets it be found by its title. Where a
    /// title is all that several have, the later ones are numbered.
    pub fn label(&mut self, facts: impl Fn(&Entry) -> Vec<String>) {
        let mut oldest_first: Vec<_> = self.entries.iter_mut().collect();
        oldest_first.sort_by_key(|entry| entry.updated);
        let mut seen: HashMap<String, usize> = HashMap::new();
        for entry in oldest_first {
            entry.facts = facts(entry);
            if let [title] = &mut entry.facts[..] {
                let count = seen.entry(title.clone()).or_default();
                *count += 1;
                if *count > 1 {
                    *title += &format!(" ({count})");
                }
                entry.haystack.add(title);
            }
        }
    }

    /// The played games that have no notes, with their ids.
    pub fn games(&self) -> impl Iterator<Item = (&str, &SavedGame)> {
        self.entries.iter().filter_map(|entry| match &entry.source {
            EntrySource::Game(id, game) => Some((id.as_str(), &**game)),
            _ => None,
        })
    }

    /// The played game of that id, or the record that has its notes.
    pub fn game(store: &Store, id: &str, describe: Describe) -> Option<Result<Entry, Unreadable>> {
        Some(store.read::<SavedGame>(id)?.map(|game| match Library::record(store, id) {
            Some(Ok(notes)) if notes.played_game(store).is_some() => notes,
            _ => Entry::of_game(store, id.into(), game, describe),
        }))
    }

    /// The stored record of that id.
    pub fn record(store: &Store, id: &str) -> Option<Result<Entry, Unreadable>> {
        Some(store.read::<SavedRecord>(id)?.and_then(|saved| {
            let (mut summary, mut updated) = (Summary::from_compact(&saved.record)?, saved.updated);
            if let Some(game) = notes::noted_game(store, id) {
                notes::mend_summary(&mut summary, &game);
                updated = updated.max(game.updated);
            }
            Ok(Entry::new(EntrySource::Record(id.into()), summary, updated))
        }))
    }

    fn add(&mut self, kind: &'static str, id: String, entry: Option<Result<Entry, Unreadable>>) {
        match entry {
            Some(Ok(entry)) => self.entries.push(entry),
            Some(Err(why)) => self.unreadable.push(UnreadableDocument { kind, id, why }),
            None => {}
        }
    }
}
