//! Writing a move in each notation.

use chuhe_rules::{Move, Piece, Position, Role, Side};

use super::{Notation, TandemOrder, course, file_number};

/// By [`Role`]: Red's, then Black's.
const SIMPLIFIED: [&str; 2] = ["帅仕相马车炮兵", "将士象马车炮卒"];
const TRADITIONAL: [&str; 2] = ["帥仕相馬車炮兵", "將士象馬車炮卒"];
/// By side, from 1.
const NUMBERS: [&str; 2] = ["一二三四五六七八九", "123456789"];

fn nth(letters: &str, index: usize) -> char {
    letters.chars().nth(index).unwrap_or('?')
}

fn digit(number: u8) -> char {
    char::from(b'0' + number)
}

/// One of three letters, for the front, the middle and the rear of a file.
fn place(letters: &str, tandem: TandemOrder) -> char {
    let is_rear = tandem.in_front + 1 == tandem.on_file;
    nth(letters, if is_rear { 2 } else { tandem.in_front.into() })
}

impl Notation {
    /// The text of a legal move. No other legal move of the position has the same text.
    pub fn write(self, position: &Position, mv: Move) -> String {
        self.write_placed(position, mv, false)
    }

    /// The same. With `always_placed`, advisors and elephants that share a file are front and rear.
    pub(crate) fn write_placed(self, position: &Position, mv: Move, always_placed: bool) -> String {
        let Some(Piece { side, role }) = position.piece_at(mv.from) else { return mv.to_string() };
        let tandem = TandemOrder::of(mv.from, side, position.pieces(side, role));
        let file = file_number(side, mv.from);
        let (direction, number) = course(side, mv);
        let by_file = tandem.on_file < 2 || !always_placed && tandem.file_is_enough(role);
        let one_file = tandem.doubled_elsewhere == 0;
        let mut text = String::new();
        match self {
            Notation::Simplified | Notation::Traditional => {
                let (names, places, directions) = match self {
                    Notation::Simplified => (SIMPLIFIED, "前中后", "进退平"),
                    _ => (TRADITIONAL, "前中後", "進退平"),
                };
                let name = nth(names[side as usize], role as usize);
                let numeral = |side: Side, n: u8| nth(NUMBERS[side as usize], usize::from(n) - 1);
                text.extend(if by_file {
                    [name, numeral(side, file)]
                } else if one_file && tandem.on_file <= 3 {
                    [place(places, tandem), name]
                } else {
                    [numeral(Side::Red, tandem.ordinal()), name]
                });
                text.extend([nth(directions, direction as usize), numeral(side, number.max(1))]);
            }
            Notation::Wxf => {
                let name = nth("KAEHRCP", role as usize);
                text.extend(if by_file {
                    [name, digit(file)]
                } else if one_file && tandem.on_file == 2 {
                    [name, place("+.-", tandem)]
                } else {
                    [digit(tandem.in_front + 1), digit(file)]
                });
                text.extend([nth("+-=", direction as usize), digit(number)]);
            }
            Notation::Vietnamese => {
                text.push(nth("TSTMXPB", role as usize));
                if role == Role::General {
                    text.push('g');
                } else if !by_file && tandem.on_file <= 3 {
                    text.push(place("tgs", tandem));
                } else if !by_file {
                    text.push(digit(tandem.in_front + 1));
                }
                if by_file || !one_file || tandem.on_file > 3 {
                    text.push(digit(file));
                }
                text.extend([nth("./-", direction as usize), digit(number)]);
            }
            Notation::Iccs => return mv.to_string(),
        }
        text
    }
}
