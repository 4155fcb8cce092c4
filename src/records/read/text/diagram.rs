//! A board drawn in text: ten rows of nine points, with or without lines between them.

use arrayvec::ArrayVec;
use chuhe_rules::{Piece, Position, Role, Setup, Side, Square};

use crate::notation::role_of_character;
use crate::read::ReadError;
use crate::scanner::{Scanner, plain};

/// A piece as it is drawn: its character, and the bracket before it, if any.
type DrawnPiece = (char, Option<char>);
type DrawnRow = ArrayVec<Option<DrawnPiece>, 9>;

/// No row is longer, in bytes.
const LONGEST: usize = 200;
/// So many rows are a board, even if not a whole one.
const LEAST_ROWS: usize = 6;
/// The river and the palace's lines take up to so many lines between two rows.
const MOST_BETWEEN: usize = 3;

fn role(c: char) -> Option<Role> {
    role_of_character(c).or(Piece::from_letter(c).map(|piece| piece.role))
}

/// The points of a line, if it has nothing else but brackets and the lines between points.
fn points(line: &str) -> Option<DrawnRow> {
    let (mut row, mut bracket) = (DrawnRow::new(), None);
    for c in line.chars().map(plain) {
        match c {
            '(' | '[' | '<' | '{' | '【' | '〔' => bracket = Some(c),
            ' ' | '-' | '=' | '|' | '─' | '━' | '═' | '│' | '┃' | '║' => {}
            ')' | ']' | '>' | '}' | '】' | '〕' => bracket = None,
            '┌'..='╋' | '╒'..='╬' | '╳' => row.try_push(None).ok()?,
            _ if ".+*_※十口·・•‧∙□○×".contains(c) => row.try_push(None).ok()?,
            _ => row.try_push(Some((c, role(c).map(|_| bracket)?))).ok()?,
        }
    }
    Some(row)
}

fn row(line: &str) -> Option<DrawnRow> {
    // Ranks may be numbered on either side.
    let line = line.trim_matches(|c| plain(c).is_ascii_digit() || plain(c) == ' ');
    let row = points(line)?;
    if row.is_full() {
        return Some(row);
    }
    // In a table an empty point is a blank, and in some plain drawings a dash.
    let cells: Vec<_> = match line.strip_prefix('|').and_then(|line| line.strip_suffix('|')) {
        Some(table) => table.split('|').collect(),
        None => line.split(' ').filter(|cell| cell.len() == 1 && *cell != "|").collect(),
    };
    (cells.len() == 9).then_some(())?;
    cells.into_iter().map(|cell| Some(points(cell)?.first().copied().flatten())).collect()
}

/// Takes the rest of a short line with its end.
fn line<'a>(text: &mut Scanner<'a>) -> Option<&'a str> {
    let is_end = |&byte: &u8| byte == b'\n' || byte == b'\r';
    let end = text.0.bytes().take(LONGEST).position(|byte| is_end(&byte));
    let end = end.or(Some(text.0.len()).filter(|length| (1..LONGEST).contains(length)))?;
    let (line, rest) = text.0.split_at(end);
    text.0 = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
    Some(line)
}

/// The side that a character stands for by itself.
fn side_of_character(c: char) -> Option<Side> {
    match c {
        '帅' | '帥' | '仕' | '相' | '兵' | '俥' | '伡' | '傌' | '㐷' => Some(Side::Red),
        '将' | '將' | '象' | '卒' => Some(Side::Black),
        _ => Piece::from_letter(c).map(|piece| piece.side),
    }
}

/// Whose piece it is: by its brackets, by its character, or by what the other side's are called.
fn side(pieces: &[DrawnPiece], (c, bracket): DrawnPiece) -> Option<Side> {
    let has = |chars: &str| pieces.iter().any(|&(other, _)| chars.contains(other));
    let generals = pieces.iter().filter(|&&(other, _)| role(other) == Some(Role::General));
    if let [upper, lower] = Vec::from_iter(generals)[..]
        && upper.1 != lower.1
    {
        let is_upside_down =
            [upper.0, lower.0].map(side_of_character) == [Some(Side::Red), Some(Side::Black)];
        let below = if is_upside_down { Side::Black } else { Side::Red };
        return [(lower.1, below), (upper.1, !below)]
            .iter()
            .find(|it| it.0 == bracket)
            .map(|it| it.1);
    }
    let has_red_forms = has("俥伡傌㐷");
    side_of_character(c).or(match c {
        '士' => Some(Side::Black).filter(|_| has_red_forms || has("仕")),
        '炮' => Some(Side::Red).filter(|_| has_red_forms || has("砲包")),
        '砲' | '包' => Some(Side::Black).filter(|_| has_red_forms || has("炮")),
        _ => Some(Side::Black).filter(|_| has_red_forms),
    })
}

fn board(setup: &Setup) -> String {
    setup.to_string().split(' ').take(1).collect()
}

fn fen(rows: &[DrawnRow]) -> Option<String> {
    let points: Vec<_> = rows.iter().rev().flatten().copied().collect();
    let pieces: Vec<_> = rows.iter().flatten().flatten().copied().collect();
    let mut setup = Position::default().setup();
    let roles = points.iter().map(|point| point.and_then(|(c, _)| role(c)));
    // The usual start needs no colours.
    if roles.eq(setup.board.iter().map(|piece| piece.map(|it| it.role))) {
        return Some(board(&setup));
    }
    (rows.len() == 10).then_some(())?;
    for (square, point) in Square::ALL.into_iter().zip(points) {
        setup.board[square.index()] = match point {
            Some(piece) => {
                // An advisor never leaves its own general.
                let general = || {
                    let half = if square.rank() < 5 { &rows[5..] } else { &rows[..5] };
                    let mut pieces = half.iter().flatten().flatten();
                    side_of_character(pieces.find(|it| role(it.0) == Some(Role::General))?.0)
                };
                let side =
                    side(&pieces, piece).or_else(|| general().filter(|_| piece.0 == '士'))?;
                Some(Piece::new(side, role(piece.0)?))
            }
            None => None,
        };
    }
    let red_general = Piece::new(Side::Red, Role::General);
    if setup.pieces().any(|(square, piece)| piece == red_general && square.rank() > 4) {
        setup.board.reverse();
    }
    Some(board(&setup))
}

/// Takes a board that begins on this line, and gives its FEN, with no side to move.
pub(super) fn scan(text: &mut Scanner) -> Option<Result<String, ReadError>> {
    let mut rows = vec![row(line(text)?)?];
    while rows.len() < 10
        && let Some(next) = text.attempt(|text| (0..=MOST_BETWEEN).find_map(|_| row(line(text)?)))
    {
        rows.push(next);
    }
    let has_pieces = rows.iter().flatten().any(Option::is_some);
    (rows.len() >= LEAST_ROWS && has_pieces).then(|| fen(&rows).ok_or(ReadError::Diagram))
}
