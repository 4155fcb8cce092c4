//! Moves as two characters each.

use chuhe_rules::{Move, Square};

/// A point is the character this far past its index, skipping the backslash, so JSON escapes none.
const FIRST: u8 = b'#';

fn character(square: Square) -> char {
    let byte = FIRST + square as u8;
    char::from(byte + u8::from(byte >= b'\\'))
}

fn square(byte: u8) -> Option<Square> {
    let index = (byte - u8::from(byte > b'\\')).checked_sub(FIRST).filter(|_| byte != b'\\')?;
    Square::ALL.get(usize::from(index)).copied()
}

pub(super) fn pack(moves: impl Iterator<Item = Move>) -> String {
    moves.flat_map(|mv| [character(mv.from), character(mv.to)]).collect()
}

pub(super) fn unpack(text: &str) -> Option<Vec<Move>> {
    text.as_bytes()
        .chunks(2)
        .map(|pair| Some(Move::new(square(pair[0])?, square(*pair.get(1)?)?)))
        .collect()
}
