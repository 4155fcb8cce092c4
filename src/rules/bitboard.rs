//! Sets of points.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::{Move, Square};

/// A set of points, one bit each at [`Square::index`]. Iterating takes them out, lowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u128);

// WebAssembly has no 128-bit shift, so single points and lines come from tables.
static POINTS: [Bitboard; 90] = shifted(1, 1);
static RANKS: [Bitboard; 10] = shifted(0x1ff, 9);
// One to spare, so that no digit needs a bounds check.
static FILES: [Bitboard; 10] = shifted(Bitboard::FULL.0 / 0x1ff, 1);

/// The points, padded to every bit of a `u128` so that iterating needs no bounds check.
static BY_BIT: [Square; 128] = {
    let mut table = [Square::A0; 128];
    table.split_at_mut(90).0.copy_from_slice(&Square::ALL);
    table
};

const fn shifted<const N: usize>(first: u128, step: usize) -> [Bitboard; N] {
    let mut table = [Bitboard::EMPTY; N];
    let mut i = 0;
    while i < N {
        table[i] = Bitboard(first << (i * step));
        i += 1;
    }
    table
}

impl Bitboard {
    /// No point.
    pub const EMPTY: Bitboard = Bitboard(0);
    /// Every point.
    pub const FULL: Bitboard = Bitboard((1 << 90) - 1);

    /// That point alone.
    #[inline]
    pub const fn of(square: Square) -> Bitboard {
        POINTS[square.index()]
    }

    /// The rank through that point.
    #[inline]
    pub const fn rank_of(square: Square) -> Bitboard {
        RANKS[square.rank() as usize]
    }

    /// The file through that point.
    #[inline]
    pub const fn file_of(square: Square) -> Bitboard {
        FILES[square.file() as usize]
    }

    /// The points strictly between two others, if those share a rank or a file.
    #[inline]
    pub fn between(a: Square, b: Square) -> Bitboard {
        let line = if a.file() == b.file() {
            Bitboard::file_of(a)
        } else if a.rank() == b.rank() {
            Bitboard::rank_of(a)
        } else {
            return Bitboard::EMPTY;
        };
        let (a, b) = (Bitboard::of(a), Bitboard::of(b));
        Bitboard((a.0 - 1) ^ (b.0 - 1)) & line & !(a | b)
    }

    /// Whether there is no point in the set.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two sets share a point.
    #[inline]
    pub const fn meets(self, other: Bitboard) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether that point is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.meets(Bitboard::of(square))
    }

    /// How many points are in the set.
    #[inline]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Where the pieces on these points stand after that move, less any that it takes. Like pieces
    /// are told apart so, which points alone would not do.
    #[must_use]
    pub(crate) fn after(self, mv: Move) -> Bitboard {
        let others = self & !(Bitboard::of(mv.from) | Bitboard::of(mv.to));
        if self.contains(mv.from) { others | Bitboard::of(mv.to) } else { others }
    }

    /// The lowest point.
    #[inline]
    pub fn first(self) -> Option<Square> {
        Square::ALL.get(self.0.trailing_zeros() as usize).copied()
    }
}

impl Iterator for Bitboard {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.is_empty() {
            return None;
        }
        let square = BY_BIT[self.0.trailing_zeros() as usize];
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Bitboard {
        squares.into_iter().fold(Bitboard::EMPTY, |set, square| set | Bitboard::of(square))
    }
}

impl Not for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn not(self) -> Bitboard {
        self ^ Bitboard::FULL
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $assign_trait:ident, $assign_method:ident) => {
        impl $trait for Bitboard {
            type Output = Bitboard;

            #[inline]
            fn $method(self, other: Bitboard) -> Bitboard {
                Bitboard(self.0.$method(other.0))
            }
        }

        impl $assign_trait for Bitboard {
            #[inline]
            fn $assign_method(&mut self, other: Bitboard) {
                self.0.$assign_method(other.0);
            }
        }
    };
}

operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
operator!(BitOr, bitor, BitOrAssign, bitor_assign);
operator!(BitXor, bitxor, BitXorAssign, bitxor_assign);
