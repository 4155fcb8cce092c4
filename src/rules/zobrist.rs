//! The keys whose sum identifies a position.

use crate::{Piece, Side, Square};

const BLACK_TO_MOVE: u64 = 0x9e37_79b9_7f4a_7c15;
pub(crate) const JIEQI: u64 = mixed(7 << 8 | 128);

#[inline]
pub(crate) fn turn_key(turn: Side) -> u64 {
    if turn == Side::Black { BLACK_TO_MOVE } else { 0 }
}

#[inline]
pub(crate) const fn key(piece: Piece, square: Square) -> u64 {
    piece_key(piece, square as u64)
}

#[inline]
pub(crate) const fn face_down_key(square: Square) -> u64 {
    mixed(7 << 8 | square as u64)
}

/// The counts of a pool take the places after the last point.
#[inline]
pub(crate) const fn pool_key(piece: Piece, count: u8) -> u64 {
    piece_key(piece, 90 + count as u64)
}

#[inline]
const fn piece_key(piece: Piece, place: u64) -> u64 {
    mixed((piece.role as u64) << 8 | (piece.side as u64) << 7 | place)
}

/// Computed, not looked up: a table of random keys would add 10 KB that no compressor can shrink.
#[inline]
const fn mixed(index: u64) -> u64 {
    // SplitMix64's finaliser.
    let mut z = (index + 2).wrapping_mul(BLACK_TO_MOVE);
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}
