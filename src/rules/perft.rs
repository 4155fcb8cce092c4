//! Counting move sequences, to check and to time the move generator.

use crate::{Move, Position};

/// How many sequences of `depth` legal moves start from the position. Before the last ply, a
/// face-down piece's move counts once for each kind that it may turn out to be.
pub fn perft(position: &Position, depth: u8) -> u64 {
    count(&mut position.clone(), depth)
}

fn count(position: &mut Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_legal_moves().into(),
        _ => {
            let mut total = 0;
            for &mv in &position.legal_moves() {
                if position.face_down().contains(mv.from) {
                    for (outcome, _) in position.outcomes(mv) {
                        total += count_after(position, outcome, depth);
                    }
                } else {
                    total += count_after(position, mv, depth);
                }
            }
            total
        }
    }
}

#[inline]
fn count_after(position: &mut Position, mv: Move, depth: u8) -> u64 {
    let undo = position.play_unchecked(mv);
    let total = count(position, depth - 1);
    position.undo(mv, undo);
    total
}
