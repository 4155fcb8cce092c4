//! Counting move sequences, to check and to time the move generator.

use crate::Position;

/// How many sequences of `depth` legal moves start from the position.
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
                let undo = position.play_unchecked(mv);
                total += count(position, depth - 1);
                position.undo(mv, undo);
            }
            total
        }
    }
}
