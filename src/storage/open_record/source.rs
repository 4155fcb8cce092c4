//! Finds the record that an address names.

use chuhe_links::Query;
use chuhe_links::game_link::{LinkError, read_record};
use chuhe_records::Record;
use chuhe_study::analysis::{Analysis, AnalysisEvent};

use super::OpenedFile;
use crate::library::{Describe, Library, RecordSlot};
use crate::store::{Store, Unreadable};

/// Why an address opens no record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// It names a game of a file that is no longer open.
    FileClosed,
    /// It names a game or a record that this profile does not have.
    NotStored,
    /// What it names is stored, and cannot be read.
    Unreadable(Unreadable),
    /// It carries a game, which has a fault.
    Link(LinkError),
}

impl From<Unreadable> for OpenError {
    fn from(why: Unreadable) -> OpenError {
        OpenError::Unreadable(why)
    }
}

/// A record as it opens.
pub(super) struct FoundRecord {
    pub analysis: Analysis,
    pub slot: RecordSlot,
    /// Its place in the opened file, if it is from there.
    pub place: Option<usize>,
}

impl FoundRecord {
    fn at_start((slot, record): (RecordSlot, Record)) -> FoundRecord {
        FoundRecord { analysis: Analysis::new(record), slot, place: None }
    }

    fn at_end(opened: (RecordSlot, Record)) -> FoundRecord {
        let mut found = FoundRecord::at_start(opened);
        found.analysis.update(AnalysisEvent::Last);
        found
    }
}

/// A record opens at its start. A link and a played game open at their last move.
pub(super) fn find(
    store: &Store,
    query: &Query,
    file: &OpenedFile,
    describe: Describe,
) -> Result<FoundRecord, OpenError> {
    if let Some(place) = query.get("file") {
        let place = place.parse().map_err(|_| OpenError::FileClosed)?;
        let opened = file.open(store, place).ok_or(OpenError::FileClosed)??;
        Ok(FoundRecord { place: Some(place), ..FoundRecord::at_start(opened) })
    } else if let Some(id) = query.get("record") {
        Ok(FoundRecord::at_start(RecordSlot::open(store, &id).ok_or(OpenError::NotStored)??))
    } else if let Some(id) = query.get("game") {
        let entry = Library::game(store, &id, describe).ok_or(OpenError::NotStored)??;
        let mut found = FoundRecord::at_end(entry.open(store)?);
        found.analysis.bottom = entry.bottom();
        Ok(found)
    } else {
        let record = read_record(query).map_err(OpenError::Link)?;
        Ok(FoundRecord::at_end((RecordSlot::default(), record)))
    }
}
