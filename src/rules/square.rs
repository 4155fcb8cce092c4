//! The 90 points of the board.

use std::fmt;

use crate::Side;

macro_rules! squares {
    ($($name:ident)*) => {
        /// A point of the board: files `a` to `i` from Red's left, ranks 0 to 9 from Red's side.
        ///
        /// It is an enum so that tables indexed by it need no bounds check.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Square {
            $(#[doc = stringify!($name)] $name,)*
        }

        impl Square {
            /// Every point, in the order of [`Square::index`].
            pub const ALL: [Square; 90] = [$(Square::$name,)*];
        }
    };
}

squares! {
    A0 B0 C0 D0 E0 F0 G0 H0 I0
    A1 B1 C1 D1 E1 F1 G1 H1 I1
    A2 B2 C2 D2 E2 F2 G2 H2 I2
    A3 B3 C3 D3 E3 F3 G3 H3 I3
    A4 B4 C4 D4 E4 F4 G4 H4 I4
    A5 B5 C5 D5 E5 F5 G5 H5 I5
    A6 B6 C6 D6 E6 F6 G6 H6 I6
    A7 B7 C7 D7 E7 F7 G7 H7 I7
    A8 B8 C8 D8 E8 F8 G8 H8 I8
    A9 B9 C9 D9 E9 F9 G9 H9 I9
}

/// A file's or a rank's number. As an enum, it too spares a table its bounds check.
#[derive(Clone, Copy)]
#[rustfmt::skip]
enum LineNumber { D0, D1, D2, D3, D4, D5, D6, D7, D8, D9 }

/// In WebAssembly, looking these up is faster than dividing by nine.
static FILE_AND_RANK: [(LineNumber, LineNumber); 90] = {
    use LineNumber::*;
    let digits = [D0, D1, D2, D3, D4, D5, D6, D7, D8, D9];
    let mut table = [(D0, D0); 90];
    let mut i = 0;
    while i < 90 {
        table[i] = (digits[i % 9], digits[i / 9]);
        i += 1;
    }
    table
};

impl Square {
    /// The point on that file (0 to 8) and rank (0 to 9), if there is one.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 9 && rank < 10 { Some(Square::ALL[(rank * 9 + file) as usize]) } else { None }
    }

    /// Reads ICCS coordinates such as `h2`, in either case.
    pub fn from_ascii(file: u8, rank: u8) -> Option<Square> {
        Square::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'0'))
    }

    /// `9 * rank + file`.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 0 to 8, from Red's left.
    #[inline]
    pub const fn file(self) -> u8 {
        FILE_AND_RANK[self.index()].0 as u8
    }

    /// 0 to 9, from Red's back rank.
    #[inline]
    pub const fn rank(self) -> u8 {
        FILE_AND_RANK[self.index()].1 as u8
    }

    /// The point so many files and ranks away, if it is on the board.
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        Square::new(self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks))
    }

    /// The same point with left and right exchanged.
    #[inline]
    pub const fn mirrored(self) -> Square {
        Square::ALL[(self.rank() * 9 + 8 - self.file()) as usize]
    }

    /// The same file, as far from the other side's back rank.
    #[inline]
    pub const fn flipped(self) -> Square {
        Square::ALL[((9 - self.rank()) * 9 + self.file()) as usize]
    }

    /// The point as Red would have it: itself for Red, flipped for Black.
    #[inline]
    pub const fn relative_to(self, side: Side) -> Square {
        match side {
            Side::Red => self,
            Side::Black => self.flipped(),
        }
    }

    /// Whether the point is on the far side of the river for `side`.
    #[inline]
    pub const fn is_across_river(self, side: Side) -> bool {
        self.relative_to(side).rank() > 4
    }

    /// Whether the point is in the palace of `side`.
    #[inline]
    pub const fn is_in_palace(self, side: Side) -> bool {
        self.relative_to(side).rank() <= 2 && matches!(self.file(), 3..=5)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", (b'a' + self.file()) as char, (b'0' + self.rank()) as char)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
