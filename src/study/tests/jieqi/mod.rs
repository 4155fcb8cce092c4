//! Jieqi on the analysis board, in the editor and in the review.

mod board;
mod editor;
mod luck;
pub mod reasons;

use chuhe_rules::{Game, Variant};

use crate::setup::moves;

/// Those moves from that position, or else from jieqi's start.
fn jieqi(fen: &str, played: &str) -> Game {
    let mut game =
        Game::new(if fen.is_empty() { Variant::Jieqi.start() } else { fen.parse().unwrap() });
    for mv in moves(played) {
        game.play(mv).unwrap();
    }
    game
}
