//! A move, and its ICCS text.

use std::fmt;
use std::str::FromStr;

use crate::Square;

/// A piece going from one point to another. It says nothing of being legal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
}

impl Move {
    /// The move between those points.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Move {
        Move { from, to }
    }

    /// The same move with left and right exchanged.
    pub const fn mirrored(self) -> Move {
        Move::new(self.from.mirrored(), self.to.mirrored())
    }

    /// The same move as the other side would make it.
    pub const fn flipped(self) -> Move {
        Move::new(self.from.flipped(), self.to.flipped())
    }

    /// The point that must be empty if this is a horse's move (its leg) or an elephant's (its eye).
    #[inline]
    pub const fn blocking_point(self) -> Square {
        let files = self.to.file() as i8 - self.from.file() as i8;
        let ranks = self.to.rank() as i8 - self.from.rank() as i8;
        Square::ALL[(self.from as i8 + files / 2 + 9 * (ranks / 2)) as usize]
    }
}

/// The text is not two points such as `h2e2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a move such as h2e2")]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    /// Reads `h2e2` or `H2-E2`.
    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let (&[a, b, c, d] | &[a, b, b'-', c, d]) = text.as_bytes() else {
            return Err(ParseMoveError);
        };
        let from = Square::from_ascii(a, b).ok_or(ParseMoveError)?;
        let to = Square::from_ascii(c, d).ok_or(ParseMoveError)?;
        Ok(Move { from, to })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
