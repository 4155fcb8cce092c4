//! A puzzle that has no number yet, as one step of the tool hands it to the next.

use std::fmt;

use anyhow::{Context, Result};
use chuhe_study::puzzles::{Puzzle, PuzzleSource};

pub struct PuzzleFind {
    pub source: Option<PuzzleSource>,
    pub puzzle: Puzzle,
}

impl PuzzleFind {
    pub fn read(line: &str) -> Result<PuzzleFind> {
        let read = |(source, puzzle)| {
            Some(PuzzleFind { source: PuzzleSource::read(source), puzzle: Puzzle::read(puzzle)? })
        };
        line.split_once('\t').and_then(read).with_context(|| format!("no puzzle: {line}"))
    }
}

impl fmt::Display for PuzzleFind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let source = self.source.as_ref().map(ToString::to_string).unwrap_or_default();
        write!(f, "{source}\t{}", self.puzzle)
    }
}
