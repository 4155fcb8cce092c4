//! The record that is open on the analysis board: when it is saved, and under which id.
//!
//! A record from a link or a file enters the library when it is changed or reviewed. If the library
//! has its twin, a record with the very same compact form, a review goes there and makes no copy.

mod file;
mod import;
mod reviews;
mod source;

use chuhe_game::Millis;
use chuhe_game::board::Sound;
use chuhe_links::Query;
use chuhe_study::analysis::{Analysis, AnalysisCommand, AnalysisEvent, SaveNotice};

pub use file::OpenedFile;
pub use import::{FailedFile, FileReading};
pub use reviews::{store_review, stored_review};
pub use source::OpenError;

use crate::library::{Describe, RecordSlot};
use crate::store::{StorageError, Store};

/// The record under study, where it came from, and where it is stored.
#[derive(Debug, Default)]
pub struct OpenRecord {
    analysis: Analysis,
    slot: RecordSlot,
    query: Query,
    place: Option<usize>,
    file: OpenedFile,
}

/// Something that happens to the open record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenRecordEvent {
    /// It happens on the board.
    Analysis(AnalysisEvent),
    /// The player asks for the record to be saved.
    Save,
    /// Another page is to work on the record, and needs an address that outlasts the opened file.
    HandOver,
}

/// What the page is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenRecordCommand {
    /// A move was made.
    Sound(Sound),
    /// The store has been written to.
    Written,
    /// The address bar is to show this, so that a reload finds the record.
    Rename(String),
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

    /// Lets notes on the file's games that the library already has go there, and not to a copy.
    pub fn find_file_twins(&mut self, store: &Store) {
        self.file.find_twins(store);
    }

    /// Opens the record that a query names, with its review if it has one. One that is open already
    /// keeps the move shown, and any changes that could not be stored.
    pub fn open(
        &mut self,
        store: &Store,
        query: &Query,
        describe: Describe,
    ) -> Result<(), OpenError> {
        let mut found = source::find(store, query, &self.file, describe)?;
        let is_same = self.analysis.record() == found.analysis.record();
        let is_unsaved =
            self.analysis.save_notice.is_some_and(|notice| notice != SaveNotice::Added);
        if self.query != *query || !(is_same || is_unsaved) {
            found.analysis.set_review(found.slot.id().and_then(|id| stored_review(store, id)));
            self.analysis.replace_with(found.analysis);
            (self.slot, self.query, self.place) = (found.slot, query.clone(), found.place);
        } else if is_same {
            self.slot = found.slot;
        }
        Ok(())
    }

    /// Follows an event, and stores what that calls for. `random` names a record that is new.
    pub fn update(
        &mut self,
        event: OpenRecordEvent,
        store: &Store,
        now: Millis,
        random: u64,
    ) -> Vec<OpenRecordCommand> {
        let (query, mut commands) = (self.query.clone(), Vec::new());
        match event {
            OpenRecordEvent::Analysis(event) => {
                for command in self.analysis.update(event) {
                    commands.extend(self.carry_out(command, store, now, random));
                }
            }
            OpenRecordEvent::Save => {
                commands.extend(self.carry_out(AnalysisCommand::Save, store, now, random))
            }
            OpenRecordEvent::HandOver if self.place.is_some() => {
                self.find_twin(store);
                self.save_quietly(store, now, random);
                commands.push(OpenRecordCommand::Written);
            }
            OpenRecordEvent::HandOver => {}
        }
        if self.query != query {
            commands.push(OpenRecordCommand::Rename(self.query.address("analysis")));
        }
        commands
    }

    fn carry_out(
        &mut self,
        command: AnalysisCommand,
        store: &Store,
        now: Millis,
        random: u64,
    ) -> Option<OpenRecordCommand> {
        match command {
            AnalysisCommand::Sound(sound) => return Some(OpenRecordCommand::Sound(sound)),
            AnalysisCommand::FindReview => {
                self.find_twin(store);
                return None;
            }
            AnalysisCommand::Save => self.save(store, now, random),
            AnalysisCommand::SaveReview => {
                // A review is stored with its game.
                self.save_quietly(store, now, random);
                if let Some((id, review)) = self.slot.id().zip(self.analysis.reviewer().review()) {
                    store_review(store, id, review, now);
                }
            }
        }
        Some(OpenRecordCommand::Written)
    }

    fn save(&mut self, store: &Store, now: Millis, random: u64) {
        let was_stored = self.is_stored();
        let saved = self.slot.save(store, self.analysis.record().to_compact(), now, random);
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
            self.save(store, now, random);
            self.analysis.save_notice.take_if(|notice| *notice == SaveNotice::Added);
        }
    }

    /// Lets a record from a link or a file stand for its twin in the library, review and all.
    fn find_twin(&mut self, store: &Store) {
        if !self.is_stored()
            && let Some(twin) = RecordSlot::of_twin(store, &self.analysis.record().to_compact())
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
