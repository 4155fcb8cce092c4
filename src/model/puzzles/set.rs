//! The puzzles that ship, and which of them comes next.

use std::ops::RangeInclusive;

use super::{Grade, Progress, Puzzle, Theme};
use crate::{Millis, Named};

/// The next puzzle is the nearest to a rating within this of the player's.
const SPREAD: u64 = 100;
/// The puzzle of the day is one that most players can enjoy.
const DAILY_DIFFICULTY: RangeInclusive<u16> = 1100..=1700;
/// A large prime, so that the days go through all of those before any comes again.
const DAILY_STRIDE: u64 = 1_000_003;

/// What the player is working through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// Puzzles near the player's rating, with a missed one now and then.
    Rated,
    /// The same within one theme.
    Theme(Theme),
    /// The compositions, in order.
    Classics,
    /// Those that were missed.
    Missed,
}

impl Series {
    /// Its name in an address.
    pub fn name(self) -> &'static str {
        match self {
            Series::Rated => "rated",
            Series::Theme(theme) => theme.name(),
            Series::Classics => "classics",
            Series::Missed => "missed",
        }
    }

    /// The series of that name.
    pub fn from_name(name: &str) -> Option<Series> {
        let plain = [Series::Rated, Series::Classics, Series::Missed];
        let plain = plain.into_iter().find(|series| series.name() == name);
        plain.or(Theme::from_name(name).map(Series::Theme))
    }
}

/// Where a puzzle is to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// In the set, under that number.
    Number(usize),
    /// Among the missed ones, under that key.
    Missed(u32),
}

/// The generated puzzles and then the compositions, numbered from 1.
#[derive(Debug)]
pub struct PuzzleSet {
    puzzles: Vec<Puzzle>,
    generated: usize,
}

impl PuzzleSet {
    /// Reads the two files, unless a line of them is damaged.
    pub fn read(generated: &str, classics: &str) -> Option<PuzzleSet> {
        let lines = generated.lines().chain(classics.lines());
        // A list that grew by doubling would leave three times its size behind in the page's memory.
        let mut puzzles = Vec::with_capacity(lines.clone().count());
        for line in lines {
            puzzles.push(Puzzle::read(line)?);
        }
        Some(PuzzleSet { puzzles, generated: generated.lines().count() })
    }

    /// The puzzle of that number.
    pub fn get(&self, number: usize) -> Option<&Puzzle> {
        self.puzzles.get(number.checked_sub(1)?)
    }

    /// The generated puzzles, with their numbers.
    pub fn generated(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        (1..).zip(&self.puzzles[..self.generated])
    }

    /// The compositions, with their numbers.
    pub fn classics(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        (self.generated + 1..).zip(&self.puzzles[self.generated..])
    }

    /// The number of the puzzle for a day, counted from 1970. It is the same for everybody.
    pub fn daily(&self, day: u64) -> Option<usize> {
        let suits = |(_, puzzle): &(usize, &Puzzle)| DAILY_DIFFICULTY.contains(&puzzle.difficulty);
        let count = self.generated().filter(suits).count() as u64;
        let place = (day * DAILY_STRIDE).checked_rem(count)?;
        Some(self.generated().filter(suits).nth(place as usize)?.0)
    }

    /// What follows the puzzle with the key `after`; nothing if the series has no other.
    pub fn next(
        &self,
        series: Series,
        after: Option<u32>,
        progress: &Progress,
        now: Millis,
        random: u64,
    ) -> Option<Choice> {
        let theme = match series {
            Series::Missed => {
                let keys: Vec<u32> = progress.missed().iter().map(Puzzle::key).collect();
                return following(&keys, after).map(|at| Choice::Missed(keys[at]));
            }
            Series::Classics => {
                let keys: Vec<u32> = self.classics().map(|(_, puzzle)| puzzle.key()).collect();
                return following(&keys, after).map(|at| Choice::Number(self.generated + 1 + at));
            }
            Series::Rated => match progress.due(now).filter(|&key| Some(key) != after) {
                Some(key) => return Some(Choice::Missed(key)),
                None => None,
            },
            Series::Theme(theme) => Some(theme),
        };
        let aim =
            (u64::from(progress.rating().points) + random % (2 * SPREAD)).saturating_sub(SPREAD);
        let cost = |(_, puzzle): &(usize, &Puzzle)| {
            let staleness =
                progress.grade(puzzle.key()).map_or(0, |it| 1 + u8::from(it == Grade::Solved));
            let distance =
                if staleness == 0 { aim.abs_diff(puzzle.difficulty.into()) / 20 } else { 0 };
            (staleness, distance, puzzle.key().wrapping_mul(random as u32 | 1))
        };
        let suits = |(_, puzzle): &(usize, &Puzzle)| {
            Some(puzzle.key()) != after && theme.is_none_or(|theme| theme.is_in(&puzzle.solution))
        };
        self.generated().filter(suits).min_by_key(cost).map(|(number, _)| Choice::Number(number))
    }
}

/// The place of the key after that one, going round; the first, if that one is not there.
fn following(keys: &[u32], after: Option<u32>) -> Option<usize> {
    let start = keys.iter().position(|&key| Some(key) == after).map_or(0, |at| at + 1);
    start.checked_rem(keys.len()).filter(|&at| Some(keys[at]) != after)
}
