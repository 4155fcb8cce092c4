//! A move, and its ICCS text.

use std::fmt;
use std::str::FromStr;

use crate::{Piece, Reveal, Square};

/// A piece going from one point to another. It says nothing of being legal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// A search passes one word faster than three bytes.
#[cfg_attr(not(feature = "xiangqi-only"), repr(C, align(4)))]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
    /// In jieqi, what it shows of face-down pieces. A *bare* move shows nothing.
    pub reveal: Reveal,
}

impl Move {
    /// The move between those points.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Move {
        Move { from, to, reveal: Reveal::NONE }
    }

    /// The same move, as it is chosen before anything is turned over.
    #[inline]
    #[must_use]
    pub const fn bare(self) -> Move {
        Move::new(self.from, self.to)
    }

    /// The same move, showing these identities and no others.
    #[inline]
    #[must_use]
    pub const fn revealing(self, mover: Option<Piece>, captured: Option<Piece>) -> Move {
        Move { reveal: Reveal::new(mover, captured), ..self }
    }

    /// The same move, with what it captured told so.
    #[must_use]
    pub const fn with_captured(self, captured: Option<Piece>) -> Move {
        self.revealing(self.reveal.mover(), captured)
    }

    /// The same move with left and right exchanged.
    pub const fn mirrored(self) -> Move {
        Move { from: self.from.mirrored(), to: self.to.mirrored(), ..self }
    }

    /// The same move as the other side would make it.
    pub fn flipped(self) -> Move {
        Move { from: self.from.flipped(), to: self.to.flipped(), reveal: self.reveal.flipped() }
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

    /// Reads `h2e2` or `H2-E2`, and jieqi's `b2b9Cn`: see [`crate::Position::read_reveal`].
    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let (&[a, b, b'-', c, d, ref letters @ ..] | &[a, b, c, d, ref letters @ ..]) =
            text.as_bytes()
        else {
            return Err(ParseMoveError);
        };
        let from = Square::from_ascii(a, b).ok_or(ParseMoveError)?;
        let to = Square::from_ascii(c, d).ok_or(ParseMoveError)?;
        Ok(Move { from, to, reveal: Reveal::from_letters(letters).ok_or(ParseMoveError)? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.from, self.to, self.reveal)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
