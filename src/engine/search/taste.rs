//! What a character's taste adds to its view of a position.

use chuhe_rules::{Position, Role, Side};
use chuhe_uci::Taste;

/// Points for each thing that a taste counts. A soldier is worth 120.
const ADVANCED_PIECE: i32 = 22;
const PIECE_NEAR_PALACE: i32 = 14;
const ADVANCED_SOLDIER: i32 = 12;
const PIECE_GONE: i32 = 40;
const GUARD: i32 = 25;
const PIECE_AWAY: i32 = 14;
const INTRUDER: i32 = 12;

/// How much that side, with that taste, likes the position. Only differences mean anything.
pub fn liking(taste: Taste, position: &Position, side: Side) -> i32 {
    let role = |role| position.role(role);
    let pieces = role(Role::Chariot) | role(Role::Horse) | role(Role::Cannon);
    let advanced = |kind, side| {
        let own = position.side(side) & kind;
        own.filter(move |square| square.is_across_river(side))
    };
    match taste {
        Taste::Attack => {
            let near = advanced(pieces, side).filter(|at| at.relative_to(side).rank() >= 7);
            ADVANCED_PIECE * advanced(pieces, side).count() as i32
                + PIECE_NEAR_PALACE * near.count() as i32
                + ADVANCED_SOLDIER * advanced(role(Role::Soldier), side).count() as i32
        }
        Taste::Exchanges => -PIECE_GONE * pieces.len() as i32,
        Taste::Defence => {
            let guards = position.side(side) & (role(Role::Advisor) | role(Role::Elephant));
            GUARD * guards.len() as i32
                - PIECE_AWAY * advanced(pieces, side).count() as i32
                - INTRUDER * advanced(pieces, !side).count() as i32
        }
    }
}
