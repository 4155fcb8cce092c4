//! Where self-play begins: anywhere in a master game, disturbed at random. That gives the lopsided
//! positions that a search meets all the time, and that masters never reach. Jieqi has no
//! master games, and its reveals do as much.

use chuhe_engine::{SeededRng, exchange_gains};
use chuhe_rules::{Move, Piece, Position, Role, Setup, Variant};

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

/// The start of jieqi, a few random moves on.
pub fn random_jieqi(rng: &mut SeededRng) -> Position {
    wander(Variant::Jieqi.start(), rng)
}

/// The move, with a piece drawn from the pool if it turns one over.
pub fn drawn(position: &Position, mv: Move, rng: &mut SeededRng) -> Move {
    if !position.face_down().contains(mv.from) {
        return mv;
    }
    let (side, pool) = (position.turn(), position.pool(position.turn()));
    let role = pool.draw(rng.below(pool.total() as usize) as u64);
    mv.revealing(role.map(|role| Piece::new(side, role)), None)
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
            let mv = moves[rng.below(moves.len())];
            position.play_unchecked(drawn(&position, mv, rng));
        }
    }
    position
}
