//! How much room there is, and the part of it that is kept for play.
//!
//! Browsers differ in what they allow and in how they count. So where it matters, room is not
//! worked out but taken, by making the reserve larger for a while. A tab that dies meanwhile leaves
//! only filler, which the next start trims.

use super::{StorageError, Store};

/// About how many characters most browsers let one origin store.
pub const QUOTA: usize = 5_000_000;
/// Whatever adds many documents at once leaves this many characters, for a few hundred played games.
pub const ROOM_FOR_PLAY: usize = 150_000;
/// What a played game takes with its key, rounded up to one that is sealed in an account.
const USUAL_GAME: usize = 500;

/// Holds room that is given up when the game in progress would not otherwise fit.
const RESERVE_KEY: &str = "chuhe/device/reserve/1";
const ENVELOPE: [&str; 2] = [r#"{"version":1,"data":""#, r#""}"#];
/// What a reserve with no filler takes.
const EMPTY_RESERVE: usize = RESERVE_KEY.len() + ENVELOPE[0].len() + ENVELOPE[1].len();
/// Enough for a game of 1,000 plies with its clock.
const RESERVE: usize = EMPTY_RESERVE + 12_000;

impl Store {
    /// How many characters this browser can be counted on to hold, for all profiles together.
    pub fn quota(&self) -> usize {
        self.backend.quota()
    }

    /// About how many of those are left.
    pub fn room(&self) -> usize {
        self.quota().saturating_sub(self.backend.keys().iter().map(|key| self.taken(key)).sum())
    }

    /// About how many more played games fit, rounded down to two digits, since games differ.
    pub fn room_in_games(&self) -> usize {
        let games = self.room() / USUAL_GAME;
        games - games % 10usize.pow(games.max(1).ilog10().saturating_sub(1))
    }

    fn taken(&self, key: &str) -> usize {
        self.backend.length(key).map_or(0, |length| key.len() + length)
    }

    /// How many characters a document takes as it is stored.
    pub(crate) fn size(&self, kind: &str, id: &str) -> usize {
        self.taken(&self.key(kind, id))
    }

    /// How many more it would take with that text.
    pub(crate) fn growth(&self, kind: &str, id: &str, text: &str) -> usize {
        let key = self.key(kind, id);
        (key.len() + self.backend.cost(text)).saturating_sub(self.taken(&key))
    }

    fn set_reserve(&self, size: usize) -> Result<(), StorageError> {
        let filler = " ".repeat(size.saturating_sub(EMPTY_RESERVE));
        self.backend.set(RESERVE_KEY, &ENVELOPE.join(&filler))
    }

    pub(super) fn give_up_reserve(&self) {
        self.backend.remove(RESERVE_KEY);
    }

    /// Sets room aside for the game in progress, unless that is done or there is none.
    pub fn keep_reserve(&self) {
        if self.taken(RESERVE_KEY) != RESERVE
            && self.set_reserve(RESERVE) == Err(StorageError::Forbidden)
        {
            self.error.set(Some(StorageError::Forbidden));
        }
    }

    /// Stores a text only if it fits beside the reserve.
    pub fn write_text_if_room(&self, kind: &str, id: &str, text: &str) -> Result<(), StorageError> {
        // What the game in progress has given up is still its own.
        if self.taken(RESERVE_KEY) < RESERVE && self.growth(kind, id, text) > 0 {
            self.set_reserve(RESERVE)?;
        }
        self.write_text_anywhere(kind, id, text)
    }

    /// Stores a text if it fits at all.
    pub(crate) fn write_text_anywhere(
        &self,
        kind: &str,
        id: &str,
        text: &str,
    ) -> Result<(), StorageError> {
        self.backend.set(&self.key(kind, id), text)
    }

    /// Whether so many characters fit, and leave the reserve and the room for play.
    pub(crate) fn check_spare_room(&self, needed: usize) -> Result<(), StorageError> {
        self.check_any_room(needed + RESERVE + ROOM_FOR_PLAY)
    }

    /// Whether they fit if the reserve is given up.
    pub(crate) fn check_any_room(&self, needed: usize) -> Result<(), StorageError> {
        let outcome = self.set_reserve(needed);
        if outcome.is_ok() && needed < RESERVE {
            self.give_up_reserve();
        }
        self.keep_reserve();
        outcome
    }

    /// Runs something that stores all that it can, and keeps the room for play from it. It is told
    /// whether that much is left: if not, only the reserve stands in its way.
    pub(crate) fn sparing_play<T>(&self, fill: impl FnOnce(bool) -> T) -> T {
        let outcome = fill(self.set_reserve(RESERVE + ROOM_FOR_PLAY).is_ok());
        self.keep_reserve();
        outcome
    }

    /// Runs something that may need every last character.
    pub(crate) fn sparing_nothing<T>(&self, fill: impl FnOnce() -> T) -> T {
        self.give_up_reserve();
        let outcome = fill();
        self.keep_reserve();
        outcome
    }
}
