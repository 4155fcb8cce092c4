//! Keeps the game in progress stored, whatever other tabs do.

use chuhe_game::play::Play;
use chuhe_game::{Match, Seat, Terms};
use chuhe_rules::BySide;

use crate::formats::{CurrentGame, SavedRemote};
use crate::saved_game::SavedGame;
use crate::store::{Document, DocumentSlot, Store, Unreadable, new_id};

/// Where one tab's game is stored. If another tab has taken that game a different way, this one
/// goes on under a new id, so both survive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameSlot {
    slot: DocumentSlot<SavedGame>,
    /// Whether what is stored there is a result which counts for the rating.
    is_rated: bool,
    /// Whether this tab wrote what it last saw there, and so answers for those moves.
    is_author: bool,
}

/// What came of another tab's change to the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TabNews {
    /// The game now stands so.
    Changed(Box<Match>),
    /// It overwrote a move of this tab's, whose game has gone on under a new id.
    Forked(Fork),
}

/// Why a game has gone on under a new id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fork {
    /// Another tab had changed it.
    OtherTab,
    /// A rated result was taken back. That game stands.
    ResultStands,
}

/// The id of the game that `#/` opens.
pub fn current_id(store: &Store) -> Option<String> {
    store.single::<CurrentGame>().1.map(|current| current.game)
}

/// Whether `#/` opens a game that the player would miss.
pub(crate) fn has_game_in_progress(store: &Store) -> bool {
    current_id(store).is_some_and(|id| {
        matches!(store.read::<Match>(&id), Some(Ok(played)) if !played.game().plies().is_empty())
            || store.has::<SavedRemote>(&id)
    })
}

impl GameSlot {
    /// A place for a game that is not stored yet.
    pub fn new(random: u64) -> GameSlot {
        GameSlot::at(&new_id(random))
    }

    fn at(id: &str) -> GameSlot {
        GameSlot { slot: DocumentSlot::new(id), is_rated: false, is_author: false }
    }

    /// The game's id.
    pub fn id(&self) -> &str {
        self.slot.id()
    }

    /// A stored game, if there is one of that id. A remote one comes as an empty board between two
    /// distant players, since reading it takes code that a first visit does without.
    pub fn open(store: &Store, id: &str) -> Option<Result<(GameSlot, Match), Unreadable>> {
        if store.has::<SavedRemote>(id) {
            let terms = Terms { seats: BySide::from_fn(|_| Seat::remote("")), ..Terms::default() };
            return Some(Ok((GameSlot::at(id), Match::new(terms, 0))));
        }
        Some(DocumentSlot::<SavedGame>::open(store, id)?.and_then(|(slot, saved)| {
            Ok((GameSlot { slot, is_rated: saved.is_rated(), is_author: false }, saved.replay()?))
        }))
    }

    /// The game that was last opened, if there is one.
    pub fn open_current(store: &Store) -> Option<Result<(GameSlot, Match), Unreadable>> {
        GameSlot::open(store, &current_id(store)?)
    }

    /// Stores the game and makes it the current one. `random` names the copy, if one is needed.
    pub fn save(&mut self, store: &Store, played: &Match, random: u64) -> Option<Fork> {
        let fork = self.write(store, played, random);
        self.make_current(store);
        fork
    }

    fn write(&mut self, store: &Store, played: &Match, random: u64) -> Option<Fork> {
        let loses_nothing = || matches!(store.read::<Match>(self.id()), Some(Ok(theirs)) if played.continues(&theirs));
        let fork = if self.slot.has_changed(store) && !loses_nothing() {
            Some(Fork::OtherTab)
        } else if self.is_rated && played.outcome().is_none() && store.has::<Match>(self.id()) {
            Some(Fork::ResultStands)
        } else {
            None
        };
        if fork.is_some() {
            *self = GameSlot::new(random);
        }
        let saved = SavedGame::from(played);
        (self.is_rated, self.is_author) = (saved.is_rated(), true);
        self.slot.write_urgently(store, &saved);
        fork
    }

    /// Makes this the game that `#/` opens.
    pub fn make_current(&self, store: &Store) {
        let (id, stored) = store.single::<CurrentGame>();
        let current = CurrentGame { game: self.id().into() };
        if stored.as_ref() != Some(&current) {
            store.write_urgently(&id, &current);
        }
    }

    /// Takes in another tab's change, if there is one. Two tabs that write at the same instant both
    /// find the game unchanged beforehand, so it is here that the loser learns of it, and saves again.
    pub fn follow(&mut self, store: &Store, play: &Play, random: u64) -> Option<TabNews> {
        let changed = self.slot.has_changed(store).then(|| GameSlot::open(store, self.id()));
        let (slot, theirs) = changed??.ok()?;
        let is_local = theirs.is_refereed_here();
        if is_local && self.is_author && theirs.has_missed(play.current()) {
            return self.save(store, play.current(), random).map(TabNews::Forked);
        }
        *self = slot;
        if play.overrules(&theirs) {
            return self.write(store, play.current(), random).map(TabNews::Forked);
        }
        is_local.then(|| TabNews::Changed(Box::new(theirs)))
    }

    /// Lets go of the game, and removes it if it was never played.
    pub fn close(&self, store: &Store) {
        if matches!(store.read::<SavedGame>(self.id()), Some(Ok(saved)) if saved.is_blank()) {
            store.remove(SavedGame::KIND, self.id());
        }
    }
}
