//! A loop under the WXF rules: who checked or chased with every move.

use super::repetition::graver;
use crate::{
    BySide, Conduct, LoopMove, Move, Position, Repetition, Role, RuleSet, Side, Square, Threat,
};

/// Judges `moves`, which lead from `start` back to it.
pub(super) fn judge(start: &Position, first_ply: usize, moves: &[Move]) -> Repetition {
    let checks = checks_throughout(start, moves);
    let findings = BySide::from_fn(|side| {
        if checks[side] {
            (Conduct::Check, Some(start.general(!side)))
        } else {
            chase(start, moves, side)
        }
    });
    let conduct = BySide::from_fn(|side| findings[side].0);
    // Each victim's point is known at the end, so walk it back to the start.
    let mut victims = BySide::from_fn(|side| {
        let back = |at: Square, mv: &Move| if mv.to == at { mv.from } else { at };
        findings[side].1.map(|end| moves.iter().rev().fold(end, back))
    });
    let mut position = start.clone();
    let moves = moves.iter().map(|&mv| {
        let mover = position.turn();
        position.play_unchecked(mv);
        if victims[!mover] == Some(mv.from) {
            victims[!mover] = Some(mv.to);
        }
        let offences = victims[mover].map_or(Vec::new(), |victim| {
            let attackers = if checks[mover] {
                position.checkers(!mover)
            } else {
                position.threats_against(victim, RuleSet::Wxf)
            };
            attackers.map(|attacker| Threat { attacker, victim }).collect()
        });
        LoopMove { offences, ..LoopMove::idle(mv) }
    });
    Repetition {
        first_ply,
        first_mover: start.turn(),
        conduct,
        moves: moves.collect(),
        is_closed: true,
    }
}

pub(super) fn loser(position: &Position, moves: &[Move]) -> Option<Side> {
    let checks = checks_throughout(position, moves);
    match checks.0 {
        [true, true] => None,
        [true, false] => Some(Side::Red),
        [false, true] => Some(Side::Black),
        [false, false] => graver(BySide::from_fn(|side| chase(position, moves, side).0)),
    }
}

fn checks_throughout(start: &Position, moves: &[Move]) -> BySide<bool> {
    let mut position = start.clone();
    let mut checks = BySide([true; 2]);
    for &mv in moves {
        let mover = position.turn();
        position.play_unchecked(mv);
        checks[mover] = checks[mover] && position.in_check();
    }
    checks
}

/// Whether `side` chases one piece with every move, and where that piece stands at the end.
fn chase(start: &Position, moves: &[Move], side: Side) -> (Conduct, Option<Square>) {
    let mut position = start.clone();
    let mut victims = position.side(!side);
    // These need no following: a chariot that a horse pins can move only to capture.
    let mut pinned = position.pieces(!side, Role::Chariot);
    for &mv in moves {
        if position.turn() == side {
            let before = position.clone();
            position.play_unchecked(mv);
            // A threat that merely persists is no chase.
            victims = victims
                .filter(|&victim| !position.threats_against(victim, RuleSet::Wxf).is_empty())
                .filter(|&victim| before.threats_against(victim, RuleSet::Wxf).is_empty())
                .collect();
            if victims.is_empty() {
                break;
            }
        } else {
            position.play_unchecked(mv);
            victims = victims.after(mv);
        }
        pinned = pinned.filter(|&square| position.is_chariot_pinned_by_horse(square)).collect();
    }
    if let Some(victim) = (victims & pinned).first() {
        return (Conduct::PinnedChariotChase, Some(victim));
    }
    let dearest = position.dearest(victims);
    dearest.map_or((Conduct::Allowed, None), |(role, victim)| (Conduct::Chase(role), Some(victim)))
}
