//! The two players that the lowest level is measured against.

use anyhow::{Result, ensure};
use chuhe_engine::{SeededRng, value_at};
use chuhe_rules::{Game, Move, Position};
use chuhe_uci::Info;

use super::ArenaPlayer;

const MATED: i32 = -100_000;

/// Looks so many plies ahead at material alone, and picks at random among the best moves. With no
/// plies, it is a random mover.
pub struct BaselinePlayer {
    pub plies: u32,
    pub rng: SeededRng,
}

/// What the mover gains with that move, looking `plies` ahead.
fn gain(position: &Position, mv: Move, plies: u32) -> i32 {
    if plies == 0 {
        return 0;
    }
    let taken = value_at(position, mv.to);
    if plies == 1 {
        return taken;
    }
    let next = position.after(mv);
    let replies = next.legal_moves().into_iter().map(|reply| gain(&next, reply, plies - 1));
    taken - replies.max().unwrap_or(MATED)
}

impl ArenaPlayer for BaselinePlayer {
    fn new_game(&mut self, seed: u32) -> Result<()> {
        self.rng = SeededRng::new(seed.into());
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, Option<Info>)> {
        let moves = game.position().legal_moves();
        let mut rated: Vec<_> =
            moves.iter().map(|&mv| (mv, gain(game.position(), mv, self.plies))).collect();
        let most = rated.iter().map(|&(_, gain)| gain).max();
        rated.retain(|&(_, gain)| Some(gain) == most);
        ensure!(!rated.is_empty(), "no move");
        Ok((rated[self.rng.below(rated.len())].0, None))
    }
}
