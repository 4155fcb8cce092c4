//! A position with the moves that led to it.

use crate::{Illegal, Move, Piece, Position, Undo};

/// A start and the legal moves played from it.
///
/// A game takes any legal move, even after a [`Game::verdict`]: records made under other rules go on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    plies: Vec<Ply>,
}

/// One side's move, and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The move.
    pub mv: Move,
    /// The piece that moved.
    pub piece: Piece,
    /// Whether it gave check.
    pub check: bool,
    /// The [`Position::key`] after it.
    pub key: u64,
    undo: Undo,
}

impl Ply {
    /// The piece that it took.
    pub fn captured(&self) -> Option<Piece> {
        self.undo.captured
    }
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Game {
        Game { position: start.clone(), start, plies: Vec::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What has been played, oldest first.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The moves, oldest first.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.plies.iter().map(|ply| ply.mv)
    }

    /// Plays a legal move, or says why it is not.
    pub fn play(&mut self, mv: Move) -> Result<Ply, Illegal> {
        let piece = self.position.piece_at(mv.from).ok_or(Illegal::NoPiece)?;
        self.position.check_move(mv)?;
        let undo = self.position.make(mv);
        let ply =
            Ply { mv, piece, check: self.position.in_check(), key: self.position.key(), undo };
        self.plies.push(ply);
        Ok(ply)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Ply> {
        let ply = self.plies.pop()?;
        self.position.unmake(ply.mv, ply.undo);
        Some(ply)
    }

    /// The game as it stood after that many plies.
    #[must_use]
    pub fn truncated(&self, plies: usize) -> Game {
        let mut game = self.clone();
        while game.plies.len() > plies {
            game.undo();
        }
        game
    }

    /// The key of the position after that many plies.
    pub(crate) fn key_at(&self, plies: usize) -> u64 {
        plies.checked_sub(1).map_or(self.start.key(), |last| self.plies[last].key)
    }

    /// How many plies had been played when the last capture was made. Nothing earlier can repeat.
    pub(crate) fn last_capture(&self) -> usize {
        self.plies.len().saturating_sub(self.position.quiet_plies().into())
    }
}
