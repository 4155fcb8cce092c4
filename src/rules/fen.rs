//! FEN: read in its dialects, written in one.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Piece, Setup, Side};

/// The usual starting position.
pub const START_FEN: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

/// Why a text is no FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    /// It has this many rows, not ten.
    #[error("a FEN has 10 rows, not {0}")]
    RowCount(usize),
    /// This row, counted from 1 as written, does not have nine points.
    #[error("row {0} of the FEN does not have 9 points")]
    RowLength(usize),
    /// This character is neither a piece nor a gap.
    #[error("'{0}' is not a piece")]
    Letter(char),
    /// The side to move is not `w`, `r` or `b`.
    #[error("the side to move must be w, r or b")]
    Turn,
    /// Something other than dashes and two counters follows the side.
    #[error("only two move counters may follow the side to move")]
    Counters,
}

fn read_board(text: &str) -> Result<[Option<Piece>; 90], FenError> {
    let rows = text.split('/').count();
    if rows != 10 {
        return Err(FenError::RowCount(rows));
    }
    let mut board = [None; 90];
    for (row, (points, letters)) in board.rchunks_mut(9).zip(text.split('/')).enumerate() {
        let wrong_length = FenError::RowLength(row + 1);
        let mut file = 0;
        for letter in letters.chars() {
            if let '1'..='9' = letter {
                file += usize::from(letter as u8 - b'0');
            } else {
                let piece = Piece::from_letter(letter).ok_or(FenError::Letter(letter))?;
                *points.get_mut(file).ok_or(wrong_length)? = Some(piece);
                file += 1;
            }
        }
        if file != 9 {
            return Err(wrong_length);
        }
    }
    Ok(board)
}

impl FromStr for Setup {
    type Err = FenError;

    /// Everything after the board is optional, and the two dashes may be left out.
    fn from_str(text: &str) -> Result<Setup, FenError> {
        let mut fields = text.split_whitespace();
        let board = read_board(fields.next().ok_or(FenError::RowCount(0))?)?;
        let mut fields = fields.filter(|&field| field != "-");
        let turn = match fields.next() {
            None | Some("w" | "r" | "W" | "R") => Side::Red,
            Some("b" | "B") => Side::Black,
            Some(_) => return Err(FenError::Turn),
        };
        let mut counter = || fields.next().map_or(Ok(0), str::parse::<u16>);
        match (counter(), counter(), fields.next()) {
            (Ok(quiet_plies), Ok(number), None) => {
                Ok(Setup { board, turn, quiet_plies, move_number: number.max(1) })
            }
            _ => Err(FenError::Counters),
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, points) in self.board.rchunks(9).enumerate() {
            if row > 0 {
                f.write_char('/')?;
            }
            for run in points.chunk_by(|a, b| a.is_none() && b.is_none()) {
                f.write_char(run[0].map_or((b'0' + run.len() as u8) as char, Piece::letter))?;
            }
        }
        let turn = if self.turn == Side::Red { 'w' } else { 'b' };
        write!(f, " {turn} - - {} {}", self.quiet_plies, self.move_number)
    }
}
