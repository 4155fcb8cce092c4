//! Where self-play begins: anywhere in a master game, disturbed at random. That gives the lopsided
//! positions that a search meets all the time, and that masters never reach.

use chuhe_engine::{SeededRng, exchange_gains};
use chuhe_rules::{Position, Role, Setup};

use crate::games::MasterGame;

pub fn random(masters: &[MasterGame], rng: &mut SeededRng) -> Position {
    loop {
        let master = &masters[rng.below(masters.len())];
        let plies = rng.below(master.moves.len().max(1)).min(rng.below(160));
        let Some((position, _)) = master.turns().nth(plies) else { return Position::default() };
        let mut setup = position.setup();
        setup.quiet_plies = 0;
        match rng.below(10) {
            // An ending.
            0 | 1 => remove_pieces(&mut setup, 60, rng),
            // Unequal material.
            2..=4 => remove_pieces(&mut setup, 9, rng),
            _ => {}
        }
        // Taking a piece away may have uncovered a general.
        if let Ok(position) = setup.validate() {
            return wander(position, rng);
        }
    }
}

fn remove_pieces(setup: &mut Setup, percentage: usize, rng: &mut SeededRng) {
    for point in &mut setup.board {
        point.take_if(|piece| {
            // Endings turn on the guards, so more of those stay.
            let is_guard = matches!(piece.role, Role::Advisor | Role::Elephant);
            piece.role != Role::General && rng.below(if is_guard { 200 } else { 100 }) < percentage
        });
    }
}

/// Plays a few random moves. Few of them give a piece away, which would settle the game at once.
fn wander(mut position: Position, rng: &mut SeededRng) -> Position {
    for _ in 0..=rng.below(6) {
        let mut moves = position.legal_moves();
        if rng.below(8) > 0 {
            moves.retain(|&mut mv| exchange_gains(&position, mv, 0));
        }
        if !moves.is_empty() {
            position.play_unchecked(moves[rng.below(moves.len())]);
        }
    }
    position
}
