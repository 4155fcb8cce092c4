//! Why a move may not be played, in the terms that a teacher would use.

use crate::{Bitboard, Move, Piece, Position, Role, Square};

/// The rule that a move breaks. A point in a variant is that of the piece to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// Nothing stands on the starting point.
    #[error("there is no piece to move")]
    NoPiece,
    /// The piece is the waiting side's.
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// That is not how this piece moves.
    #[error("the {0:?} does not move that way")]
    WrongWay(Role),
    /// A general or advisor would leave the palace.
    #[error("the {0:?} must stay in the palace")]
    LeavesPalace(Role),
    /// An elephant would cross the river.
    #[error("an elephant cannot cross the river")]
    CrossesRiver,
    /// A soldier would go sideways before the river.
    #[error("a soldier moves sideways only across the river")]
    SidewaysTooSoon,
    /// The mover's own piece stands on the target.
    #[error("{0} is taken by the mover's own piece")]
    OwnPiece(Square),
    /// A piece stands on the horse's leg.
    #[error("the piece on {0} blocks the horse's leg")]
    HorseLeg(Square),
    /// A piece stands on the elephant's eye.
    #[error("the piece on {0} blocks the elephant's eye")]
    ElephantEye(Square),
    /// A piece is in the way of a chariot, or of a cannon that is not capturing.
    #[error("the piece on {0} is in the way")]
    Blocked(Square),
    /// A cannon would capture this piece with nothing to jump.
    #[error("the cannon has no screen to take {0}")]
    NoScreen(Square),
    /// A cannon would capture over more than one piece, of which this is the second.
    #[error("the piece on {0} is a second screen")]
    SecondScreen(Square),
    /// The mover's general would face this one.
    #[error("the generals would face each other")]
    GeneralsFace(Square),
    /// The move does not answer this piece's check.
    #[error("the general is still in check from {0}")]
    StillInCheck(Square),
    /// The move would let this piece take the general.
    #[error("the general would be in check from {0}")]
    IntoCheck(Square),
    /// Jieqi: the move does not say what its face-down piece turned out to be.
    #[error("the move does not say what the face-down piece is")]
    Unrevealed,
    /// Jieqi: it names a piece where none lies face down.
    #[error("the move turns over a piece that is not face down")]
    NotFaceDown,
    /// Jieqi: it names a piece of which all have been seen.
    #[error("no {:?} {:?} is still hidden", .0.side, .0.role)]
    NotInPool(Piece),
}

impl Illegal {
    /// Where the piece to blame stands, if there is one.
    pub fn culprit(self) -> Option<Square> {
        match self {
            Illegal::NoPiece
            | Illegal::OutOfTurn
            | Illegal::WrongWay(_)
            | Illegal::LeavesPalace(_)
            | Illegal::CrossesRiver
            | Illegal::SidewaysTooSoon
            | Illegal::Unrevealed
            | Illegal::NotFaceDown
            | Illegal::NotInPool(_) => None,
            Illegal::OwnPiece(square)
            | Illegal::HorseLeg(square)
            | Illegal::ElephantEye(square)
            | Illegal::Blocked(square)
            | Illegal::NoScreen(square)
            | Illegal::SecondScreen(square)
            | Illegal::GeneralsFace(square)
            | Illegal::StillInCheck(square)
            | Illegal::IntoCheck(square) => Some(square),
        }
    }
}

impl Position {
    /// Accepts a legal move, bare or not, and says why any other is not.
    ///
    /// ```
    /// use chuhe_rules::{Illegal, Move, Position, Square};
    ///
    /// let start = Position::default();
    /// assert_eq!(start.check_move(Move::new(Square::B0, Square::C2)), Ok(()));
    /// let blocked = Move::new(Square::B0, Square::D1);
    /// assert_eq!(start.check_move(blocked), Err(Illegal::HorseLeg(Square::C0)));
    /// ```
    pub fn check_move(&self, mv: Move) -> Result<(), Illegal> {
        let piece = self.piece_at(mv.from).ok_or(Illegal::NoPiece)?;
        if piece.side != self.turn() {
            return Err(Illegal::OutOfTurn);
        }
        if !self.is_candidate(mv) {
            return Err(self.fault_of_shape(piece, mv));
        }
        let checkers = self.checkers_after(piece.side, mv);
        let unanswered = checkers & self.checkers(piece.side);
        match unanswered.first().or(checkers.first()) {
            None => self.check_identities(mv),
            Some(by) if by == self.general(!piece.side) => Err(Illegal::GeneralsFace(by)),
            Some(by) if unanswered.contains(by) => Err(Illegal::StillInCheck(by)),
            Some(by) => Err(Illegal::IntoCheck(by)),
        }
    }

    /// What keeps a move from being a candidate.
    fn fault_of_shape(&self, Piece { side, role }: Piece, mv: Move) -> Illegal {
        let files = mv.from.file().abs_diff(mv.to.file());
        let ranks = mv.from.rank().abs_diff(mv.to.rank());
        let forward = mv.to.relative_to(side).rank() > mv.from.relative_to(side).rank();
        let has_shape = match role {
            Role::General => files + ranks == 1,
            Role::Advisor => (files, ranks) == (1, 1),
            Role::Elephant => (files, ranks) == (2, 2),
            Role::Horse => files * ranks == 2,
            Role::Chariot | Role::Cannon => (files == 0) != (ranks == 0),
            Role::Soldier => files + ranks == 1 && (forward || ranks == 0),
        };
        if !has_shape {
            return Illegal::WrongWay(role);
        }
        if self.side(side).contains(mv.to) {
            return Illegal::OwnPiece(mv.to);
        }
        match role {
            Role::General | Role::Advisor => Illegal::LeavesPalace(role),
            Role::Elephant if mv.to.is_across_river(side) && !self.roams(role) => {
                Illegal::CrossesRiver
            }
            Role::Elephant => Illegal::ElephantEye(mv.blocking_point()),
            Role::Horse => Illegal::HorseLeg(mv.blocking_point()),
            Role::Soldier => Illegal::SidewaysTooSoon,
            Role::Chariot | Role::Cannon => {
                let mut in_the_way = Bitboard::between(mv.from, mv.to) & self.occupied();
                let mut nearest = || {
                    let found =
                        if mv.from < mv.to { in_the_way.first() } else { in_the_way.last() };
                    in_the_way ^= Bitboard::of(found?);
                    found
                };
                let shoots = role == Role::Cannon && self.piece_at(mv.to).is_some();
                match (nearest(), nearest()) {
                    (None, _) => Illegal::NoScreen(mv.to),
                    (_, Some(second)) if shoots => Illegal::SecondScreen(second),
                    (Some(first), _) => Illegal::Blocked(first),
                }
            }
        }
    }
}
