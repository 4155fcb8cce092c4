//! What is seen of a piece.

use chuhe_rules::{Piece, Setup, Side, Square};

/// A piece as it lies. A face-down one shows only whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// That piece.
    Up(Piece),
    /// The back of one of that side's.
    Down(Side),
}

impl Face {
    /// What is seen on that point.
    pub fn at(setup: &Setup, square: Square) -> Option<Face> {
        let (piece, is_down) = (setup.board[square.index()]?, setup.face_down().contains(square));
        Some(if is_down { Face::Down(piece.side) } else { Face::Up(piece) })
    }

    /// What is seen on each point that has a piece.
    pub fn all(setup: &Setup) -> impl Iterator<Item = (Square, Face)> {
        setup.pieces().filter_map(|(square, _)| Some((square, Face::at(setup, square)?)))
    }

    /// Whose it is.
    pub fn side(self) -> Side {
        match self {
            Face::Up(piece) => piece.side,
            Face::Down(side) => side,
        }
    }

    /// What it is, if that can be seen.
    pub fn piece(self) -> Option<Piece> {
        match self {
            Face::Up(piece) => Some(piece),
            Face::Down(_) => None,
        }
    }

    /// Whether the two could be the front and the back of one piece.
    pub(super) fn is_reverse_of(self, other: Face) -> bool {
        self.side() == other.side() && self.piece().is_some() != other.piece().is_some()
    }
}
