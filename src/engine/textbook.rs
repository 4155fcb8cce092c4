//! Endings whose result is known. Games reach each too seldom for the network to learn it.

use chuhe_rules::{Bitboard, Position, Role, Side, Square};

/// What is left of a lead in a drawn ending is one part in this many. It is not nothing, since most
/// of these draws can still be lost by misplacing a guard.
const DRAWN_DIVISOR: i32 = 8;
/// The least lead in a won ending. A quarter of the score comes on top, so that progress still shows.
const WON_LEAD: i32 = 200;

/// The mover's score, brought into line with theory.
#[inline]
pub fn adjusted(position: &Position, score: i32) -> i32 {
    let leader = if score > 0 { position.turn() } else { !position.turn() };
    let at_home =
        position.role(Role::General) | position.role(Role::Advisor) | position.role(Role::Elephant);
    let attackers = position.side(leader) & !at_home;
    // 老兵无功: a soldier on the last rank can only shuffle along it.
    let spent = position.role(Role::Soldier) & Bitboard::rank_of(Square::A9.relative_to(leader));
    match attackers.len() {
        _ if !attackers.meets(!spent) => 0,
        1 | 2 => match wins(position, leader) {
            Some(true) => score.signum() * score.abs().max(WON_LEAD + score.abs() / 4),
            Some(false) => score / DRAWN_DIVISOR,
            None => score,
        },
        _ => score,
    }
}

/// Whether the leader's material wins, if theory has settled it.
fn wins(position: &Position, leader: Side) -> Option<bool> {
    let own = |role| position.pieces(leader, role).len();
    let other = |role| position.pieces(!leader, role).len();
    let attack = [Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier].map(own);
    let defence = 2 * other(Role::Chariot) + other(Role::Horse) + other(Role::Cannon);
    let elephants = other(Role::Elephant);
    let guards = other(Role::Advisor) + elephants;
    match (attack, defence) {
        // 单车难破士象全: a chariot beats any guards but all four.
        ([1, 0, 0, 0], 0) => Some(guards < 4),
        // A horse or a cannon holds it off with three guards, and a chariot with any.
        ([1, 0, 0, 0], 1) => (guards >= 3).then_some(false),
        ([1, 0, 0, 0], _) => (guards >= 1).then_some(false),
        // 单马擒单士: a horse wins one advisor, but no elephant.
        ([0, 1, 0, 0], 0) => Some(guards <= 1 && elephants == 0),
        // A cannon mates only over an advisor of its own.
        ([0, 0, 1, 0], 0) if own(Role::Advisor) == 0 || guards >= 3 => Some(false),
        ([0, 0, 1, 0], 0) => (elephants != 1).then_some(elephants == 0),
        ([0, 0, 0, 1], 0) => (guards >= 1).then_some(false),
        ([0, 0, 0, 2], 0) => (guards >= 3).then_some(false),
        // One small piece cannot get past another.
        ([0, 1, 0, 0] | [0, 0, 1, 0] | [0, 0, 0, 1], _) => Some(false),
        _ => None,
    }
}
