//! The list of stored games and records.

use std::cmp::Reverse;

use chuhe_records::Summary;

use super::title::Title;
use super::{Describe, Entry, SavedGame, SavedRecord, Source};
use crate::Millis;
use crate::keeper::Current;
use crate::puzzles::Progress;
use crate::remote::{Preferences, SavedRemote};
use crate::review::SavedReview;
use crate::settings::Settings;
use crate::store::{Document, Store, Unreadable};

/// A stored document that this release cannot use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stray {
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
    pub strays: Vec<Stray>,
}

/// Whether the record of that id, last changed then, is a played game with the player's notes.
/// It is not once the game has been taken up again.
pub(super) fn stands_for_game(store: &Store, id: &str, updated: Millis) -> bool {
    matches!(store.read::<SavedGame>(id), Some(Ok(game)) if game.updated <= updated)
}

fn record_entry(store: &Store, id: &str) -> Option<Result<Entry, Unreadable>> {
    Some(store.read::<SavedRecord>(id)?.and_then(|saved| {
        let summary = Summary::from_compact(&saved.record)?;
        Ok(Entry::new(Source::Record(id.into()), summary, saved.updated))
    }))
}

impl Library {
    /// Lists everything.
    pub fn read(store: &Store, describe: Describe) -> Library {
        let mut library = Library::default();
        for id in store.ids(SavedGame::KIND) {
            let entry = match Library::game(store, &id, describe) {
                Some(Ok(entry)) => match &entry.source {
                    Source::Game(_, game) if game.is_blank() => None,
                    // These are few, and a tap must be able to resume them.
                    Source::Game(_, game) if entry.is_unfinished() => {
                        Some(game.table().map(|_| entry))
                    }
                    Source::Game(..) => Some(Ok(entry)),
                    _ => None,
                },
                unreadable => unreadable,
            };
            library.add(SavedGame::KIND, id, entry);
        }
        for id in store.ids(SavedRecord::KIND) {
            let entry = record_entry(store, &id);
            library.add(SavedRecord::KIND, id, entry);
        }
        library.entries.sort_by_cached_key(|entry| Reverse(entry.updated));
        library.check::<Title>(store);
        library.check::<SavedReview>(store);
        library.check::<Settings>(store);
        library.check::<Current>(store);
        library.check::<SavedRemote>(store);
        library.check::<Preferences>(store);
        library.check::<Progress>(store);
        library
    }

    /// The played games that have no notes, with their ids.
    pub fn games(&self) -> impl Iterator<Item = (&str, &SavedGame)> {
        self.entries.iter().filter_map(|entry| match &entry.source {
            Source::Game(id, game) => Some((id.as_str(), &**game)),
            _ => None,
        })
    }

    /// The played game of that id, or the record that has its notes.
    pub fn game(store: &Store, id: &str, describe: Describe) -> Option<Result<Entry, Unreadable>> {
        Some(store.read::<SavedGame>(id)?.map(|game| match record_entry(store, id) {
            Some(Ok(notes)) if stands_for_game(store, id, notes.updated) => notes,
            _ => Entry::of_game(store, id.into(), game, describe),
        }))
    }

    fn add(&mut self, kind: &'static str, id: String, entry: Option<Result<Entry, Unreadable>>) {
        match entry {
            Some(Ok(entry)) => self.entries.push(entry),
            Some(Err(why)) => self.strays.push(Stray { kind, id, why }),
            None => {}
        }
    }

    /// Notes the documents of a kind that cannot be read.
    fn check<D: Document>(&mut self, store: &Store) {
        for id in store.ids(D::KIND) {
            if let Some(Err(why)) = store.read::<D>(&id) {
                self.strays.push(Stray { kind: D::KIND, id, why });
            }
        }
    }
}
