//! The book of results, which outlasts the games.

use std::collections::{BTreeMap, BTreeSet};

use chuhe_game::{Millis, Seat};
use chuhe_rules::{BySide, GameResult, Variant};

/// How one game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedResult {
    /// When it was set up. Every copy of a game at this device has the same.
    pub created: Millis,
    /// When it ended.
    pub ended: Millis,
    /// The id of a remote game, which each device sets up at a time of its own.
    pub remote_id: Option<String>,
    /// Which game it was.
    pub variant: Variant,
    /// Who played.
    pub seats: BySide<Seat>,
    /// Who won.
    pub result: GameResult,
    /// Whether it counts for the rating.
    pub is_rated: bool,
}

/// A profile's results, one for each game however many copies of it there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResultBook {
    results: BTreeMap<String, PlayedResult>,
    /// Each name that the account has had, after the time until which it had it.
    pub former_names: BTreeSet<(Millis, String)>,
}

impl ResultBook {
    /// Every result, in no order.
    pub fn results(&self) -> impl ExactSizeIterator<Item = &PlayedResult> {
        self.results.values()
    }

    /// Adds a result. A game's first rated result stands; any other yields to a later one.
    pub fn enter(&mut self, new: PlayedResult) {
        let game = new.remote_id.clone().unwrap_or_else(|| new.created.to_string());
        let stands = |old: &PlayedResult| match (old.is_rated, new.is_rated) {
            (true, true) => old.ended <= new.ended,
            (false, false) => old.ended > new.ended,
            (is_rated, _) => is_rated,
        };
        if !self.results.get(&game).is_some_and(stands) {
            self.results.insert(game, new);
        }
    }

    /// Everything that is in either copy.
    #[must_use]
    pub fn merged(&self, other: &ResultBook) -> ResultBook {
        let mut book = self.clone();
        other.results().for_each(|result| book.enter(result.clone()));
        book.former_names.extend(other.former_names.iter().cloned());
        book
    }
}
