//! How many puzzles of each kind the set takes.

use std::collections::HashSet;
use std::fmt;

use chuhe_rules::Game;
use chuhe_study::exercise::Theme;
use chuhe_study::puzzles::Puzzle;
use chuhe_uci::{Info, Score};
use strum::VariantArray;

/// The most that each kind may have of the set, in percent. They add up to more than the whole,
/// so that the search does not end in a long wait for the rarest.
const SHARES: [(Theme, usize); 6] = [
    (Theme::Mate1, 16),
    (Theme::Mate2, 25),
    (Theme::Mate3, 25),
    (Theme::Mate4, 15),
    (Theme::Mate5, 10),
    (Theme::Material, 24),
];
/// A pattern with fewer puzzles than this in a thousand is taken even if its kind is full.
const RARE: usize = 15;

/// Why the set does not take a puzzle.
pub enum QuotaError {
    KindIsFull,
    Duplicate,
}

pub struct PuzzleQuota {
    size: usize,
    counts: Vec<usize>,
    /// Of the first and last positions, since many games reach the same ones.
    seen: HashSet<u64>,
    puzzles: Vec<Puzzle>,
}

impl PuzzleQuota {
    pub fn new(size: usize) -> PuzzleQuota {
        PuzzleQuota {
            size,
            counts: vec![0; Theme::VARIANTS.len()],
            seen: HashSet::new(),
            puzzles: Vec::new(),
        }
    }

    pub fn lacks(&self, theme: Theme) -> bool {
        let share = SHARES.iter().find(|(kind, _)| *kind == theme);
        1000 * self.counts[theme as usize] < self.size * share.map_or(RARE, |(_, share)| 10 * share)
    }

    pub fn is_met(&self) -> bool {
        self.puzzles.len() >= self.size
    }

    /// Whether a line should be proved, if it turns out as a first look says.
    pub fn may_want(&self, game: &Game, first_line: &Info) -> bool {
        match first_line.score {
            Score::Cp(_) => self.lacks(Theme::Material),
            Score::Mate(moves @ 1..=5) => {
                let mut line = game.clone();
                let is_legal = first_line.pv.iter().all(|&mv| line.play(mv).is_ok());
                self.lacks(SHARES[moves as usize - 1].0)
                    || is_legal
                        && Theme::of(&line).iter().any(|&it| it.is_pattern() && self.lacks(it))
            }
            Score::Mate(_) => false,
        }
    }

    /// Takes a puzzle if it is new and wanted.
    pub fn offer(&mut self, puzzle: Puzzle) -> Result<(), QuotaError> {
        let themes = Theme::of(&puzzle.solution);
        if !themes.iter().any(|&theme| self.lacks(theme)) {
            return Err(QuotaError::KindIsFull);
        }
        let is_new = self.seen.insert(puzzle.key().into())
            && self.seen.insert(puzzle.solution.position().key());
        if !is_new {
            return Err(QuotaError::Duplicate);
        }
        themes.iter().for_each(|&theme| self.counts[theme as usize] += 1);
        self.puzzles.push(puzzle);
        Ok(())
    }

    pub fn into_puzzles(self) -> Vec<Puzzle> {
        self.puzzles
    }
}

impl fmt::Display for PuzzleQuota {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} puzzles", self.puzzles.len())?;
        let mut counts = Theme::VARIANTS.iter().zip(&self.counts);
        counts.try_for_each(|(theme, count)| write!(f, ", {} {count}", <&str>::from(theme)))
    }
}
