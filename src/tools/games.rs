//! Reads a table of games: on each line a result, a tab, and the moves from the usual start.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use chuhe_rules::{GameResult, Move, Position};

use crate::files::read_text;

/// A finished game whose moves are legal.
pub struct MasterGame {
    pub result: GameResult,
    pub moves: Vec<Move>,
}

impl MasterGame {
    /// Each move with the position before it.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Move)> {
        Position::default().turns(self.moves.iter().copied())
    }
}

fn read_line(line: &str) -> Result<MasterGame> {
    let mut words = line.split_whitespace();
    let result = words.next().and_then(GameResult::from_score).context("no result")?;
    let moves: Vec<Move> = words.map(str::parse).collect::<Result<_, _>>()?;
    let mut position = Position::default();
    for &mv in &moves {
        ensure!(position.is_legal(mv), "an illegal move");
        position.play_unchecked(mv);
    }
    Ok(MasterGame { result, moves })
}

pub fn read(path: &Path) -> Result<Vec<MasterGame>> {
    let text = read_text(path)?;
    let read = |(line, number)| read_line(line).with_context(|| format!("line {number}"));
    let games: Vec<MasterGame> = text.lines().zip(1..).map(read).collect::<Result<_>>()?;
    ensure!(!games.is_empty(), "{} has no games", path.display());
    Ok(games)
}

/// Moves as a table has them.
pub fn written(moves: impl IntoIterator<Item = Move>) -> String {
    Vec::from_iter(moves.into_iter().map(|mv| mv.to_string())).join(" ")
}

#[test]
fn a_line_needs_a_result_and_legal_moves() {
    assert_eq!(read_line("1/2-1/2\th2e2 h9g7").unwrap().result, GameResult::Draw);
    for line in ["*\th2e2", "1-0\th2e2 h2e2", "1-0\th2"] {
        assert!(read_line(line).is_err(), "{line}");
    }
}
