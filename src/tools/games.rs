//! Reads a table of games: on each line a result, a tab, and the moves from the usual start.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use chuhe_rules::{Move, Position};

/// A finished game whose moves are legal.
pub struct Played {
    /// 1, ½ or 0.
    pub red_points: f32,
    pub moves: Vec<Move>,
}

impl Played {
    /// Each move with the position before it.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves.iter().scan(Position::default(), |position, &mv| {
            let before = position.clone();
            position.play_unchecked(mv);
            Some((before, mv))
        })
    }
}

fn read_line(line: &str) -> Result<Played> {
    let mut words = line.split_whitespace();
    let red_points = match words.next() {
        Some("1-0") => 1.0,
        Some("1/2-1/2") => 0.5,
        Some("0-1") => 0.0,
        _ => bail!("no result"),
    };
    let played = Played { red_points, moves: words.map(str::parse).collect::<Result<_, _>>()? };
    ensure!(played.turns().all(|(position, mv)| position.is_legal(mv)), "an illegal move");
    Ok(played)
}

pub fn read(path: &Path) -> Result<Vec<Played>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let read = |(line, number)| read_line(line).with_context(|| format!("line {number}"));
    let games: Vec<Played> = text.lines().zip(1..).map(read).collect::<Result<_>>()?;
    ensure!(!games.is_empty(), "{} has no games", path.display());
    Ok(games)
}
