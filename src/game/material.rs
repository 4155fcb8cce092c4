//! What pieces, exchanges and the engine's scores count for.

use chuhe_rules::{Ply, Role, Side};
use chuhe_uci::Score;

/// What a mate on the board counts for. Each move until then takes one off.
const MATE: i32 = 30_000;

/// The kinds of piece that can be taken, in the order in which they are listed.
pub const BY_VALUE: [Role; 6] =
    [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Advisor, Role::Soldier];

/// What players count a piece as, where a chariot is 9.
pub fn piece_value(role: Role) -> i32 {
    match role {
        Role::Chariot => 9,
        Role::Horse | Role::Cannon => 4,
        Role::Advisor | Role::Elephant => 2,
        Role::Soldier | Role::General => 1,
    }
}

/// What `side` has won in those plies less what it has lost.
pub fn material_gain(plies: &[Ply], side: Side) -> i32 {
    let taken = plies.iter().filter_map(Ply::captured);
    taken
        .map(
            |piece| {
                if piece.side == side { -piece_value(piece.role) } else { piece_value(piece.role) }
            },
        )
        .sum()
}

/// A score as one number, in which a mate counts for more than any material.
pub fn points(score: Score) -> i32 {
    match score {
        Score::Cp(points) => points,
        Score::Mate(moves @ 1..) => MATE - moves,
        Score::Mate(moves) => -MATE - moves,
    }
}

/// In how many moves the side with so many [`points`] mates, if it does.
pub fn mate_in(points: i32) -> Option<i32> {
    Some(MATE - points).filter(|&moves| moves < 1000)
}
