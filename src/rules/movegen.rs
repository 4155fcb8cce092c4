//! The move generator.
//!
//! A *candidate* follows its piece's way of moving. It is *legal* if it also leaves the mover's
//! general safe, which [`Legality`] decides for most moves without looking at the board.

use arrayvec::ArrayVec;

use crate::steps::{field_steps, horse_steps};
use crate::{Bitboard, Move, Piece, Position, Role, Square};

/// Room for the moves of any position. In jieqi eight pieces may move along lines, and the
/// sixteen then have fewer than 180.
pub type MoveList = ArrayVec<Move, 192>;

/// The points that the safety of the mover's general depends on, in one position.
#[derive(Clone, Copy, Debug)]
pub struct Legality {
    /// A move from one of these needs a closer look.
    risky_from: Bitboard,
    /// So does a move to one of these: it may give an enemy cannon its screen.
    risky_to: Bitboard,
}

impl Legality {
    /// Whether a candidate of the position that this was made for is legal.
    #[inline]
    pub fn allows(&self, position: &Position, mv: Move) -> bool {
        !(self.risky_from.contains(mv.from) || self.risky_to.contains(mv.to))
            || position.checkers_after(position.turn(), mv).is_empty()
    }
}

impl Position {
    /// Works out, once, what is needed to tell this position's legal moves from its candidates.
    #[inline]
    pub fn legality(&self) -> Legality {
        if self.in_check() {
            return Legality { risky_from: Bitboard::FULL, risky_to: Bitboard::EMPTY };
        }
        let (general, enemy) = (self.general(self.turn()), !self.turn());
        let mut legality =
            Legality { risky_from: Bitboard::of(general), risky_to: Bitboard::EMPTY };
        let aimed = (Bitboard::file_of(general) | Bitboard::rank_of(general)) & self.side(enemy);
        for from in aimed & (self.role(Role::Chariot) | self.role(Role::General)) {
            let shields = Bitboard::between(from, general) & self.occupied();
            if shields.len() == 1 {
                legality.risky_from |= shields;
            }
        }
        for from in aimed & self.role(Role::Cannon) {
            let path = Bitboard::between(from, general);
            match (path & self.occupied()).len() {
                0 => legality.risky_to |= path,
                2 => legality.risky_from |= path,
                _ => {}
            }
        }
        let mut leapers = horse_steps(general) & self.role(Role::Horse);
        if self.roams(Role::Elephant) {
            leapers |= field_steps(general) & self.role(Role::Elephant);
        }
        for from in leapers & self.side(enemy) {
            legality.risky_from |= Bitboard::of(Move::new(from, general).blocking_point());
        }
        legality
    }

    /// Where that piece's candidates from `from` end.
    #[inline]
    fn reach(&self, piece: Piece, from: Square) -> Bitboard {
        let attacks = self.attacks(piece, from);
        if piece.role == Role::Cannon {
            attacks & self.side(!piece.side)
                | self.occupancy().chariot_attacks(from) & !self.occupied()
        } else {
            attacks & !self.side(piece.side)
        }
    }

    /// Calls `visit` with each of the mover's pieces and where its candidates end.
    #[inline]
    fn for_each_reach(&self, mut visit: impl FnMut(Square, Bitboard)) {
        // Spelt out role by role, so that each loop is compiled for its own piece.
        macro_rules! visit_roles {
            ($($role:ident)*) => {$(
                for from in self.pieces(self.turn(), Role::$role) {
                    visit(from, self.reach(Piece::new(self.turn(), Role::$role), from));
                }
            )*};
        }
        visit_roles!(Chariot Cannon Horse Soldier Elephant Advisor General);
    }

    /// Calls `visit` with each candidate that ends on one of `targets`.
    #[inline]
    pub fn for_each_candidate(&self, targets: Bitboard, mut visit: impl FnMut(Move)) {
        self.for_each_reach(|from, reach| {
            for to in reach & targets {
                visit(Move::new(from, to));
            }
        });
    }

    /// Whether the move is one of this position's candidates.
    #[inline]
    pub fn is_candidate(&self, mv: Move) -> bool {
        self.piece_at(mv.from).is_some_and(|piece| {
            piece.side == self.turn() && self.reach(piece, mv.from).contains(mv.to)
        })
    }

    /// Whether the move may be played. [`Position::check_move`] also says why not.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.is_candidate(mv)
            && self.checkers_after(self.turn(), mv).is_empty()
            && self.check_identities(mv).is_ok()
    }

    /// Every legal move, bare.
    pub fn legal_moves(&self) -> MoveList {
        let legality = self.legality();
        let mut moves = MoveList::new();
        self.for_each_candidate(Bitboard::FULL, |mv| moves.push(mv));
        moves.retain(|&mut mv| legality.allows(self, mv));
        moves
    }

    /// How many legal moves there are, without listing them.
    pub fn count_legal_moves(&self) -> u32 {
        let Legality { risky_from, risky_to } = self.legality();
        let mut count = 0;
        self.for_each_reach(|from, reach| {
            count += reach.len();
            for to in if risky_from.contains(from) { reach } else { reach & risky_to } {
                count -=
                    u32::from(!self.checkers_after(self.turn(), Move::new(from, to)).is_empty());
            }
        });
        count
    }
}
