//! Threats: attacks that count when the referee looks for a chase.

use crate::{Bitboard, Move, Piece, Position, Role, RuleSet, Side, Square};

/// One piece bearing on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// Where the attacker stands.
    pub attacker: Square,
    /// Where its victim stands.
    pub victim: Square,
}

/// Whether winning the victim for the attacker is a gain even if it is taken back.
fn outranks(victim: Role, attacker: Role, rules: RuleSet) -> bool {
    match attacker {
        Role::Horse | Role::Cannon => victim == Role::Chariot,
        Role::Advisor | Role::Elephant if rules == RuleSet::Tiantian => victim == Role::Chariot,
        Role::Advisor | Role::Elephant => {
            matches!(victim, Role::Chariot | Role::Horse | Role::Cannon)
        }
        _ => false,
    }
}

impl Position {
    /// The pieces that threaten the one on `victim`, whoever is to move.
    pub(super) fn threats_against(&self, victim: Square, rules: RuleSet) -> Bitboard {
        let Some(Piece { side, role }) = self.piece_at(victim) else { return Bitboard::EMPTY };
        if role == Role::General || (role == Role::Soldier && !victim.is_across_river(side)) {
            return Bitboard::EMPTY;
        }
        (self.attackers(victim, !side, self.occupancy()) & !self.generals_and_soldiers())
            .filter(|&attacker| self.is_threat(Move::new(attacker, victim), rules))
            .collect()
    }

    /// The pieces that may chase for ever.
    pub(super) fn generals_and_soldiers(&self) -> Bitboard {
        self.role(Role::General) | self.role(Role::Soldier)
    }

    /// The dearest of those pieces, which is the one to name.
    pub(super) fn dearest(&self, pieces: Bitboard) -> Option<(Role, Square)> {
        [Role::Chariot, Role::Cannon, Role::Horse, Role::Soldier, Role::Elephant, Role::Advisor]
            .into_iter()
            .find_map(|role| Some((role, (pieces & self.role(role)).first()?)))
    }

    fn is_threat(&self, capture: Move, rules: RuleSet) -> bool {
        let (Some(attacker), Some(victim)) =
            (self.piece_at(capture.from), self.piece_at(capture.to))
        else {
            return false;
        };
        if !self.may_capture(attacker.side, capture, self.checkers(attacker.side)) {
            return false;
        }
        let standing = self.checkers(victim.side);
        let offers_exchange = attacker.role == victim.role
            && self.attacks(victim, capture.to).contains(capture.from)
            && self.may_capture(victim.side, Move::new(capture.to, capture.from), standing);
        if offers_exchange {
            return false;
        }
        if outranks(victim.role, attacker.role, rules) {
            return true;
        }
        let mut after = self.clone();
        after.play_unchecked(capture);
        !after
            .attackers(capture.to, victim.side, after.occupancy())
            .any(|guard| after.may_capture(victim.side, Move::new(guard, capture.to), standing))
    }

    /// Whether the capture exposes the general to no attacker beyond those `standing`. Overlooking
    /// them keeps a mere check from switching threats and protection on and off.
    fn may_capture(&self, side: Side, capture: Move, standing: Bitboard) -> bool {
        let overlooked =
            if capture.from == self.general(side) { Bitboard::EMPTY } else { standing };
        (self.checkers_after(side, capture) & !overlooked).is_empty()
    }

    /// Whether the piece on `square` is a chariot that shields its general from a horse.
    pub(super) fn is_chariot_pinned_by_horse(&self, square: Square) -> bool {
        let Some(Piece { side, role: Role::Chariot }) = self.piece_at(square) else { return false };
        let general = self.general(side);
        (crate::steps::horse_steps(general) & self.pieces(!side, Role::Horse))
            .any(|horse| Move::new(horse, general).blocking_point() == square)
    }
}
