//! What a capture wins once both sides have taken on its point for as long as that pays.

use chuhe_game::material::{value_at, weighted_mean};
use chuhe_rules::{Move, Position, Square};

/// The least that a horse, a cannon or a chariot is worth.
pub(super) const PIECE: i32 = 4;

/// The mean of a value after a legal move, over all that its piece may turn out to be.
pub(super) fn mean(position: &Position, mv: Move, value: impl Fn(&Position) -> i32) -> i32 {
    let outcomes = position.outcomes(mv);
    weighted_mean(outcomes.map(|(mv, count)| (value(&position.after(mv)), count)))
}

/// What a legal move wins on the point that it goes to. It is below zero if the piece is given away.
pub(super) fn exchange_gain(position: &Position, mv: Move) -> i32 {
    let reply = |end: &Position| best_capture_on(end, mv.to).map_or(0, |(_, gain)| gain);
    value_at(position, mv.to) - mean(position, mv, reply)
}

/// The legal captures of the piece on that point.
pub(super) fn captures_on(position: &Position, square: Square) -> impl Iterator<Item = Move> {
    let attackers = position.attackers(square, position.turn(), position.occupancy());
    attackers.map(move |from| Move::new(from, square)).filter(|&mv| position.is_legal(mv))
}

/// The capture on that point that wins most, if any wins something.
pub(super) fn best_capture_on(position: &Position, square: Square) -> Option<(Move, i32)> {
    let gains = captures_on(position, square).map(|mv| (mv, exchange_gain(position, mv)));
    gains.filter(|&(_, gain)| gain > 0).max_by_key(|&(_, gain)| gain)
}

/// The capture that wins most, if any wins something, where a chariot is 9.
pub fn best_capture(position: &Position) -> Option<(Move, i32)> {
    let victims = position.side(!position.turn());
    victims.filter_map(|square| best_capture_on(position, square)).max_by_key(|&(_, gain)| gain)
}

/// Whether the side that has just moved threatens to win something by that capture.
pub(super) fn is_threat(position: &Position, capture: Move) -> bool {
    // A check is no obstacle here: the threat is what comes once it has been answered.
    let mut again = position.clone();
    again.pass();
    again.is_legal(capture) && exchange_gain(&again, capture) > 0
}
