//! Writing a move in each notation.

use chuhe_rules::{Move, Piece, Position, Reveal, Role, Side, Variant};

use super::{Notation, TandemOrder, course, file_number};

/// By [`Role`]: Red's, then Black's.
const SIMPLIFIED: [&str; 2] = ["帅仕相马车炮兵", "将士象马车炮卒"];
const TRADITIONAL: [&str; 2] = ["帥仕相馬車炮兵", "將士象馬車炮卒"];
const WXF: [&str; 2] = ["KAEHRCP"; 2];
const VIETNAMESE: [&str; 2] = ["TSTMXPB"; 2];
/// By side, from 1. Jieqi can have ten soldiers to count, with those that are face down.
const NUMBERS: [&str; 2] = ["一二三四五六七八九十", "123456789"];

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

/// Adds what a move of jieqi turned over and took: `翻炮吃马`, or `(CxH)`.
fn push_reveal(text: &mut String, reveal: Reveal, names: [&str; 2]) {
    let [open, turned, took, close] =
        if names[0].is_ascii() { ["(", "", "x", ")"] } else { ["", "翻", "吃", ""] };
    text.push_str(open);
    for (sign, piece) in [(turned, reveal.mover()), (took, reveal.captured())] {
        if let Some(Piece { side, role }) = piece {
            text.push_str(sign);
            text.push(nth(names[side as usize], role as usize));
        }
    }
    text.push_str(close);
}

impl Notation {
    /// The text of a legal move. No other legal move of the position has the same text. A face-down
    /// piece goes by the piece of its point.
    pub fn write(self, position: &Position, mv: Move) -> String {
        // In jieqi, two advisors or elephants on a file can both advance.
        self.write_placed(position, mv, position.variant() == Variant::Jieqi)
    }

    /// The same. With `always_placed`, advisors and elephants that share a file are front and rear.
    pub(crate) fn write_placed(self, position: &Position, mv: Move, always_placed: bool) -> String {
        let Some(Piece { side, role }) = position.piece_at(mv.from) else { return mv.to_string() };
        let tandem = TandemOrder::of(mv.from, side, position.pieces(side, role));
        let file = file_number(side, mv.from);
        let (direction, number) = course(side, mv);
        let by_file = tandem.on_file < 2 || !always_placed && tandem.file_is_enough(role);
        let one_file = tandem.doubled_elsewhere == 0;
        // Only in jieqi are there three or four of any piece but the soldier.
        let is_soldier = role == Role::Soldier;
        let is_middle = !is_soldier && tandem.on_file == 3 && tandem.in_front == 1;
        let names = match self {
            Notation::Simplified => SIMPLIFIED,
            Notation::Traditional => TRADITIONAL,
            Notation::Wxf => WXF,
            Notation::Vietnamese => VIETNAMESE,
            Notation::Iccs => return mv.to_string(),
        };
        let name = nth(names[side as usize], role as usize);
        let mut text = String::new();
        match self {
            Notation::Simplified | Notation::Traditional => {
                let (places, directions) = match self {
                    Notation::Simplified => ("前中后", "进退平"),
                    _ => ("前中後", "進退平"),
                };
                let numeral = |side: Side, n: u8| nth(NUMBERS[side as usize], usize::from(n) - 1);
                let head = if by_file {
                    [name, numeral(side, file)]
                } else if is_middle {
                    // 中炮 begins the names of openings.
                    [name, '中']
                } else if !is_soldier && !one_file {
                    text.push(place(places, tandem));
                    [name, numeral(side, file)]
                } else if one_file && tandem.on_file <= 3 {
                    [place(places, tandem), name]
                } else {
                    [numeral(Side::Red, tandem.ordinal()), name]
                };
                text.extend(head);
                text.extend([nth(directions, direction as usize), numeral(side, number.max(1))]);
            }
            Notation::Wxf => {
                let head = if by_file {
                    [name, digit(file)]
                } else if one_file && tandem.on_file == 2 {
                    [name, place("+.-", tandem)]
                } else {
                    if !is_soldier {
                        text.push(name);
                    }
                    [digit(tandem.in_front + 1), digit(file)]
                };
                text.extend(head);
                text.extend([nth("+-=", direction as usize), digit(number)]);
            }
            _ => {
                // `Tg` is the general, so the middle elephant goes by its other name, voi.
                text.push(if is_middle && name == 'T' { 'V' } else { name });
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
        }
        if mv.reveal != Reveal::NONE {
            push_reveal(&mut text, mv.reveal, names);
        }
        text
    }
}
