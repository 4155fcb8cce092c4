//! The record that is open on the analysis board: when it is saved, and under which id.
//!
//! A record from a link or a file enters the library when it is changed or reviewed. If the library
//! has its twin, a record with the very same compact form, a review goes there and makes no copy.
//! A file's game or a link's finished game that the library has a copy of opens as that copy.

mod file;
mod import;
mod kept_file;
mod reviews;
mod source;

use chuhe_game::Millis;
use chuhe_links::Query;
use chuhe_records::Record;
use chuhe_study::analysis::{Analysis, AnalysisCommand, AnalysisEvent, SaveNotice};

pub use file::OpenedFile;
pub use import::{FailedFile, FileReading};
pub use kept_file::{KeptFile, forget_file, keep_file, kept_file};
pub use reviews::{store_review, stored_review};
pub use source::OpenError;

use crate::library::{Describe, Entry, RecordSlot};
use crate::store::{StorageError, Store};

/// The record under study, where it came from, and where it is stored.
#[derive(Debug, Default)]
pub struct OpenRecord {
    analysis: Analysis,
    slot: RecordSlot,
    query: Query,
    place: Option<usize>,
    file: OpenedFile,
    /// The page of a book that was last handed in, with the query that names it.
    book_page: Option<(Query, Entry)>,
}

impl OpenRecord {
    /// The analysis board.
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// What names the record in an address.
    pub fn query(&self) -> &Query {
        &self.query
    }

    /// Whether the library has the record as it stands.
    pub fn is_stored(&self) -> bool {
        self.slot.is_stored()
    }

    /// The id that it has there.
    pub fn stored_id(&self) -> Option<&str> {
        self.slot.id()
    }

    /// The file that was last opened.
    pub fn file(&self) -> &OpenedFile {
        &self.file
    }

    /// The record's place in that file, if it came from there.
    pub fn place(&self) -> Option<usize> {
        self.place
    }

    /// The same, if the file has other games to go to.
    pub fn place_in_list(&self) -> Option<usize> {
        self.place.filter(|_| self.file.entries.len() > 1)
    }

    /// Takes another file. The open record's address may now mean one of that file's games.
    pub fn set_file(&mut self, store: &Store, file: OpenedFile) {
        (self.file, self.query, self.place) = (file, Query::default(), None);
        self.find_file_twins(store);
    }

    /// Takes a page of a book, and gives the query that opens it until the next is taken.
    pub fn set_book_page(&mut self, name: &str, record: &Record) -> Query {
        let query = Query::of("book", name);
        self.book_page = Entry::of_file(record.to_compact()).map(|entry| (query.clone(), entry));
        query
    }

    /// Lets notes on the file's games that the library already has go there, and not to a copy.
    pub fn find_file_twins(&mut self, store: &Store) {
        self.file.find_copies(store);
    }

    /// Has the file's next and previous games be those at these places, which a search has found.
    pub fn set_found(&mut self, found: Vec<usize>) {
        self.file.set_found(found);
    }

    /// Opens the record that a query names, with its review if it has one. One that is open already
    /// keeps the move shown, and any changes that could not be stored.
    pub fn open(
        &mut self,
        store: &Store,
        query: &Query,
        describe: Describe,
    ) -> Result<(), OpenError> {
        let (slot, mut found) = match &self.book_page {
            Some((name, page)) if name == query => source::of_book(store, page)?,
            _ => source::find(store, query, &self.file, describe)?,
        };
        let is_same = *self.analysis.kept_record() == *found.record();
        let is_unsaved = self.analysis.save_notice.is_some_and(SaveNotice::is_record_unsaved);
        if self.query != *query || !(is_same || is_unsaved) {
            found.set_review(slot.id().and_then(|id| stored_review(store, id)));
            self.analysis.replace_with(found);
            (self.slot, self.query, self.place) = (slot, query.clone(), source::place(query));
        } else if is_same {
            self.slot = slot;
        }
        Ok(())
    }

    /// Follows an event, and carries out the commands that are the store's. It gives them all, since
    /// the page has to know of a write. `random` names a record that is new.
    pub fn update(
        &mut self,
        event: AnalysisEvent,
        store: &Store,
        now: Millis,
        random: u64,
    ) -> Vec<AnalysisCommand> {
        let commands = self.analysis.update(event);
        for command in &commands {
            match command {
                AnalysisCommand::Sound(_) => {}
                AnalysisCommand::FindReview => self.find_twin(store),
                AnalysisCommand::Save => self.write(store, now, random),
                AnalysisCommand::SaveReview => self.save_review(store, now, random),
            }
        }
        commands
    }

    /// Gives a file's game or a book's page a lasting address, for another page to work on it.
    pub fn hand_over(&mut self, store: &Store, now: Millis, random: u64) {
        if self.place.is_some() || self.query.get("book").is_some() {
            self.find_twin(store);
            self.save_quietly(store, now, random);
        }
    }

    /// A review is stored with its game.
    fn save_review(&mut self, store: &Store, now: Millis, random: u64) {
        self.save_quietly(store, now, random);
        if let Some((id, review)) = self.slot.id().zip(self.analysis.kept_review()) {
            let failure = store_review(store, id, &review, now).err();
            self.analysis.save_notice = failure.map(|_| SaveNotice::ReviewNotSaved);
        }
    }

    /// Puts the record in the library at the player's wish, unless its twin is there.
    pub fn save(&mut self, store: &Store, now: Millis, random: u64) {
        // Changes that did not fit belong to the record that they were made on.
        if self.query.get("record").or(self.query.get("game")).is_none() {
            self.find_twin(store);
        }
        if self.is_stored() {
            self.analysis.save_notice = Some(SaveNotice::Added);
        } else {
            self.write(store, now, random);
        }
    }

    /// Stores the record, and has the status line say what came of it.
    fn write(&mut self, store: &Store, now: Millis, random: u64) {
        let was_stored = self.is_stored();
        self.slot.set_bottom(self.analysis.bottom);
        let saved = self.slot.save(store, self.analysis.kept_record().to_compact(), now, random);
        self.analysis.save_notice = match saved {
            Ok(id) => {
                self.take_id(&id);
                (!was_stored).then_some(SaveNotice::Added)
            }
            Err(StorageError::Full) => Some(SaveNotice::NoRoom),
            Err(StorageError::Forbidden) => Some(SaveNotice::Forbidden),
        };
    }

    /// Puts the record in the library without a word, unless it is there or is a game that goes on.
    fn save_quietly(&mut self, store: &Store, now: Millis, random: u64) {
        if !self.is_stored() && self.query.get("game").is_none() {
            self.write(store, now, random);
            self.analysis.save_notice.take_if(|notice| *notice == SaveNotice::Added);
        }
    }

    /// Lets a record from a link or a file stand for its twin in the library, review and all.
    fn find_twin(&mut self, store: &Store) {
        if !self.is_stored()
            && let Some(twin) =
                RecordSlot::of_twin(store, &self.analysis.kept_record().to_compact())
            && let Some(id) = twin.id()
        {
            self.analysis.set_review(stored_review(store, id));
            self.take_id(id);
            self.slot = twin;
        }
    }

    fn take_id(&mut self, id: &str) {
        if let Some(place) = self.place {
            self.file.set_copy(place, id);
        }
        self.query = Query::of("record", id);
    }
}
