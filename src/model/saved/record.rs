//! An imported or annotated record as it is stored.

use chuhe_records::{CompactError, Record};
use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::keeper::new_id;
use crate::store::{Document, Store, Trouble, Unreadable};

/// Saving a whole file leaves this much room, in characters, for a few hundred played games.
const ROOM_FOR_PLAY: usize = 150_000;
/// About what a record's key and envelope take.
const OVERHEAD: usize = 90;

/// A record, with all its variations and comments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRecord {
    /// When it was last changed.
    pub updated: Millis,
    /// Its compact form.
    pub record: String,
}

impl Document for SavedRecord {
    const KIND: &'static str = "record";
    const VERSION: u32 = 1;
}

impl SavedRecord {
    /// The compact form that is stored under that id.
    pub(super) fn compact(store: &Store, id: &str) -> Option<String> {
        Some(store.read::<SavedRecord>(id)?.ok()?.record)
    }

    /// Each stored compact form, with its id.
    pub(super) fn compacts(store: &Store) -> impl Iterator<Item = (String, String)> {
        let ids = store.ids(SavedRecord::KIND).into_iter();
        ids.filter_map(|id| Some((SavedRecord::compact(store, &id)?, id)))
    }
}

impl From<CompactError> for Unreadable {
    fn from(error: CompactError) -> Unreadable {
        if error == CompactError::Newer { Unreadable::Newer } else { Unreadable::Damaged }
    }
}

/// Where the record that one tab studies is stored, or will be.
///
/// Like the keeper of a game, it reads again before it writes, and keeps both records if another
/// tab has been there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordKeeper {
    id: Option<String>,
    /// What this tab last read or wrote there.
    seen: Option<String>,
    is_stored: bool,
}

impl RecordKeeper {
    /// A stored record, if there is one of that id.
    pub fn open(store: &Store, id: &str) -> Option<Result<(RecordKeeper, Record), Unreadable>> {
        let saved = store.read::<SavedRecord>(id)?;
        let record = saved.and_then(|saved| Ok(Record::from_compact(&saved.record)?));
        let seen = store.text(SavedRecord::KIND, id);
        Some(
            record.map(|record| {
                (RecordKeeper { id: Some(id.into()), seen, is_stored: true }, record)
            }),
        )
    }

    /// The place of a stored record that has this very compact form.
    pub fn of_twin(store: &Store, compact: &str) -> Option<RecordKeeper> {
        let (_, id) = SavedRecord::compacts(store).find(|(stored, _)| stored == compact)?;
        Some(RecordKeeper::open(store, &id)?.ok()?.0)
    }

    /// The place for the notes on a finished game, which share its id.
    pub(super) fn beside_game(id: &str) -> RecordKeeper {
        RecordKeeper { id: Some(id.into()), seen: None, is_stored: true }
    }

    /// Whether the library has the record as it was last opened or saved.
    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    /// The id that it has there.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref().filter(|_| self.is_stored)
    }

    /// Stores a compact form, and gives its id. `random` names it if it is new. A record that does
    /// not fit changes nothing in the store.
    pub fn save(
        &mut self,
        store: &Store,
        record: String,
        now: Millis,
        random: u64,
    ) -> Result<String, Trouble> {
        let is_untouched = |id: &String| {
            let stored = store.text(SavedRecord::KIND, id);
            stored.is_none() || stored == self.seen
        };
        let id = self.id.clone().filter(is_untouched).unwrap_or_else(|| new_id(random));
        self.is_stored = false;
        store.write_if_room(&id, &SavedRecord { updated: now, record })?;
        let seen = store.text(SavedRecord::KIND, &id);
        *self = RecordKeeper { id: Some(id.clone()), seen, is_stored: true };
        Ok(id)
    }

    /// Stores compact forms, to be listed in that order, for as long as they fit. Gives how many of
    /// them the library then has. One that it had already is not stored again.
    pub fn save_all(
        store: &Store,
        records: Vec<String>,
        now: Millis,
        random: &dyn Fn() -> u64,
    ) -> usize {
        let known: Vec<String> = SavedRecord::compacts(store).map(|(stored, _)| stored).collect();
        let (mut room, mut saved) = (store.room().saturating_sub(ROOM_FOR_PLAY), 0);
        for record in records {
            if !known.contains(&record) {
                let Some(left) = room.checked_sub(record.chars().count() + OVERHEAD) else { break };
                let updated = now.saturating_sub(saved as Millis);
                if RecordKeeper::default().save(store, record, updated, random()).is_err() {
                    break;
                }
                room = left;
            }
            saved += 1;
        }
        saved
    }
}
