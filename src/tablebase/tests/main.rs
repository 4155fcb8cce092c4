//! Tables and books, against the move generator.

mod book;
mod table;

use chuhe_rules::{Move, Position};

fn position(fen: &str) -> Position {
    fen.parse().expect(fen)
}

fn after(position: &Position, mv: Move) -> Position {
    let mut position = position.clone();
    position.play_unchecked(mv);
    position
}
