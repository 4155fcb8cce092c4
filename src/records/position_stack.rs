//! A position that follows a walk through a tree.

use chuhe_rules::{Move, Position, Undo};

/// A position, with the moves that led to it.
pub(crate) struct PositionStack {
    position: Position,
    made: Vec<(Move, Undo)>,
}

impl PositionStack {
    pub fn new(position: Position) -> PositionStack {
        PositionStack { position, made: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves lead here.
    pub fn depth(&self) -> usize {
        self.made.len()
    }

    /// Makes a legal move.
    pub fn play_unchecked(&mut self, mv: Move) {
        self.made.push((mv, self.position.play_unchecked(mv)));
    }

    /// Takes moves back until `depth` are left.
    pub fn back_to(&mut self, depth: usize) {
        for (mv, undo) in self.made.drain(depth..).rev() {
            self.position.undo(mv, undo);
        }
    }
}
