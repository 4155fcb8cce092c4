//! What a move does at once, told without making it.

use chuhe_rules::{Bitboard, Move, Pool, Position, Role, Side, Square};

use crate::variants::{is_face_down, is_jieqi};

/// A piece is worth this much less until it is turned over, since it has yet to come into play.
const FACE_DOWN_DISCOUNT: i32 = 40;

/// A piece's rough value in an exchange.
#[inline]
pub fn piece_value(role: Role) -> i32 {
    [10_000, 200, 200, 450, 1000, 470, 120][role as usize]
}

/// What so many of that side's face-down pieces should be worth, given the worth of each kind.
/// The pool also holds the pieces that were taken unseen, and each of its pieces is as likely.
#[inline]
fn expected_worth(
    position: &Position,
    side: Side,
    pieces: u32,
    worth: impl Fn(Role) -> i32,
) -> i32 {
    let pool = position.pool(side);
    let sum: i32 = Pool::ROLES.iter().map(|&role| i32::from(pool.count(role)) * worth(role)).sum();
    pieces as i32 * sum / (pool.total() as i32).max(1)
}

/// The value of what stands on that point, if anything does. A face-down piece has its pool's mean.
#[inline]
pub fn value_at(position: &Position, square: Square) -> i32 {
    match position.piece_at(square) {
        None => 0,
        Some(piece) if is_face_down(position, square) => {
            expected_worth(position, piece.side, 1, piece_value)
        }
        Some(piece) => piece_value(piece.role),
    }
}

/// That side's expected lead in face-down pieces, given the worth of each kind.
#[inline]
pub fn hidden_lead(position: &Position, side: Side, worth: impl Fn(Role) -> i32) -> i32 {
    let hidden = |side| {
        expected_worth(position, side, (position.face_down() & position.side(side)).len(), &worth)
    };
    hidden(side) - hidden(!side)
}

/// What a face-down piece of that kind counts in the lead in material.
#[inline]
pub fn face_down_value(role: Role) -> i32 {
    piece_value(role) - FACE_DOWN_DISCOUNT
}

/// That side's lead in pieces.
pub fn material_lead(position: &Position, side: Side) -> i32 {
    let lead = face_up_lead(position, side);
    if is_jieqi(position.variant()) {
        lead + hidden_lead(position, side, face_down_value)
    } else {
        lead
    }
}

/// That side's lead in face-up pieces.
#[inline]
pub fn face_up_lead(position: &Position, side: Side) -> i32 {
    let count = |side, role| (position.pieces(side, role) & !position.face_down()).len() as i32;
    let lead = |role| count(side, role) - count(!side, role);
    Role::ALL.into_iter().map(|role| piece_value(role) * lead(role)).sum()
}

const CHEAPEST_FIRST: [Role; 7] = [
    Role::Soldier,
    Role::Advisor,
    Role::Elephant,
    Role::Horse,
    Role::Cannon,
    Role::Chariot,
    Role::General,
];

/// Whether the move gains at least `threshold` if both sides go on capturing on its point for as
/// long as it pays. Pins are not considered.
pub fn exchange_gains(position: &Position, mv: Move, threshold: i32) -> bool {
    let value_at = |square| value_at(position, square);
    // What the side that captured last has to spare, if nothing more is taken.
    let mut surplus = value_at(mv.to) - threshold;
    if surplus < 0 {
        return false;
    }
    let mut at_stake = value_at(mv.from);
    let mut side = position.turn();
    let mut occupancy = position.occupancy().after(mv);
    let mut gone = Bitboard::of(mv.from);
    while surplus < at_stake {
        // Looked up afresh each time, since every capture may make or break a cannon's screen.
        let attackers = position.attackers(mv.to, !side, &occupancy) & !gone;
        if attackers.is_empty() {
            break;
        }
        let cheapest = CHEAPEST_FIRST.iter().map(|&role| attackers & position.role(role));
        let Some(from) = cheapest.flatten().next() else { break };
        occupancy.remove(from);
        gone |= Bitboard::of(from);
        (side, surplus, at_stake) = (!side, at_stake - surplus - 1, value_at(from));
    }
    side == position.turn()
}
