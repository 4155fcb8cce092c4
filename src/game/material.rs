//! What pieces, exchanges and the engine's scores count for.

use chuhe_rules::{Ply, Position, Role, Side, Square};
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

/// The mean of some values, each with its count, to the nearest whole number.
pub fn weighted_mean(values: impl Iterator<Item = (i32, u8)>) -> i32 {
    let add =
        |(sum, total), (value, count)| (sum + value * i32::from(count), total + i32::from(count));
    let (sum, total) = values.fold((0, 0), add);
    (2 * sum + total).div_euclid(2 * total.max(1))
}

/// What the piece on that point is worth, or nothing if it is empty. A face-down piece is worth
/// the mean of its pool.
pub fn value_at(position: &Position, square: Square) -> i32 {
    match position.piece_at(square) {
        None => 0,
        Some(piece) if position.face_down().contains(square) => weighted_mean(
            position.pool(piece.side).kinds().map(|(role, count)| (piece_value(role), count)),
        ),
        Some(piece) => piece_value(piece.role),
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
