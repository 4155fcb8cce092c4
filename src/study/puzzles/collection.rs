//! The positions among a list of records, as puzzles.

use chuhe_records::{Headers, Record};

use super::{LearningProgress, Puzzle};

/// The compact forms of the records that are being practised.
#[derive(Clone, Debug, Default)]
pub struct PuzzleCollection(pub Vec<String>);

impl PuzzleCollection {
    /// The puzzles from that place on, each with its place and its record's headers.
    pub fn puzzles_from(&self, place: usize) -> impl Iterator<Item = (usize, Puzzle, Headers)> {
        self.0.iter().enumerate().skip(place).filter_map(|(place, compact)| {
            let record = Record::from_compact(compact).ok()?;
            Some((place, Puzzle::of_record(&record, "")?, record.headers))
        })
    }

    /// The place of the first puzzle that is not solved yet, or else of the first of all.
    pub fn first_to_solve(&self, progress: &LearningProgress) -> Option<usize> {
        let solved = progress.solved_keys();
        let unsolved = self.puzzles_from(0).find(|(_, puzzle, _)| !solved.contains(&puzzle.key()));
        unsolved.or_else(|| self.puzzles_from(0).next()).map(|(place, ..)| place)
    }
}
