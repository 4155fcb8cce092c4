//! Tables and books, against the move generator.

mod book;
mod table;

use chuhe_rules::Position;

fn position(fen: &str) -> Position {
    fen.parse().expect(fen)
}
