//! A line that is shown on the board without entering the record.

use chuhe_game::board::{Arrow, Scene, Tone};
use chuhe_rules::{Game, Move};

use crate::line::followed_by;

/// Moves that leave the game, and how far they have been followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// How many of the game's plies come before them.
    pub from: usize,
    /// The moves.
    pub moves: Vec<Move>,
    /// How many of them are on the board.
    pub shown: usize,
}

impl Preview {
    pub(super) fn has_next(&self) -> bool {
        self.shown < self.moves.len()
    }

    pub(super) fn forward(self) -> Preview {
        Preview { shown: self.shown + usize::from(self.has_next()), ..self }
    }

    /// A step back from its first move leaves it.
    pub(super) fn back(self) -> Option<Preview> {
        (self.shown > 1).then(|| Preview { shown: self.shown - 1, ..self })
    }

    /// It goes on with other moves from the position shown.
    pub(super) fn turn_into(mut self, moves: Vec<Move>) -> Preview {
        self.moves.truncate(self.shown);
        self.moves.extend(moves);
        self.forward()
    }

    pub(super) fn game(&self, game: &Game) -> Game {
        followed_by(game.truncated(self.from), &self.moves[..self.shown.min(self.moves.len())])
    }

    pub(super) fn scene(&self, game: &Game) -> Scene {
        let mut scene = Scene::of(&self.game(game));
        scene.arrows.extend(self.moves.get(self.shown).map(|&mv| Arrow { mv, tone: Tone::Aside }));
        scene
    }
}
