//! Judging a loop: who checked or chased with every move, and so who must change.

use std::cmp::Ordering;

use crate::{Bitboard, BySide, Move, Position, Role, Side, Square, Threat};

/// The worst that can be said of all of one side's moves in a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conduct {
    /// Nothing forbidden.
    Allowed,
    /// Every move chased one and the same piece, of this role.
    Chase(Role),
    /// Every move chased a chariot that a horse pinned to its general throughout.
    PinnedChariotChase,
    /// Every move gave check.
    Check,
}

impl Conduct {
    fn gravity(self) -> u8 {
        match self {
            Conduct::Allowed => 0,
            Conduct::Chase(_) => 1,
            Conduct::PinnedChariotChase => 2,
            Conduct::Check => 3,
        }
    }
}

/// A judged loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repetition {
    /// How many plies had been played when the position first occurred.
    pub first_ply: usize,
    /// What each side did.
    pub conduct: BySide<Conduct>,
    /// Every move since the first occurrence. In a [`crate::Game::warning`], they come twice.
    pub moves: Vec<LoopMove>,
}

/// A move of a loop, with its part in the mover's offence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoopMove {
    /// The move.
    pub mv: Move,
    /// The checks or the chase that it made, on the board after it. Empty if its side is blameless.
    pub offences: Vec<Threat>,
}

/// The side that loses if `moves`, which lead from `position` back to it, are judged. It gives
/// [`Repetition::loser`]'s answer without gathering evidence, for use inside a search.
pub fn loop_loser(position: &Position, moves: &[Move]) -> Option<Side> {
    let checks = checks_throughout(position, moves);
    match checks.0 {
        [true, true] => None,
        [true, false] => Some(Side::Red),
        [false, true] => Some(Side::Black),
        [false, false] => graver(BySide::from_fn(|side| chase(position, moves, side).0)),
    }
}

fn graver(conduct: BySide<Conduct>) -> Option<Side> {
    match conduct[Side::Red].gravity().cmp(&conduct[Side::Black].gravity()) {
        Ordering::Greater => Some(Side::Red),
        Ordering::Less => Some(Side::Black),
        Ordering::Equal => None,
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

/// Follows pieces through a move: like pieces are different victims, so points alone will not do.
fn follow(pieces: Bitboard, mv: Move) -> Bitboard {
    if pieces.contains(mv.from) {
        pieces ^ Bitboard::of(mv.from) ^ Bitboard::of(mv.to)
    } else {
        pieces
    }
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
                .filter(|&victim| !position.threats_against(victim).is_empty())
                .filter(|&victim| before.threats_against(victim).is_empty())
                .collect();
            if victims.is_empty() {
                break;
            }
        } else {
            position.play_unchecked(mv);
            victims = follow(victims, mv);
        }
        pinned = pinned.filter(|&square| position.is_chariot_pinned_by_horse(square)).collect();
    }
    if let Some(victim) = (victims & pinned).first() {
        return (Conduct::PinnedChariotChase, Some(victim));
    }
    // Of several victims, name the dearest.
    let dearest_first =
        [Role::Chariot, Role::Cannon, Role::Horse, Role::Soldier, Role::Elephant, Role::Advisor];
    dearest_first
        .into_iter()
        .find_map(|role| {
            Some((Conduct::Chase(role), Some((victims & position.role(role)).first()?)))
        })
        .unwrap_or((Conduct::Allowed, None))
}

impl Repetition {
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
                    position.threats_against(victim)
                };
                attackers.map(|attacker| Threat { attacker, victim }).collect()
            });
            LoopMove { mv, offences }
        });
        Repetition { first_ply, conduct, moves: moves.collect() }
    }

    /// The side whose conduct is the graver. Equal conduct is a draw.
    pub fn loser(&self) -> Option<Side> {
        graver(self.conduct)
    }
}
