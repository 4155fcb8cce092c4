//! What attacks what in a position, and so who is in check.

use crate::jieqi::roaming_attacks;
use crate::steps::{advisor_steps, general_steps, soldier_origins};
use crate::{Bitboard, Move, Occupancy, Piece, Position, Role, Side, Square};

impl Position {
    /// The points on which that piece, standing on `from`, could capture.
    #[inline(always)]
    pub fn attacks(&self, piece: Piece, from: Square) -> Bitboard {
        if self.roams(piece.role) && !self.face_down().contains(from) {
            return roaming_attacks(piece.role, from, self.occupancy());
        }
        self.occupancy().attacks(piece, from)
    }

    /// The pieces of `by` that attack `square` when `occupancy` is what blocks and screens them.
    /// Pins are not considered.
    #[inline]
    pub fn attackers(&self, square: Square, by: Side, occupancy: &Occupancy) -> Bitboard {
        let mut found = self.far_attackers(square, by, occupancy, Bitboard::EMPTY);
        if !square.is_across_river(by) {
            found |= general_steps(square) & self.role(Role::General)
                | advisor_steps(square) & self.role(Role::Advisor)
                | occupancy.elephant_attacks(square) & self.role(Role::Elephant);
        }
        found & self.side(by)
    }

    /// Attackers among the pieces that can cross the river, with `facing` taken for chariots.
    #[inline]
    fn far_attackers(
        &self,
        square: Square,
        by: Side,
        occupancy: &Occupancy,
        facing: Bitboard,
    ) -> Bitboard {
        let mut found = occupancy.chariot_attacks(square) & (self.role(Role::Chariot) | facing)
            | occupancy.cannon_attacks(square) & self.role(Role::Cannon)
            | soldier_origins(by, square) & self.role(Role::Soldier);
        if self.hidden().is_some() {
            found |= self.roaming_attackers(square, occupancy);
        }
        found & self.side(by) | occupancy.horses_attacking(square, self.pieces(by, Role::Horse))
    }

    /// The pieces that attack the general of `side`. A facing general counts as one.
    #[inline]
    pub fn checkers(&self, side: Side) -> Bitboard {
        self.far_attackers(self.general(side), !side, self.occupancy(), self.role(Role::General))
    }

    /// What [`Position::checkers`] would be after `side` made that move.
    #[inline]
    pub fn checkers_after(&self, side: Side, mv: Move) -> Bitboard {
        let general = if mv.from == self.general(side) { mv.to } else { self.general(side) };
        self.far_attackers(general, !side, &self.occupancy().after(mv), self.role(Role::General))
            & !Bitboard::of(mv.to)
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        !self.checkers(self.turn()).is_empty()
    }

    /// Whether a legal move gives check, as the piece that it reveals.
    #[inline]
    pub fn gives_check(&self, mv: Move) -> bool {
        let Some(piece) = self.piece_at(mv.from) else { return false };
        let piece = self.hidden().and_then(|_| mv.reveal.mover()).unwrap_or(piece);
        let general = self.general(!piece.side);
        if self.roams(piece.role)
            && roaming_attacks(piece.role, mv.to, &self.occupancy().after(mv)).contains(general)
        {
            return true;
        }
        let lines = Bitboard::file_of(general) | Bitboard::rank_of(general);
        let may_free_a_leap = matches!(mv.from.index().abs_diff(general.index()), 8 | 10);
        if !lines.meets(Bitboard::of(mv.from) | Bitboard::of(mv.to)) && !may_free_a_leap {
            return piece.role == Role::Horse
                && self.occupancy().horse_attacks(mv.to).contains(general);
        }
        let occupancy = self.occupancy().after(mv);
        occupancy.attacks(piece, mv.to).contains(general)
            || self.attackers(general, piece.side, &occupancy).meets(!Bitboard::of(mv.from))
    }
}
