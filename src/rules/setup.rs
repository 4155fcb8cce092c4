//! A position as somebody states it, and the checks that it must pass to be played.

use crate::{
    Bitboard, BySide, FenError, Hidden, Piece, Pool, Position, Role, Side, Square, Variant,
    piece_of_point,
};

/// Any pieces on any points. [`Setup::validate`] makes it a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// What stands on each point, by [`Square::index`].
    pub board: [Option<Piece>; 90],
    /// The side to move.
    pub turn: Side,
    /// Plies since the last capture.
    pub quiet_plies: u16,
    /// The number of the move about to be made, from 1.
    pub move_number: u16,
    /// What is hidden, if it is a position of jieqi.
    pub jieqi: Option<Hidden>,
}

/// Why no game could reach a set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// That side has no general.
    #[error("{0:?} has no general")]
    NoGeneral(Side),
    /// There are more of that piece than a side starts with.
    #[error("{:?} has too many of the {:?}", .0.side, .0.role)]
    TooMany(Piece),
    /// A general, advisor or elephant stands where it can never go.
    #[error("the {:?} {:?} cannot stand on {}", .0.side, .0.role, .1)]
    Misplaced(Piece, Square),
    /// The generals share a file with nothing between them.
    #[error("the generals face each other")]
    GeneralsFace,
    /// That side is in check, but it is the other's turn.
    #[error("{0:?} is in check but not to move")]
    WaitingSideInCheck(Side),
    /// Jieqi: a face-down piece lies where none of its side starts.
    #[error("no piece of that side can lie face down on {0}")]
    StrayFaceDown(Square),
    /// Jieqi: that side has more face-down pieces than its pool has identities.
    #[error("{0:?} has more face-down pieces than its pool holds")]
    ShortPool(Side),
}

/// Why a FEN gives no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// The text is no FEN.
    #[error(transparent)]
    Fen(#[from] FenError),
    /// The FEN describes an impossible position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// Whether the piece can get there from its starting point.
fn can_reach(piece: Piece, square: Square) -> bool {
    use Square::{A2, C0, C4, D0, D2, E1, E2, F0, F2, G0, G4, I2};
    let own = square.relative_to(piece.side);
    match piece.role {
        Role::General => square.is_in_palace(piece.side),
        Role::Advisor => matches!(own, D0 | F0 | E1 | D2 | F2),
        Role::Elephant => matches!(own, C0 | G0 | A2 | E2 | I2 | C4 | G4),
        Role::Soldier => own.rank() > 4 || (own.rank() > 2 && own.file().is_multiple_of(2)),
        Role::Horse | Role::Chariot | Role::Cannon => true,
    }
}

impl Setup {
    /// Each piece with its point.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::ALL.into_iter().filter_map(|square| Some((square, self.board[square.index()]?)))
    }

    /// Which game it belongs to.
    pub fn variant(&self) -> Variant {
        if self.jieqi.is_some() { Variant::Jieqi } else { Variant::Xiangqi }
    }

    /// Where pieces lie face down.
    pub fn face_down(&self) -> Bitboard {
        self.jieqi.map_or(Bitboard::EMPTY, |hidden| hidden.face_down)
    }

    /// The same pieces with no past: the counters start again.
    #[must_use]
    pub fn afresh(self) -> Setup {
        Setup { quiet_plies: 0, move_number: 1, ..self }
    }

    /// The same set-up as one of jieqi, with nothing hidden unless it was so already.
    #[must_use]
    pub fn into_jieqi(self) -> Setup {
        Setup { jieqi: Some(self.jieqi.unwrap_or_default()), ..self }
    }

    /// The pools of somebody who has seen only the board: every piece that is not face up on it.
    pub fn unseen(&self) -> BySide<Pool> {
        BySide::from_fn(|side| {
            Pool::ROLES.into_iter().fold(Pool::default(), |pool, role| {
                let seen = self.count_face_up(Piece { side, role });
                pool.with_count(role, role.full_count().saturating_sub(seen) as u8)
            })
        })
    }

    /// How many of that piece stand face up.
    pub fn count_face_up(&self, piece: Piece) -> u32 {
        let face_down = self.face_down();
        self.pieces().filter(|&(at, found)| found == piece && !face_down.contains(at)).count()
            as u32
    }

    /// Whether every piece stands where its variant lets it come.
    pub(crate) fn check_points(&self) -> Result<(), SetupError> {
        for square in self.face_down() {
            if piece_of_point(square).is_none_or(|it| Some(it) != self.board[square.index()]) {
                return Err(SetupError::StrayFaceDown(square));
            }
        }
        for (square, piece) in self.pieces() {
            let is_bound = piece.role == Role::General || self.jieqi.is_none();
            if is_bound && piece.role != Role::Soldier && !can_reach(piece, square) {
                return Err(SetupError::Misplaced(piece, square));
            }
        }
        Ok(())
    }

    /// The position, or the first reason that it is impossible.
    ///
    /// ```
    /// use chuhe_rules::{Piece, Role, Setup, SetupError, Side, Square};
    ///
    /// let mut setup: Setup = "4k4/9/9/9/9/9/9/9/9/4K4 w".parse()?;
    /// assert_eq!(setup.validate(), Err(SetupError::GeneralsFace));
    ///
    /// setup.board[Square::E1.index()] = Some(Piece::new(Side::Red, Role::Advisor));
    /// assert!(setup.validate().is_ok());
    /// # Ok::<(), chuhe_rules::FenError>(())
    /// ```
    pub fn validate(&self) -> Result<Position, SetupError> {
        let pools = self.jieqi.unwrap_or_default().pools;
        for side in Side::ALL {
            for role in Role::ALL {
                let piece = Piece { side, role };
                let count = self.count_face_up(piece);
                if count + u32::from(pools[side].count(role)) > role.full_count() {
                    return Err(SetupError::TooMany(piece));
                } else if count == 0 && role == Role::General {
                    return Err(SetupError::NoGeneral(side));
                }
            }
        }
        self.check_points()?;
        let position = Position::unchecked(self);
        for side in Side::ALL {
            if (position.face_down() & position.side(side)).len() > pools[side].total() {
                return Err(SetupError::ShortPool(side));
            }
        }
        let checkers = position.checkers(!self.turn);
        if checkers.contains(position.general(self.turn)) {
            Err(SetupError::GeneralsFace)
        } else if !checkers.is_empty() {
            Err(SetupError::WaitingSideInCheck(!self.turn))
        } else {
            Ok(position)
        }
    }

    /// Soldiers on points that they could never reach. Published diagrams have them, so they
    /// deserve a warning and not a refusal.
    pub fn misplaced_soldiers(&self) -> Bitboard {
        self.pieces()
            .filter(|&(square, piece)| piece.role == Role::Soldier && !can_reach(piece, square))
            .filter(|_| self.jieqi.is_none())
            .map(|(square, _)| square)
            .collect()
    }

    /// The same set-up with left and right exchanged.
    #[must_use]
    pub fn mirrored(&self) -> Setup {
        let board = Square::ALL.map(|square| self.board[square.mirrored().index()]);
        let face_down = self.face_down().map(Square::mirrored).collect();
        Setup { board, jieqi: self.jieqi.map(|hidden| Hidden { face_down, ..hidden }), ..*self }
    }

    /// The same set-up with the colours exchanged.
    #[must_use]
    pub fn flipped(&self) -> Setup {
        let board = Square::ALL.map(|square| {
            self.board[square.flipped().index()].map(|piece| Piece::new(!piece.side, piece.role))
        });
        let jieqi = self.jieqi.map(|hidden| Hidden {
            face_down: hidden.face_down.map(Square::flipped).collect(),
            pools: BySide::from_fn(|side| hidden.pools[!side]),
        });
        Setup { board, turn: !self.turn, jieqi, ..*self }
    }
}
