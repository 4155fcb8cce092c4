//! Openings for matches: lines that masters play, from the book.

use std::collections::HashSet;

use chuhe_engine::{SeededRng, book};
use chuhe_rules::Game;

const PLIES: usize = 8;

/// Games that end in different positions, mirror images counted as the same. They grow longer
/// when the short ones run out, and end when the book does.
pub fn distinct(seed: u64) -> impl Iterator<Item = Game> {
    let (mut rng, mut seen) = (SeededRng::new(seed), HashSet::new());
    std::iter::from_fn(move || {
        (0..2000).find_map(|tries| {
            walk(PLIES + tries / 100, &mut rng)
                .filter(|game| seen.insert(book::canonical_key(game.position()).0))
        })
    })
}

fn walk(plies: usize, rng: &mut SeededRng) -> Option<Game> {
    let mut game = Game::default();
    for _ in 0..plies {
        let moves = book::moves(game.position());
        game.play(moves.get(rng.below(moves.len().max(1)))?.0).ok()?;
    }
    Some(game)
}
