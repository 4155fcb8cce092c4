//! What a move of jieqi shows of the face-down pieces that it touches.

use std::fmt::{self, Write};

use crate::variant::PLAYS_JIEQI;
use crate::{Piece, Role, Side};

/// The identity of a face-down piece that moved, and of one that it captured. Either may be left
/// untold. It is one byte, or none in a build without jieqi, so that moves stay small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reveal([u8; BYTES]);

const BYTES: usize = PLAYS_JIEQI as usize;

#[inline]
const fn to_half_byte(piece: Option<Piece>) -> u8 {
    match piece {
        Some(piece) => (piece.side as u8) << 3 | (piece.role as u8 + 1),
        None => 0,
    }
}

#[inline]
const fn from_half_byte(bits: u8) -> Option<Piece> {
    let side = if bits & 8 == 0 { Side::Red } else { Side::Black };
    match bits & 7 {
        0 => None,
        role => Some(Piece::new(side, Role::ALL[role as usize - 1])),
    }
}

impl Reveal {
    /// Nothing is told.
    pub const NONE: Reveal = Reveal([0; BYTES]);

    /// Tells whichever of the two is given.
    #[inline]
    pub const fn new(mover: Option<Piece>, captured: Option<Piece>) -> Reveal {
        Reveal([to_half_byte(mover) | to_half_byte(captured) << 4; BYTES])
    }

    #[inline]
    const fn byte(self) -> u8 {
        if let Some(&byte) = self.0.first() { byte } else { 0 }
    }

    /// What the mover turned out to be.
    #[inline]
    pub const fn mover(self) -> Option<Piece> {
        from_half_byte(self.byte())
    }

    /// What the captured piece turned out to be.
    #[inline]
    pub const fn captured(self) -> Option<Piece> {
        from_half_byte(self.byte() >> 4)
    }

    /// The same with the colours exchanged.
    pub(crate) fn flipped(self) -> Reveal {
        let flip = |piece: Piece| Piece::new(!piece.side, piece.role);
        Reveal::new(self.mover().map(flip), self.captured().map(flip))
    }

    /// Reads the letters after a move's points. A single one is taken for the mover's.
    pub(crate) fn from_letters(letters: &[u8]) -> Option<Reveal> {
        let piece = |letter: u8| Piece::from_letter(letter.into()).map(Some);
        match *letters {
            [] => Some(Reveal::NONE),
            _ if !PLAYS_JIEQI => None,
            [mover] => Some(Reveal::new(piece(mover)?, None)),
            [mover, captured] => Some(Reveal::new(piece(mover)?, piece(captured)?)),
            _ => None,
        }
    }
}

impl fmt::Display for Reveal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for piece in [self.mover(), self.captured()].into_iter().flatten() {
            f.write_char(piece.letter())?;
        }
        Ok(())
    }
}
