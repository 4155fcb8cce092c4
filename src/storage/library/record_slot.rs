//! Storing records.

use std::collections::HashSet;

use chuhe_game::Millis;
use chuhe_records::Record;
use chuhe_rules::Side;

use crate::formats::SavedRecord;
use crate::store::{
    Document, DocumentSlot, ROOM_FOR_PLAY, StorageError, Store, Unreadable, fingerprint, new_id,
};

/// About what a record's key and envelope take.
const OVERHEAD: usize = 112;

/// The compact form that is stored under that id.
pub(crate) fn stored_compact(store: &Store, id: &str) -> Option<String> {
    Some(store.read::<SavedRecord>(id)?.ok()?.record)
}

/// Each stored compact form, with its id.
fn stored_compacts(store: &Store) -> impl Iterator<Item = (String, String)> {
    let ids = store.ids(SavedRecord::KIND).into_iter();
    ids.filter_map(|id| Some((stored_compact(store, &id)?, id)))
}

/// Where the record that one tab studies is stored, or will be. If another tab has changed it
/// meanwhile, both are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordSlot {
    slot: Option<DocumentSlot<SavedRecord>>,
    is_stored: bool,
    is_flipped: bool,
    origin: Option<String>,
}

impl RecordSlot {
    /// A stored record, if there is one of that id.
    pub fn open(store: &Store, id: &str) -> Option<Result<(RecordSlot, Record), Unreadable>> {
        Some(DocumentSlot::<SavedRecord>::open(store, id)?.and_then(|(slot, saved)| {
            let record = Record::from_compact(&saved.record)?;
            let SavedRecord { flipped: is_flipped, origin, .. } = saved;
            Ok((RecordSlot { slot: Some(slot), is_stored: true, is_flipped, origin }, record))
        }))
    }

    /// Notes that the record began as that compact form, unless it is known what it began as.
    pub(crate) fn with_origin(mut self, compact: &str) -> RecordSlot {
        self.origin.get_or_insert_with(|| fingerprint(compact));
        self
    }

    /// The side that the record opens from.
    pub fn bottom(&self) -> Side {
        if self.is_flipped { Side::Black } else { Side::Red }
    }

    /// Changes that side, from the next save on.
    pub fn set_bottom(&mut self, bottom: Side) {
        self.is_flipped = bottom == Side::Black;
    }

    /// The place of a stored record that has this very compact form.
    pub fn of_twin(store: &Store, compact: &str) -> Option<RecordSlot> {
        let (_, id) = stored_compacts(store).find(|(stored, _)| stored == compact)?;
        Some(RecordSlot::open(store, &id)?.ok()?.0)
    }

    /// The place for the notes on a finished game, which share its id.
    pub(super) fn beside_game(id: &str) -> RecordSlot {
        RecordSlot { slot: Some(DocumentSlot::new(id)), is_stored: true, ..RecordSlot::default() }
    }

    /// Whether the library has the record as it was last opened or saved.
    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    /// The id that it has there.
    pub fn id(&self) -> Option<&str> {
        self.slot.as_ref().filter(|_| self.is_stored).map(DocumentSlot::id)
    }

    /// Stores a compact form, and gives its id. `random` names it if it is new. A record that does
    /// not fit changes nothing in the store.
    pub fn save(
        &mut self,
        store: &Store,
        record: String,
        now: Millis,
        random: u64,
    ) -> Result<String, StorageError> {
        let own = self.slot.clone().filter(|slot| !slot.has_changed(store));
        let mut slot = own.unwrap_or_else(|| DocumentSlot::new(&new_id(random)));
        self.is_stored = false;
        let (flipped, origin) = (self.is_flipped, self.origin.clone());
        slot.write_if_room(store, &SavedRecord { updated: now, record, flipped, origin })?;
        self.is_stored = true;
        Ok(self.slot.insert(slot).id().to_owned())
    }
}

/// Stores compact forms, to be listed in that order, for as long as they fit. Gives how many of them
/// the library then has. One that it had already is not stored again.
pub fn save_all(
    store: &Store,
    records: Vec<String>,
    now: Millis,
    random: &dyn Fn() -> u64,
) -> usize {
    let known: HashSet<String> = stored_compacts(store).map(|(stored, _)| stored).collect();
    let (mut room, mut saved) = (store.room().saturating_sub(ROOM_FOR_PLAY), 0);
    for record in records {
        if !known.contains(&record) {
            let Some(left) = room.checked_sub(record.chars().count() + OVERHEAD) else { break };
            let updated = now.saturating_sub(saved as Millis);
            if RecordSlot::default()
                .with_origin(&record)
                .save(store, record, updated, random())
                .is_err()
            {
                break;
            }
            room = left;
        }
        saved += 1;
    }
    saved
}
