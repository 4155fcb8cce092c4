//! A line of a list of games, whether they were played here, saved, or just read from a file.

use chuhe_records::{Header, Headers, NodeId, Record, Summary};
use chuhe_rules::GameResult;
use chuhe_rules::{Game, Side};

use super::library::stands_for_game;
use super::title::Title;
use super::{RecordKeeper, SavedGame, SavedRecord, Stray};
use crate::review::SavedReview;
use crate::search::Haystack;
use crate::store::{Document, Store, Unreadable};
use crate::{Millis, Named};

/// The header in which a played game's record says why it ended.
pub const CAUSE_TAG: &str = "Termination";

/// Gives a played game its players and date, in the player's language.
pub type Describe = fn(&SavedGame) -> Headers;

/// Where an entry's moves are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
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
    pub source: Source,
    /// The headers, the result and the length.
    pub summary: Summary,
    /// When it was last played in or changed.
    pub updated: Millis,
    /// What a search looks through.
    pub haystack: Haystack,
}

/// The documents of a deleted entry, by which it can be put back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted(Vec<(&'static str, String, String)>);

/// A game's moves as a record with no headers.
pub fn record_of(game: &Game) -> Record {
    let mut record = Record::new(game.start().setup());
    // A game's moves are legal, and far fewer than a record holds.
    record.add_line(NodeId::ROOT, &game.moves().collect::<Vec<_>>()).ok();
    record
}

impl Entry {
    pub(super) fn new(source: Source, summary: Summary, updated: Millis) -> Entry {
        Entry { haystack: Haystack::of(&summary.headers), source, summary, updated }
    }

    /// The entry of a record from a file.
    pub fn of_file(compact: String) -> Option<Entry> {
        let summary = Summary::from_compact(&compact).ok()?;
        Some(Entry::new(Source::File(compact), summary, 0))
    }

    /// The entry of a played game.
    pub(super) fn of_game(store: &Store, id: String, game: SavedGame, describe: Describe) -> Entry {
        let mut headers = describe(&game);
        if let Some(Ok(Title(title))) = store.read(&id) {
            headers.set(Header::Title, &title);
        }
        let (outcome, plies, updated) = (game.outcome(), game.plies(), game.updated);
        headers.set_tag(CAUSE_TAG, outcome.map_or("", |outcome| outcome.cause.name()));
        let outcome = outcome.map(|outcome| GameResult::of(outcome.winner));
        let first_moves = game.first_moves();
        let summary = Summary { headers, outcome, plies, is_flawed: false, first_moves };
        Entry::new(Source::Game(id, Box::new(game)), summary, updated)
    }

    /// Its id in the store, if it is stored.
    pub fn id(&self) -> Option<&str> {
        match &self.source {
            Source::Game(id, _) | Source::Record(id) => Some(id),
            Source::File(_) => None,
        }
    }

    /// Whether it is a game that can be played on.
    pub fn is_unfinished(&self) -> bool {
        matches!(self.source, Source::Game(..)) && self.summary.outcome.is_none()
    }

    /// The whole record, and where changes to it go.
    pub fn open(&self, store: &Store) -> Result<(RecordKeeper, Record), Unreadable> {
        match &self.source {
            Source::File(compact) => Ok((RecordKeeper::default(), Record::from_compact(compact)?)),
            Source::Record(id) => RecordKeeper::open(store, id).ok_or(Unreadable::Damaged)?,
            Source::Game(id, game) => {
                let mut record = record_of(&game.table()?.game);
                (record.headers, record.outcome) =
                    (self.summary.headers.clone(), self.summary.outcome);
                // A game that goes on would leave its notes behind, so they are a record apart.
                let keeper = match self.is_unfinished() {
                    true => RecordKeeper::default(),
                    false => RecordKeeper::beside_game(id),
                };
                Ok((keeper, record))
            }
        }
    }

    /// Its document, if the moves in that prove to be damaged. A list does not play through them.
    pub fn stray(&self, store: &Store) -> Option<Stray> {
        let kind = if matches!(self.source, Source::Game(..)) {
            SavedGame::KIND
        } else {
            SavedRecord::KIND
        };
        Some(Stray { kind, id: self.id()?.into(), why: self.open(store).err()? })
    }

    /// The record's compact form, for the worker or the store.
    pub fn compact(&self, store: &Store) -> Option<String> {
        match &self.source {
            Source::File(compact) => Some(compact.clone()),
            Source::Record(id) => SavedRecord::compact(store, id),
            Source::Game(..) => Some(self.open(store).ok()?.1.to_compact()),
        }
    }

    /// The side that was at the bottom of the screen when it was played.
    pub fn bottom(&self) -> Side {
        match &self.source {
            Source::Game(_, game) if game.flipped => Side::Black,
            _ => Side::Red,
        }
    }

    /// Gives it a title, and says whether there was room for that.
    pub fn rename(&self, store: &Store, title: &str, now: Millis, random: u64) -> bool {
        if let Source::Game(id, _) = &self.source {
            return store.write_if_room(id, &Title(title.into())).is_ok();
        }
        self.open(store).is_ok_and(|(mut keeper, mut record)| {
            record.headers.set(Header::Title, title);
            keeper.save(store, record.to_compact(), now.max(self.updated), random).is_ok()
        })
    }

    /// Whether it is a played game, with or without the player's notes.
    pub fn holds_game(&self, store: &Store) -> bool {
        match &self.source {
            Source::Game(..) => true,
            Source::Record(id) => stands_for_game(store, id, self.updated),
            Source::File(_) => false,
        }
    }

    /// Removes it from the store.
    pub fn delete(&self, store: &Store) -> Deleted {
        let id = self.id().unwrap_or_default();
        let kinds = [
            matches!(self.source, Source::Record(_)).then_some(SavedRecord::KIND),
            self.holds_game(store).then_some(SavedGame::KIND),
            self.holds_game(store).then_some(Title::KIND),
            Some(SavedReview::KIND),
        ];
        let mut documents = Vec::new();
        for kind in kinds.into_iter().flatten() {
            documents.extend(store.text(kind, id).map(|text| (kind, id.to_owned(), text)));
            store.remove(kind, id);
        }
        store.keep_reserve();
        Deleted(documents)
    }
}

impl Deleted {
    /// The id that the entry had.
    pub fn id(&self) -> &str {
        self.0.first().map_or("", |(_, id, _)| id)
    }

    /// Puts the entry back as it was.
    pub fn restore(self, store: &Store) {
        for (kind, id, text) in self.0 {
            store.write_text(kind, &id, text);
        }
    }
}
