//! A line of a list of games, whether they were played here, saved, or just read from a file.

use chuhe_game::Millis;
use chuhe_game::capture_tag;
use chuhe_game::outcome::CAUSE_TAG;
use chuhe_records::{Header, Headers, Record, Summary};
use chuhe_rules::{Setup, Side, Variant};

use super::{Haystack, LibraryChange, RecordSlot, UnreadableDocument, notes, stored_compact};
use crate::formats::{SavedRecord, SavedRemote, Title};
use crate::kinds::{Content, KINDS};
use crate::saved_game::SavedGame;
use crate::store::{Document, StorageError, Store, Unreadable};

/// Gives a played game its players and date, in the player's language.
pub type Describe = fn(&SavedGame) -> Headers;

/// Where an entry's moves are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntrySource {
    /// In the played game of that id.
    Game(String, Box<SavedGame>),
    /// In the stored record of that id.
    Record(String),
    /// In this compact form, from a file.
    File(String),
}

/// What a list shows of a game, and the way to the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where the moves are.
    pub source: EntrySource,
    /// The headers, the result and the length.
    pub summary: Summary,
    /// When it was last played in or changed.
    pub updated: Millis,
    /// What a search looks through.
    pub haystack: Haystack,
    /// The folder that a library has it in.
    pub folder: Option<String>,
    /// What its row says of it, the title first. See [`Library::label`](super::Library::label).
    pub facts: Vec<String>,
}

/// Why an entry keeps its old title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RenameError {
    /// Its moves prove to be damaged.
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    /// Storage takes no more.
    #[error(transparent)]
    Storage(#[from] StorageError),
}

impl Entry {
    pub(super) fn new(source: EntrySource, summary: Summary, updated: Millis) -> Entry {
        let haystack = Haystack::of(&summary);
        Entry { haystack, source, summary, updated, folder: None, facts: Vec::new() }
    }

    /// The entry of a record from a file.
    pub fn of_file(compact: String) -> Option<Entry> {
        let summary = Summary::from_compact(&compact).ok()?;
        Some(Entry::new(EntrySource::File(compact), summary, 0))
    }

    /// The entry of a played game.
    pub(super) fn of_game(store: &Store, id: String, game: SavedGame, describe: Describe) -> Entry {
        let mut headers = describe(&game);
        headers.set_rules(game.rules);
        if game.variant() == Variant::Jieqi {
            capture_tag::write(&mut headers, game.captures);
        }
        if let Some(Ok(Title { text })) = store.read(&id) {
            headers.set(Header::Title, &text);
        }
        let (outcome, plies, updated) = (game.outcome, game.plies(), game.updated);
        headers.set_tag(CAUSE_TAG, outcome.map_or("", |outcome| outcome.cause.into()));
        let outcome = outcome.map(|outcome| outcome.result);
        let (variant, first_moves) = (game.variant(), game.first_moves());
        let summary =
            Summary { variant, headers, outcome, plies, first_moves, ..Summary::default() };
        Entry::new(EntrySource::Game(id, Box::new(game)), summary, updated)
    }

    /// Its id in the store, if it is stored.
    pub fn id(&self) -> Option<&str> {
        match &self.source {
            EntrySource::Game(id, _) | EntrySource::Record(id) => Some(id),
            EntrySource::File(_) => None,
        }
    }

    /// Whether it is a game that can be played on.
    pub fn is_unfinished(&self) -> bool {
        matches!(self.source, EntrySource::Game(..)) && self.summary.outcome.is_none()
    }

    /// Whether it is a remote game on whose result the two devices disagree.
    pub fn is_disputed(&self, store: &Store) -> bool {
        let saved = self.id().and_then(|id| store.read::<SavedRemote>(id)?.ok());
        saved.is_some_and(|saved| saved.is_disputed())
    }

    /// The whole record, and where changes to it go.
    pub fn open(&self, store: &Store) -> Result<(RecordSlot, Record), Unreadable> {
        match &self.source {
            EntrySource::File(compact) => {
                Ok((RecordSlot::default().with_origin(compact), Record::from_compact(compact)?))
            }
            EntrySource::Record(id) => {
                let (slot, mut record) =
                    RecordSlot::open(store, id).ok_or(Unreadable::Damaged)??;
                if let Some(game) = self.played_game(store) {
                    notes::mend(&mut record, &game);
                }
                Ok((slot, record))
            }
            EntrySource::Game(id, game) => {
                let mut record = Record::from(game.replay()?.game());
                (record.headers, record.outcome) =
                    (self.summary.headers.clone(), self.summary.outcome);
                let slot = match notes::takes_notes(game) {
                    true => RecordSlot::beside_game(id),
                    false => RecordSlot::default(),
                };
                Ok((slot, record))
            }
        }
    }

    /// The board that its row shows, and the side at the bottom.
    pub fn picture(&self, store: &Store) -> Option<(Setup, Side)> {
        let (slot, record) = self.open(store).ok()?;
        Some((record.picture(), self.played_game(store).map_or(slot.bottom(), |game| game.bottom)))
    }

    /// Its document, if the moves in that prove to be damaged. A list does not play through them.
    pub fn damage(&self, store: &Store) -> Option<UnreadableDocument> {
        let kind = if matches!(self.source, EntrySource::Game(..)) {
            SavedGame::KIND
        } else {
            SavedRecord::KIND
        };
        Some(UnreadableDocument { kind, id: self.id()?.into(), why: self.open(store).err()? })
    }

    /// The record's compact form, for the worker or the store.
    pub fn compact(&self, store: &Store) -> Option<String> {
        match &self.source {
            EntrySource::File(compact) => Some(compact.clone()),
            EntrySource::Record(id) if self.played_game(store).is_none() => {
                stored_compact(store, id)
            }
            _ => Some(self.open(store).ok()?.1.to_compact()),
        }
    }

    /// Gives it a title.
    pub fn rename(
        &self,
        store: &Store,
        title: &str,
        now: Millis,
        random: u64,
    ) -> Result<(), RenameError> {
        if let EntrySource::Game(id, _) = &self.source {
            return Ok(store.write_if_room(id, &Title { text: title.into() })?);
        }
        let (mut slot, mut record) = self.open(store)?;
        record.headers.set(Header::Title, title);
        slot.save(store, record.to_compact(), now.max(self.updated), random)?;
        Ok(())
    }

    /// The played game that it is, with or without the player's notes.
    pub fn played_game(&self, store: &Store) -> Option<SavedGame> {
        match &self.source {
            EntrySource::Game(_, game) => Some((**game).clone()),
            EntrySource::Record(id) => notes::noted_game(store, id),
            EntrySource::File(_) => None,
        }
    }

    /// Removes it from the store, with all that is attached to it.
    pub fn delete(&self, store: &Store) -> LibraryChange {
        Entry::delete_all(std::slice::from_ref(self), store)
    }

    /// The same for many, as one change.
    pub fn delete_all(entries: &[Entry], store: &Store) -> LibraryChange {
        let played = entries.iter().filter(|entry| entry.played_game(store).is_some());
        crate::results::keep(store, played.filter_map(Entry::id));
        let mut change = LibraryChange::default();
        entries.iter().for_each(|entry| entry.remove(store, &mut change));
        store.keep_reserve();
        change
    }

    fn remove(&self, store: &Store, change: &mut LibraryChange) {
        let id = self.id().unwrap_or_default();
        let is_record = matches!(self.source, EntrySource::Record(_));
        let own = [
            is_record.then_some(SavedRecord::KIND),
            self.played_game(store).is_some().then_some(SavedGame::KIND),
        ];
        let is_own = |kind: &&str| own.contains(&Some(kind));
        let doomed = KINDS.iter().filter(|kind| {
            is_own(&kind.name)
                || kind.content == Content::Extra && kind.attached_to.iter().any(is_own)
        });
        doomed.for_each(|kind| change.remove(store, kind.name, id));
    }
}
