//! How much a player has done on this device, which decides what an empty board offers.

use chuhe_game::familiarity::Familiarity;
use chuhe_game::settings::Settings;
use chuhe_rules::Variant;
use chuhe_study::practice::Practice;
use chuhe_study::puzzles::LearningProgress;

use crate::formats::CurrentGame;
use crate::saved_game::SavedGame;
use crate::store::{Document, Store};

/// How far a profile has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experience {
    /// Nothing but the first game and some settings, so they are asked how well they play.
    Visitor,
    /// They have answered and done no more, so their first course is offered.
    Newcomer(Familiarity),
    /// Lessons or puzzles before any answer, so the first game is to be an easy one.
    Learner,
    /// Anybody else.
    Player,
}

impl Experience {
    /// That of the store's profile.
    pub fn of(store: &Store) -> Experience {
        let answer = familiarity(store);
        // A day of practice is noted for any exercise, even a missed one, which is too little to count.
        let slight = [SavedGame::KIND, Settings::KIND, CurrentGame::KIND, Practice::KIND];
        let is_trace = |kind: &str| !slight.contains(&kind);
        if store.ids(SavedGame::KIND).len() > 1 {
            Experience::Player
        } else if !store.contents().iter().any(|(kind, _)| is_trace(kind)) {
            answer.map_or(Experience::Visitor, Experience::Newcomer)
        } else if answer.is_none() && !store.ids(LearningProgress::KIND).is_empty() {
            Experience::Learner
        } else {
            Experience::Player
        }
    }
}

/// Whether the library has a game of jieqi with moves in it, other than the one of that id.
pub fn has_played_jieqi(store: &Store, besides: &str) -> bool {
    let others = store.ids(SavedGame::KIND).into_iter().filter(|id| id != besides);
    let mut games = others.filter_map(|id| store.read::<SavedGame>(&id)?.ok());
    games.any(|game| game.variant() == Variant::Jieqi && game.plies() > 1)
}

/// What the profile's owner answered on their first visit, if they did.
pub fn familiarity(store: &Store) -> Option<Familiarity> {
    store.single_or_default::<Settings>().familiarity
}
