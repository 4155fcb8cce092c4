//! What a move does at once, told without making it.

use chuhe_rules::{Bitboard, Move, Position, Role, Side};

/// A piece's rough value in an exchange.
#[inline]
pub fn piece_value(role: Role) -> i32 {
    [10_000, 200, 200, 450, 1000, 470, 120][role as usize]
}

/// That side's lead in pieces.
pub fn material_lead(position: &Position, side: Side) -> i32 {
    let count = |side, role| position.pieces(side, role).len() as i32;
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
    let value_at = |square| position.piece_at(square).map_or(0, |piece| piece_value(piece.role));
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
