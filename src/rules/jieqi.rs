//! Where jieqi departs from xiangqi: roaming advisors and elephants, and what a move must reveal.

use crate::steps::{diagonal_steps, field_steps};
use crate::{
    Bitboard, Illegal, Move, Occupancy, Piece, Pool, Position, Reveal, Role, Side, Square,
};

/// Where an advisor or an elephant that is bound by neither palace nor river attacks.
pub(crate) fn roaming_attacks(role: Role, from: Square, occupancy: &Occupancy) -> Bitboard {
    match role {
        Role::Advisor => diagonal_steps(from),
        _ => occupancy.unblocked(from, field_steps(from)),
    }
}

impl Position {
    /// Where pieces lie face down. [`Position::piece_at`] gives each as the piece of its point.
    #[inline]
    pub fn face_down(&self) -> Bitboard {
        self.hidden().map_or(Bitboard::EMPTY, |hidden| hidden.face_down)
    }

    /// Whether a move's own piece lies face down, and whether the one that it takes does.
    #[inline]
    pub fn face_down_in(&self, mv: Move) -> [bool; 2] {
        [mv.from, mv.to].map(|square| self.face_down().contains(square))
    }

    /// What that side's face-down pieces may be.
    #[inline]
    pub fn pool(&self, side: Side) -> Pool {
        self.hidden().map_or(Pool::default(), |hidden| hidden.pools[side])
    }

    /// Whether a face-up piece of that role may leave its palace or its half.
    #[inline]
    pub(crate) fn roams(&self, role: Role) -> bool {
        matches!(role, Role::Advisor | Role::Elephant) && self.hidden().is_some()
    }

    /// The face-up advisors and elephants of either side that attack `square`.
    #[inline(never)]
    pub(crate) fn roaming_attackers(&self, square: Square, occupancy: &Occupancy) -> Bitboard {
        let elephants = field_steps(square) & self.role(Role::Elephant);
        (diagonal_steps(square) & self.role(Role::Advisor) | occupancy.unblocked(square, elephants))
            & !self.face_down()
    }

    /// What a bare move may turn out to be, and how many of the pool make it so. A face-up piece
    /// has one outcome. What is captured stays untold.
    pub fn outcomes(&self, mv: Move) -> impl Iterator<Item = (Move, u8)> + use<> {
        let (side, turns) = (self.turn(), self.face_down().contains(mv.from));
        let pool = if turns { self.pool(side) } else { Pool::default() };
        let outcome =
            move |(role, count)| (mv.revealing(Some(Piece::new(side, role)), None), count);
        pool.kinds().map(outcome).chain((!turns).then_some((mv.bare(), 1)))
    }

    /// A move that was read from text, where only its side tells whose identity a letter is.
    pub fn read_reveal(&self, mv: Move) -> Move {
        match (mv.reveal.mover(), mv.reveal.captured()) {
            (Some(first), second) if first.side != self.turn() => mv.revealing(second, Some(first)),
            _ => mv,
        }
    }

    /// Accepts a move that names a face-down mover, and names nothing that cannot be.
    pub fn check_reveal(&self, mv: Move) -> Result<(), Illegal> {
        if self.face_down().contains(mv.from) && mv.reveal.mover().is_none() {
            return Err(Illegal::Unrevealed);
        }
        self.check_identities(mv)
    }

    /// Accepts a move whose identities, if it names any, are in the pools of face-down pieces.
    pub(crate) fn check_identities(&self, mv: Move) -> Result<(), Illegal> {
        if mv.reveal == Reveal::NONE {
            return Ok(());
        }
        for (square, told) in [(mv.from, mv.reveal.mover()), (mv.to, mv.reveal.captured())] {
            let Some(piece) = told else { continue };
            if !(self.face_down() & self.side(piece.side)).contains(square) {
                return Err(Illegal::NotFaceDown);
            } else if self.pool(piece.side).count(piece.role) == 0 {
                return Err(Illegal::NotInPool(piece));
            }
        }
        Ok(())
    }
}
