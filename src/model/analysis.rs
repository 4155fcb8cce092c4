//! Walking through a game without changing it.

use chuhe_rules::Game;

use crate::outcome::Outcome;

/// A game, and the place in it that is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    game: Game,
    shown: Game,
    /// How the players ended it, where the record says.
    recorded: Option<Outcome>,
}

impl Analysis {
    /// Opens a game at its last move.
    pub fn new(game: Game, recorded: Option<Outcome>) -> Analysis {
        Analysis { shown: game.clone(), game, recorded }
    }

    /// The whole game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game up to the move that is shown.
    pub fn shown(&self) -> &Game {
        &self.shown
    }

    /// Shows the game after that many plies, or at its end.
    pub fn go_to(&mut self, plies: usize) {
        self.shown = self.game.truncated(plies);
    }

    /// The referee's verdict on the position shown, else at the last move the recorded outcome.
    pub fn outcome(&self) -> Option<Outcome> {
        let at_end = self.shown.plies().len() == self.game.plies().len();
        self.shown.verdict().as_ref().map(Outcome::from).or(self.recorded.filter(|_| at_end))
    }
}
