//! A line that is shown on the board without entering the record.

use chuhe_game::board::{Arrow, Scene, Tone};
use chuhe_rules::{Game, Move};

use crate::line::landing_scene;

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
    pub(super) fn turn_into(mut self, game: &Game, moves: Vec<Move>) -> Preview {
        self.shown = self.played(&self.game(game));
        self.moves.truncate(self.shown);
        self.moves.extend(moves);
        self.forward()
    }

    /// How many of the moves its game has. One that turns a piece over is shown, and not played.
    fn played(&self, own_game: &Game) -> usize {
        own_game.plies().len().saturating_sub(self.from)
    }

    pub(super) fn game(&self, game: &Game) -> Game {
        game.truncated(self.from).followed_by(&self.moves[..self.shown.min(self.moves.len())])
    }

    pub(super) fn scene(&self, game: &Game) -> Scene {
        let game = self.game(game);
        let untold = self.moves.get(self.played(&game)..self.shown).and_then(<[Move]>::first);
        if let Some(&mv) = untold.filter(|&&mv| game.position().is_legal(mv)) {
            return landing_scene(game.position(), mv);
        }
        let mut scene = Scene::of(&game);
        scene.arrows.extend(self.moves.get(self.shown).map(|&mv| Arrow { mv, tone: Tone::Aside }));
        scene
    }
}
