//! A solved ending.

use chuhe_rules::{Move, Position, Role, Side};

use crate::index::EndingIndex;
use crate::rows::{DistanceRows, HELD, PERPETUAL};
use crate::solver::RetrogradeSolver;
use crate::{WinAnswer, WinGuide};

/// The distance to Red's win from every position that can follow from one start.
///
/// ```
/// use chuhe_tablebase::{Tablebase, WinGuide};
///
/// let start = "4k4/3P5/9/9/9/9/9/9/9/3K5 w".parse()?;
/// assert_eq!(Tablebase::solve(&start).unwrap().moves_to_win(&start), Some(2));
/// # Ok::<(), chuhe_rules::PositionError>(())
/// ```
pub struct Tablebase {
    index: EndingIndex,
    rows: DistanceRows,
}

impl Tablebase {
    /// The frames of the table for that start, which its time and memory go by. Nothing if Red has
    /// no piece to win with, or if there are too many pieces.
    pub fn size(start: &Position) -> Option<usize> {
        EndingIndex::of(start).map(|index| index.frames)
    }

    /// Solves the ending, if it has a [`Tablebase::size`].
    pub fn solve(start: &Position) -> Option<Tablebase> {
        let index = EndingIndex::of(start)?;
        let mut victims = Role::ALL.to_vec();
        victims.retain(|&role| !start.pieces(Side::Red, role).is_empty());
        let rows = RetrogradeSolver::new(&index).solve(&victims);
        Some(Tablebase { index, rows })
    }

    /// What [`Tablebase::from_bytes`] takes.
    pub fn into_bytes(self) -> Vec<u8> {
        self.rows.into_bytes()
    }

    /// The table that was solved for that start, unless the bytes do not fit it.
    pub fn from_bytes(start: &Position, bytes: Vec<u8>) -> Option<Tablebase> {
        let index = EndingIndex::of(start)?;
        Some(Tablebase { rows: DistanceRows::from_bytes(index.frames, bytes)?, index })
    }

    /// Whether the table has that position, and so all that can follow from it.
    pub fn covers(&self, position: &Position) -> bool {
        self.index.locate(position).is_some()
    }

    /// Whether Black holds, with no need of perpetual check or chase.
    pub fn is_held(&self, position: &Position) -> bool {
        self.distance(position) == HELD
    }

    /// Red's moves to the win, or else [`PERPETUAL`] or [`HELD`]. The more, the better for Black.
    fn distance(&self, position: &Position) -> u8 {
        if position.turn() == Side::Black {
            return self.index.locate(position).map_or(HELD, |at| self.rows.get(at.0, at.1));
        }
        let moves = position.legal_moves().into_iter();
        let least = moves.map(|mv| self.distance(&position.after(mv))).min().unwrap_or(HELD);
        least + u8::from(least < PERPETUAL)
    }

    /// Black's move that holds, by a capture if one does, or else the one that loses last.
    fn best_defence(&self, position: &Position) -> Option<Move> {
        let worth =
            |&mv: &Move| (self.distance(&position.after(mv)), position.piece_at(mv.to).is_some());
        position.legal_moves().into_iter().max_by_key(worth)
    }
}

impl WinGuide for Tablebase {
    fn moves_to_win(&self, position: &Position) -> Option<u8> {
        Some(self.distance(position)).filter(|&moves| moves < PERPETUAL)
    }

    fn moves_left_after(&self, position: &Position, mv: Move) -> Option<u8> {
        self.moves_to_win(&position.after(mv))
    }

    fn answer(&self, position: &Position, mv: Move) -> WinAnswer {
        let position = position.after(mv);
        match (self.best_defence(&position), self.distance(&position)) {
            (None, _) => WinAnswer::Beaten,
            (Some(reply), HELD) => WinAnswer::Escapes(reply),
            (Some(_), PERPETUAL) => WinAnswer::Perpetual,
            (Some(reply), _) => WinAnswer::Resists(reply),
        }
    }
}
