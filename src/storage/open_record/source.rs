//! Finds the record that an address names.

use chuhe_links::Query;
use chuhe_links::game_link::{LinkError, read_record};
use chuhe_records::Record;
use chuhe_rules::Side;
use chuhe_study::analysis::{Analysis, AnalysisEvent, MoveLock, RecordEdit};
use chuhe_study::viewpoint;

use super::OpenedFile;
use crate::library::{CopyFinder, Describe, Entry, EntrySource, Library, RecordSlot};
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

/// A record opens at its start. A link and a played game open at their last move, unless the
/// query names another.
pub(super) fn find(
    store: &Store,
    query: &Query,
    file: &OpenedFile,
    describe: Describe,
) -> Result<(RecordSlot, Analysis), OpenError> {
    if query.get("file").is_some() {
        return Ok(of_file(store, file, place(query)).ok_or(OpenError::FileClosed)??);
    }
    if query.get("book").is_some() {
        return Err(OpenError::NotStored);
    }
    if let Some(id) = query.get("record") {
        return Ok(open(store, &Library::record(store, &id).ok_or(OpenError::NotStored)??)?);
    }
    let (slot, mut analysis) = match query.get("game") {
        Some(id) => {
            open(store, &Library::game(store, &id, describe).ok_or(OpenError::NotStored)??)?
        }
        None => {
            of_link(store, read_record(query).map_err(OpenError::Link)?, viewpoint::read(query))
        }
    };
    let plies = query.get("ply").and_then(|plies| plies.parse().ok());
    analysis.update(plies.map_or(AnalysisEvent::Last, AnalysisEvent::MainLine));
    if query.get("mirror").is_some() {
        analysis.update(AnalysisEvent::Edit(RecordEdit::Mirror));
    }
    Ok((slot, analysis))
}

fn of_file(
    store: &Store,
    file: &OpenedFile,
    place: Option<usize>,
) -> Option<Result<(RecordSlot, Analysis), Unreadable>> {
    let original = file.entries.get(place?)?;
    let copy = file.copy(store, place?).and_then(|copy| open(store, &copy).ok());
    Some(match (copy, &original.source) {
        (Some((slot, copy)), EntrySource::File(compact)) => Ok((slot.with_origin(compact), copy)),
        _ => open(store, original),
    })
}

/// A book's page opens with the notes that were made on it, if there are any.
pub(super) fn of_book(store: &Store, page: &Entry) -> Result<(RecordSlot, Analysis), Unreadable> {
    let mut file = OpenedFile::new(String::new(), vec![page.clone()]);
    file.find_copies(store);
    of_file(store, &file, Some(0)).ok_or(Unreadable::Damaged)?
}

/// A finished game opens with the notes that were made on it. Any other link is only a place to
/// start from, which many studies may share.
fn of_link(store: &Store, record: Record, bottom: Side) -> (RecordSlot, Analysis) {
    let (mut slot, mut analysis) = (RecordSlot::default(), Analysis::new(record));
    if analysis.lock() == MoveLock::Finished {
        let (record, compact) = (analysis.record(), analysis.record().to_compact());
        let finder = CopyFinder::new(store);
        let entry =
            finder.find(&compact, &record.headers).and_then(|id| Library::record(store, id));
        let copy = entry.and_then(|entry| open(store, &entry.ok()?).ok()).filter(|(_, copy)| {
            copy.record().outcome == record.outcome
                && copy.record().main_line().eq(record.main_line())
        });
        (slot, analysis) = copy.unwrap_or((slot, analysis));
        slot = slot.with_origin(&compact);
    }
    if bottom == Side::Black {
        analysis.bottom = bottom;
    }
    (slot, analysis)
}

/// A played game is seen from the side that it was played from, notes or no notes.
fn open(store: &Store, entry: &Entry) -> Result<(RecordSlot, Analysis), Unreadable> {
    let (slot, mut record) = entry.open(store)?;
    let played = entry.played_game(store);
    // Its notes are a record apart, whose moves did not lead to that result.
    if played.as_ref().is_some_and(|game| game.plies() == 0) {
        record.outcome = None;
    }
    let mut analysis = Analysis::new(record);
    analysis.bottom = played.as_ref().map_or(slot.bottom(), |game| game.bottom);
    if let Some(game) = played {
        let is_own = |&side: &Side| game.seats[side].is_here() && !game.seats[!side].is_here();
        analysis.own_side = Side::ALL.into_iter().find(is_own);
        if analysis.lock() == MoveLock::Finished {
            analysis.lock_as_played();
        }
    }
    Ok((slot, analysis))
}
