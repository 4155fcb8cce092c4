//! A judged loop: what each side did in it, and so who must change.

use std::cmp::Ordering;

use crate::{BySide, Move, MoveLabel, Role, Side, Threat};

/// The worst that can be said of all of one side's moves in a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conduct {
    /// Nothing forbidden.
    Allowed,
    /// WXF: every move chased one and the same piece, of this role.
    Chase(Role),
    /// WXF: every move chased a chariot that a horse pinned to its general throughout.
    PinnedChariotChase,
    /// Chinese rules: every move attacked, and at least one chase was joint.
    JointChase,
    /// Chinese rules: every move checked, threatened mate or chased single-handed.
    Attack,
    /// Every move gave check.
    Check,
    /// Chinese rules: Red kept up, in the first 25 moves, a loop that would later be a draw.
    EarlyRepetition,
}

impl Conduct {
    pub(super) fn gravity(self) -> u8 {
        match self {
            Conduct::Allowed => 0,
            Conduct::Chase(_) | Conduct::JointChase => 1,
            Conduct::PinnedChariotChase | Conduct::Attack => 2,
            Conduct::Check => 3,
            Conduct::EarlyRepetition => 4,
        }
    }
}

/// A judged loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repetition {
    /// How many plies had been played before the first of [`Repetition::moves`].
    pub first_ply: usize,
    /// Who made that move.
    pub first_mover: Side,
    /// What each side did.
    pub conduct: BySide<Conduct>,
    /// The moves that were judged. In a [`crate::Game::warning`], a closed loop's come twice.
    pub moves: Vec<LoopMove>,
    /// Whether the moves lead back to their start. The Chinese rules also judge a run of attacks
    /// that goes to and fro without keeping to one loop.
    pub is_closed: bool,
}

impl Repetition {
    /// The side whose conduct is the graver. Equal conduct is a draw.
    pub fn loser(&self) -> Option<Side> {
        graver(self.conduct)
    }

    /// The [`LoopMove::label`] of each of that side's moves.
    pub fn labels(&self, side: Side) -> impl Iterator<Item = Option<MoveLabel>> {
        self.moves.iter().skip((side != self.first_mover).into()).step_by(2).map(|it| it.label)
    }
}

/// A move of a loop, with its part in the mover's offence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoopMove {
    /// The move.
    pub mv: Move,
    /// The checks or the chase that it made, on the board after it. Empty if its side is blameless.
    pub offences: Vec<Threat>,
    /// What the Chinese rules call it. `None` under other rules, or if the search ran out.
    pub label: Option<MoveLabel>,
    /// The mate or the gain that it threatens, played out as if the opponent had passed.
    pub threat: Vec<Move>,
}

impl LoopMove {
    pub(super) fn idle(mv: Move) -> LoopMove {
        LoopMove { mv, offences: Vec::new(), label: None, threat: Vec::new() }
    }
}

pub(super) fn graver(conduct: BySide<Conduct>) -> Option<Side> {
    match conduct[Side::Red].gravity().cmp(&conduct[Side::Black].gravity()) {
        Ordering::Greater => Some(Side::Red),
        Ordering::Less => Some(Side::Black),
        Ordering::Equal => None,
    }
}
