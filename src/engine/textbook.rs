//! Endings whose result is known. Games reach each too seldom for it to be learnt.

use chuhe_rules::{Position, Role, Side};

/// What is left of a lead in a drawn ending is one part in this many. It is not nothing, since most
/// of these draws can still be lost by misplacing a guard.
pub const DRAWN_DIVISOR: i32 = 8;

/// The mover's score, less what theory says that the leader cannot make use of.
#[inline]
pub fn adjusted(position: &Position, score: i32) -> i32 {
    let leader = if score > 0 { position.turn() } else { !position.turn() };
    let at_home =
        position.role(Role::General) | position.role(Role::Advisor) | position.role(Role::Elephant);
    match (position.side(leader) & !at_home).len() {
        0 => 0,
        1 | 2 if wins(position, leader) == Some(false) => score / DRAWN_DIVISOR,
        _ => score,
    }
}

/// Whether the leader's material wins, if theory has settled it.
pub fn wins(position: &Position, leader: Side) -> Option<bool> {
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
