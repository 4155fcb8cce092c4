//! FEN: read in its dialects, written in one. Jieqi's is Pikafish's, with `X` and `x` for
//! face-down pieces, and the pools in place of the two dashes.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Bitboard, BySide, Hidden, Piece, Pool, Role, Setup, Side, Square, piece_of_point};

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

/// The pieces, and which of them lie face down.
fn read_board(text: &str) -> Result<([Option<Piece>; 90], Bitboard), FenError> {
    let rows = text.split('/').count();
    if rows != 10 {
        return Err(FenError::RowCount(rows));
    }
    let (mut board, mut face_down) = ([None; 90], Bitboard::EMPTY);
    for (row, (points, letters)) in Square::ALL.rchunks(9).zip(text.split('/')).enumerate() {
        let wrong_length = FenError::RowLength(row + 1);
        let mut file = 0;
        for letter in letters.chars() {
            if let '1'..='9' = letter {
                file += usize::from(letter as u8 - b'0');
                continue;
            }
            let square = points.get(file).copied().ok_or(wrong_length);
            let piece = if let 'X' | 'x' = letter {
                face_down |= Bitboard::of(square?);
                let side = if letter == 'X' { Side::Red } else { Side::Black };
                // A stray one is refused later, by its point.
                Piece::new(side, piece_of_point(square?).map_or(Role::Soldier, |it| it.role))
            } else {
                Piece::from_letter(letter).ok_or(FenError::Letter(letter))?
            };
            board[square?.index()] = Some(piece);
            file += 1;
        }
        if file != 9 {
            return Err(wrong_length);
        }
    }
    Ok((board, face_down))
}

/// Reads a field such as `R2C1p5`, if that is what it is.
fn read_pools(field: &str) -> Option<BySide<Pool>> {
    let mut pools = BySide::<Pool>::default();
    for pair in field.as_bytes().chunks(2) {
        let &[letter, count @ b'0'..=b'9'] = pair else { return None };
        let letter = char::from(letter);
        let Piece { side, role } = Piece::from_letter(letter).filter(|it| it.letter() == letter)?;
        pools[side] =
            pools[side].with_count(role, pools[side].count(role).saturating_add(count - b'0'));
    }
    Some(pools)
}

/// Whether a word could be the pools in a FEN, as `R2C1p5` could. No general is ever in one.
pub fn is_pool_field(word: &str) -> bool {
    let has_no_general = |pool: &Pool| pool.count(Role::General) == 0;
    !word.is_empty() && read_pools(word).is_some_and(|pools| pools.0.iter().all(has_no_general))
}

impl FromStr for Setup {
    type Err = FenError;

    /// Everything after the board is optional, and the two dashes may be left out. The pools may
    /// come before the side. A second field like theirs lists captured pieces, and is passed over.
    fn from_str(text: &str) -> Result<Setup, FenError> {
        let mut fields = text.split_whitespace();
        let (board, face_down) = read_board(fields.next().ok_or(FenError::RowCount(0))?)?;
        let (mut pools, mut dashes, mut has_counted) = (None, 0, false);
        let mut fields = fields.filter(|&field| {
            // Any later, `b2c2` is a move that has strayed into the FEN.
            has_counted |= field.starts_with(|it: char| it.is_ascii_digit());
            let found = read_pools(field).filter(|_| dashes < 2 && !has_counted);
            // A dash before the captured pieces is the empty pool.
            pools = pools.or(found.map(|it| if dashes == 0 { it } else { BySide::default() }));
            dashes += usize::from(field == "-");
            found.is_none() && field != "-"
        });
        let turn = match fields.next() {
            None | Some("w" | "r" | "W" | "R") => Side::Red,
            Some("b" | "B") => Side::Black,
            Some(_) => return Err(FenError::Turn),
        };
        let mut counter = || fields.next().map_or(Ok(0), str::parse::<u16>);
        let (Ok(quiet_plies), Ok(number), None) = (counter(), counter(), fields.next()) else {
            return Err(FenError::Counters);
        };
        let mut setup = Setup { board, turn, quiet_plies, move_number: number.max(1), jieqi: None };
        // One dash is an empty pool, but xiangqi is written so too. Only a roaming piece tells.
        if pools.is_some()
            || !face_down.is_empty()
            || (dashes == 1 && setup.check_points().is_err())
        {
            setup.jieqi = Some(Hidden { face_down, ..Hidden::default() });
            let implied = if face_down.is_empty() { BySide::default() } else { setup.unseen() };
            setup.jieqi = Some(Hidden { face_down, pools: pools.unwrap_or(implied) });
        }
        Ok(setup)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_gap = |square: &Square| self.board[square.index()].is_none();
        for (row, points) in Square::ALL.rchunks(9).enumerate() {
            if row > 0 {
                f.write_char('/')?;
            }
            for run in points.chunk_by(|a, b| is_gap(a) && is_gap(b)) {
                f.write_char(match self.board[run[0].index()] {
                    None => (b'0' + run.len() as u8) as char,
                    Some(piece) if !self.face_down().contains(run[0]) => piece.letter(),
                    Some(Piece { side: Side::Red, .. }) => 'X',
                    Some(_) => 'x',
                })?;
            }
        }
        f.write_str(if self.turn == Side::Red { " w " } else { " b " })?;
        match self.jieqi {
            None => f.write_str("- -")?,
            // A dash would not say that this is jieqi.
            Some(hidden) if hidden.pools == BySide::default() => f.write_str("R0r0")?,
            Some(hidden) => {
                for side in Side::ALL {
                    for (role, count) in hidden.pools[side].kinds() {
                        write!(f, "{}{}", Piece { side, role }.letter(), u16::from(count))?;
                    }
                }
            }
        }
        write!(f, " {} {}", self.quiet_plies, self.move_number)
    }
}
