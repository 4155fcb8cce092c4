//! Finds the library's copy of a game that comes from a file or a link, with the player's notes.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::HashMap;

use chuhe_records::{Headers, Record, Summary};

use crate::formats::SavedRecord;
use crate::store::{Document, Store, fingerprint};

fn heading(headers: &Headers) -> Vec<(String, String)> {
    headers.iter().map(|(name, value)| (name.into(), value.into())).collect()
}

struct StoredCopy {
    id: String,
    saved: SavedRecord,
    record: OnceCell<Option<Record>>,
}

/// The stored records, indexed for a file of any size. Each index gives places in `copies`.
#[derive(Default)]
pub(crate) struct CopyFinder {
    /// The last changed first.
    copies: Vec<StoredCopy>,
    by_origin: HashMap<String, usize>,
    by_compact: HashMap<String, usize>,
    by_heading: HashMap<Vec<(String, String)>, Vec<usize>>,
}

impl CopyFinder {
    pub fn new(store: &Store) -> CopyFinder {
        let read = |id: String| {
            Some(StoredCopy { saved: store.read(&id)?.ok()?, id, record: OnceCell::new() })
        };
        let mut finder = CopyFinder::default();
        finder.copies.extend(store.ids(SavedRecord::KIND).into_iter().filter_map(read));
        finder.copies.sort_by_cached_key(|copy| Reverse(copy.saved.updated));
        for (place, StoredCopy { saved, .. }) in finder.copies.iter().enumerate() {
            let Ok(summary) = Summary::from_compact(&saved.record) else { continue };
            if let Some(origin) = &saved.origin {
                finder.by_origin.entry(origin.clone()).or_insert(place);
            }
            finder.by_compact.entry(saved.record.clone()).or_insert(place);
            finder.by_heading.entry(heading(&summary.headers)).or_default().push(place);
        }
        finder
    }

    /// The id of the record that began as that game, or else of one that is just like it, or else of
    /// one with its headers that has all of it and more.
    pub fn find(&self, compact: &str, headers: &Headers) -> Option<&str> {
        let began = (!self.by_origin.is_empty()).then(|| fingerprint(compact));
        let known = began.and_then(|it| self.by_origin.get(&it)).or(self.by_compact.get(compact));
        let place = known.copied().or_else(|| self.find_fuller(compact, headers))?;
        Some(&self.copies[place].id)
    }

    /// This finds notes that have no origin, or whose file an earlier release read differently.
    fn find_fuller(&self, compact: &str, headers: &Headers) -> Option<usize> {
        let heading = heading(headers);
        // A few moves with no headers are the beginning of any number of games.
        let places = self.by_heading.get(&heading).filter(|_| !heading.is_empty())?;
        let game = Record::from_compact(compact).ok()?;
        places.iter().copied().find(|&place| {
            let StoredCopy { saved, record, .. } = &self.copies[place];
            let record = record.get_or_init(|| Record::from_compact(&saved.record).ok());
            record.as_ref().is_some_and(|it| {
                it.start() == game.start()
                    && it.main_line().eq(game.main_line())
                    && it.covers(&game)
            })
        })
    }
}
