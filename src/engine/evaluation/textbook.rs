//! Endings whose result is known. Games reach each too seldom for the tuner to learn it.

use chuhe_rules::Role;

use super::FULL_SCALE;
use super::army::Army;

/// Not nothing: most of these draws can still be lost by misplacing a guard.
const DRAWN_SCALE: i32 = FULL_SCALE / 8;

/// How much of the leader's score counts, if theory has settled this material.
#[inline(always)]
pub(super) fn scale(leader: &Army, other: &Army) -> Option<i32> {
    if leader.strength() > 2 {
        return None;
    }
    wins(leader, other).map(|wins| if wins { FULL_SCALE } else { DRAWN_SCALE })
}

fn wins(leader: &Army, other: &Army) -> Option<bool> {
    let attack =
        [Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier].map(|it| leader.count(it));
    let (guards, elephants) = (other.guards(), other.count(Role::Elephant));
    match (attack, other.strength()) {
        // 单车难破士象全: a chariot beats any guards but all four.
        ([1, 0, 0, 0], 0) => Some(guards < 4),
        // A horse or a cannon holds it off with three guards, and a chariot with any.
        ([1, 0, 0, 0], 1) => (guards >= 3).then_some(false),
        ([1, 0, 0, 0], _) => (guards >= 1).then_some(false),
        // 单马擒单士: a horse wins one advisor, but no elephant.
        ([0, 1, 0, 0], 0) => Some(guards <= 1 && elephants == 0),
        // A cannon mates only over an advisor of its own.
        ([0, 0, 1, 0], 0) if leader.count(Role::Advisor) == 0 || guards >= 3 => Some(false),
        ([0, 0, 1, 0], 0) => (elephants != 1).then_some(elephants == 0),
        ([0, 0, 0, 1], 0) => (guards >= 1).then_some(false),
        ([0, 0, 0, 2], 0) => (guards >= 3).then_some(false),
        // One small piece cannot get past another.
        ([0, 1, 0, 0] | [0, 0, 1, 0] | [0, 0, 0, 1], _) => Some(false),
        _ => None,
    }
}
