//! QQ's CHE: `1`, the number of plies, then ten numbers for each.

use super::ReadError;
use super::draft::{Draft, MoveSource, ROOT};
use crate::Problem;

/// A move's numbers are the piece, 32, the side, two points as rank and column, 0, the ply and 0.
const NUMBERS: usize = 10;

pub(super) fn is_che(text: &str) -> bool {
    let head: Vec<&str> = text.split_whitespace().take(4).collect();
    matches!(head[..], ["1", _, _, "32"])
        && text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace())
}

pub(super) fn read(text: &str) -> Result<Draft<'static>, ReadError> {
    let numbers: Result<Vec<u16>, _> = text.split_whitespace().map(str::parse).collect();
    let Ok([_, plies, moves @ ..]) = numbers.as_deref() else {
        return Err(ReadError::Damaged("CHE"));
    };
    let byte = |number| u8::try_from(number).unwrap_or(u8::MAX);
    // Columns count from Red's right.
    let point = |rank, column| (8u8.wrapping_sub(byte(column)), byte(rank));
    let (mut draft, mut tip) = (Draft::new(), ROOT);
    for mv in moves.chunks_exact(NUMBERS).take((*plies).into()) {
        tip = draft.add(tip, MoveSource::Points(point(mv[3], mv[4]), point(mv[5], mv[6])))?;
    }
    if draft.move_count() < (*plies).into() {
        draft.problems.push(Problem::CutShort);
    }
    Ok(draft)
}
