//! Where the pieces stand, in each of the forms that the rules read, with the hash of it all.

use crate::{Bitboard, BySide, Occupancy, Piece, Role, Side, Square, zobrist};

/// The pieces on the board. Only [`PiecePlacement::put`] and [`PiecePlacement::take`] change it,
/// so its forms and its key cannot disagree.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct PiecePlacement {
    sides: BySide<Bitboard>,
    roles: [Bitboard; 7],
    board: [Option<Piece>; 90],
    occupancy: Occupancy,
    generals: BySide<Square>,
    key: u64,
}

impl PiecePlacement {
    pub fn empty() -> PiecePlacement {
        PiecePlacement {
            sides: BySide::default(),
            roles: [Bitboard::EMPTY; 7],
            board: [None; 90],
            occupancy: Occupancy::default(),
            generals: BySide([Square::E0, Square::E9]),
            key: 0,
        }
    }

    /// Puts a piece on a point that is empty.
    #[inline]
    pub fn put(&mut self, piece: Piece, square: Square) {
        self.board[square.index()] = Some(piece);
        self.occupancy.insert(square);
        self.toggle(piece, square);
        if piece.role == Role::General {
            self.generals[piece.side] = square;
        }
    }

    /// Empties a point, and gives what stood there.
    #[inline]
    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.board[square.index()].take()?;
        self.occupancy.remove(square);
        self.toggle(piece, square);
        Some(piece)
    }

    /// Makes the key cover something that is not on the board, or stop covering it.
    #[inline]
    pub fn mix_key(&mut self, key: u64) {
        self.key ^= key;
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.sides[piece.side] ^= Bitboard::of(square);
        self.roles[piece.role as usize] ^= Bitboard::of(square);
        self.key ^= zobrist::key(piece, square);
    }

    #[inline]
    pub fn board(&self) -> &[Option<Piece>; 90] {
        &self.board
    }

    #[inline]
    pub fn side(&self, side: Side) -> Bitboard {
        self.sides[side]
    }

    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    #[inline]
    pub fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    #[inline]
    pub fn general(&self, side: Side) -> Square {
        self.generals[side]
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }
}
