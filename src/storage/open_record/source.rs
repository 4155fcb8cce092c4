//! Finds the record that an address names.

use chuhe_links::Query;
use chuhe_links::game_link::{LinkError, read_record};
use chuhe_rules::Side;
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

/// The place in the opened file that a query names.
pub(super) fn place(query: &Query) -> Option<usize> {
    query.get("file")?.parse().ok()
}

/// A record opens at its start. A link and a played game open at their last move.
pub(super) fn find(
    store: &Store,
    query: &Query,
    file: &OpenedFile,
    describe: Describe,
) -> Result<(RecordSlot, Analysis), OpenError> {
    let (mut shown, mut bottom) = (AnalysisEvent::First, Side::Red);
    let (slot, record) = if query.get("file").is_some() {
        place(query).and_then(|place| file.open(store, place)).ok_or(OpenError::FileClosed)??
    } else if let Some(id) = query.get("record") {
        RecordSlot::open(store, &id).ok_or(OpenError::NotStored)??
    } else if let Some(id) = query.get("game") {
        let entry = Library::game(store, &id, describe).ok_or(OpenError::NotStored)??;
        (shown, bottom) = (AnalysisEvent::Last, entry.bottom());
        entry.open(store)?
    } else {
        shown = AnalysisEvent::Last;
        (RecordSlot::default(), read_record(query).map_err(OpenError::Link)?)
    };
    let mut analysis = Analysis::new(record);
    analysis.update(shown);
    analysis.bottom = bottom;
    Ok((slot, analysis))
}
