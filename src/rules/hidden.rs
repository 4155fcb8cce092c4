//! What a position of jieqi has beyond its pieces: which are face down, and what they may be.

use crate::{Bitboard, BySide, Piece, Pool, Role, Side, Square, zobrist};

/// The unknown part of a position. No deal is kept: drawing from the pool as each piece is turned
/// over gives the same odds, and leaves nothing to peek at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hidden {
    /// Where pieces lie face down. The board holds each as the piece of its point.
    pub face_down: Bitboard,
    /// What they may be.
    pub pools: BySide<Pool>,
}

/// The piece that starts on that point, unless none does or it is a general.
#[inline]
pub fn piece_of_point(square: Square) -> Option<Piece> {
    use Square::*;
    let side = if square.is_across_river(Side::Red) { Side::Black } else { Side::Red };
    let role = match square.relative_to(side) {
        A0 | I0 => Role::Chariot,
        B0 | H0 => Role::Horse,
        C0 | G0 => Role::Elephant,
        D0 | F0 => Role::Advisor,
        B2 | H2 => Role::Cannon,
        A3 | C3 | E3 | G3 | I3 => Role::Soldier,
        _ => return None,
    };
    Some(Piece::new(side, role))
}

impl Hidden {
    /// Its part in a position's key. It is not zero when nothing is hidden, so no book or table of
    /// xiangqi answers for jieqi.
    pub(crate) fn key(&self) -> u64 {
        let mut key = zobrist::JIEQI;
        for square in self.face_down {
            key ^= zobrist::face_down_key(square);
        }
        for side in Side::ALL {
            for role in Pool::ROLES {
                key ^= zobrist::pool_key(Piece::new(side, role), self.pools[side].count(role));
            }
        }
        key
    }

    /// Turns the piece on that point over, either way, and gives the change of the key.
    #[inline]
    pub(crate) fn toggle(&mut self, square: Square) -> u64 {
        self.face_down ^= Bitboard::of(square);
        zobrist::face_down_key(square)
    }

    /// Takes that piece out of its pool or puts it back, and gives the change of the key.
    #[inline]
    pub(crate) fn change_pool(&mut self, piece: Piece, change: i8) -> u64 {
        let pool = &mut self.pools[piece.side];
        let before = pool.count(piece.role);
        let after = before.wrapping_add_signed(change);
        *pool = pool.with_count(piece.role, after);
        zobrist::pool_key(piece, before) ^ zobrist::pool_key(piece, after)
    }
}
