//! Moves as two characters each, and two more for each piece that jieqi reveals.

use chuhe_rules::{Move, Piece, Square};

/// A point is the character this far past its index, skipping the backslash, so JSON escapes none.
const FIRST: u8 = b'#';
/// These are no points. Each comes before the letter of a piece that the move before it revealed.
const MOVER: u8 = b'!';
const CAPTURED: u8 = b'~';

fn character(square: Square) -> char {
    let byte = FIRST + square as u8;
    char::from(byte + u8::from(byte >= b'\\'))
}

fn square(byte: u8) -> Option<Square> {
    let index = (byte - u8::from(byte > b'\\')).checked_sub(FIRST).filter(|_| byte != b'\\')?;
    Square::ALL.get(usize::from(index)).copied()
}

pub(super) fn pack(moves: impl Iterator<Item = Move>) -> String {
    let mut text = String::new();
    for mv in moves {
        text.extend([character(mv.from), character(mv.to)]);
        for (sign, told) in [(MOVER, mv.reveal.mover()), (CAPTURED, mv.reveal.captured())] {
            if let Some(piece) = told {
                text.extend([char::from(sign), piece.letter()]);
            }
        }
    }
    text
}

pub(super) fn unpack(text: &str) -> Option<Vec<Move>> {
    let mut moves: Vec<Move> = Vec::new();
    for pair in text.as_bytes().chunks(2) {
        let told = || Piece::from_letter(pair[1].into()).map(Some);
        let mv = match *pair {
            [MOVER, _] => moves.pop()?.revealing(told()?, None),
            [CAPTURED, _] => moves.pop()?.with_captured(told()?),
            [from, to] => Move::new(square(from)?, square(to)?),
            _ => return None,
        };
        moves.push(mv);
    }
    Some(moves)
}
