//! The scale of scores inside the search: estimates, then wins by forfeit, then mates.

use chuhe_uci::Score;

/// The longest line that the search follows.
pub const MAX_PLY: usize = 100;
/// Beyond any score.
pub const INFINITE: i32 = 31_000;
/// Mate on the board; a mate so many plies away scores that much less.
pub const MATE: i32 = 30_000;
/// The opponent checks or chases for ever. It is not a mate, and is never announced as one.
pub const FORFEIT: i32 = 20_000;
/// The highest score that is only an estimate.
pub const BEST_ESTIMATE: i32 = FORFEIT / 2;

/// Whether the score is a mate for either side.
pub fn is_mate(score: i32) -> bool {
    score.abs() > FORFEIT
}

/// Whether the score is a mate or a forfeit, and so no estimate that margins apply to.
pub fn is_decisive(score: i32) -> bool {
    score.abs() >= FORFEIT
}

/// The score of the side that has no move at that ply.
pub fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

/// The score as it is announced.
pub fn announced(score: i32) -> Score {
    if is_mate(score) {
        Score::Mate((MATE - score.abs() + 1) / 2 * score.signum())
    } else {
        Score::Cp(score)
    }
}
