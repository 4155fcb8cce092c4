//! How much a player has done on this device, which decides what an empty board offers.

use chuhe_study::puzzles::LearningProgress;

use crate::saved_game::SavedGame;
use crate::store::{Document, Store};

/// How far a profile has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experience {
    /// Nothing but the first game, so the lessons are offered.
    Newcomer,
    /// Lessons or puzzles too, so that game is to be an easy one.
    Learner,
    /// More than one game.
    Player,
}

impl Experience {
    /// That of the store's profile.
    pub fn of(store: &Store) -> Experience {
        if store.ids(SavedGame::KIND).len() > 1 {
            Experience::Player
        } else if store.ids(LearningProgress::KIND).is_empty() {
            Experience::Newcomer
        } else {
            Experience::Learner
        }
    }
}
