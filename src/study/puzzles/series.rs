//! Which puzzle comes next.

use chuhe_game::Millis;

use super::{LearningProgress, Puzzle, PuzzleEntry, PuzzleSet};
use crate::exercise::{Grade, Theme};

/// The next puzzle is the nearest to a rating within this of the player's.
const SPREAD: u64 = 100;

/// What the player is working through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSeries {
    /// Puzzles near the player's rating, with a missed one now and then.
    Rated,
    /// The same within one theme.
    Theme(Theme),
    /// The compositions, in order.
    Classics,
    /// Those that were missed.
    Missed,
}

impl PuzzleSeries {
    /// Its name in an address.
    pub fn name(self) -> &'static str {
        match self {
            PuzzleSeries::Rated => "rated",
            PuzzleSeries::Theme(theme) => theme.into(),
            PuzzleSeries::Classics => "classics",
            PuzzleSeries::Missed => "missed",
        }
    }

    /// The series of that name.
    pub fn from_name(name: &str) -> Option<PuzzleSeries> {
        let plain = [PuzzleSeries::Rated, PuzzleSeries::Classics, PuzzleSeries::Missed];
        let plain = plain.into_iter().find(|series| series.name() == name);
        plain.or(name.parse().ok().map(PuzzleSeries::Theme))
    }
}

/// Where a puzzle is to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextPuzzle {
    /// In the set, under that number.
    Number(usize),
    /// Among the missed ones, under that key.
    Missed(u32),
}

/// The nearest come first, and those that are about as near are shuffled.
fn nearness(entry: &PuzzleEntry, difficulty: u64, random: u64) -> (u64, u32) {
    (difficulty.abs_diff(entry.difficulty.into()) / 20, entry.key.wrapping_mul(random as u32 | 1))
}

impl PuzzleSet {
    /// A generated puzzle that suits, as near to that difficulty as there is one, with its number.
    pub fn draw(
        &self,
        difficulty: u16,
        random: u64,
        suits: impl Fn(&PuzzleEntry) -> bool,
    ) -> Option<(usize, Puzzle)> {
        let suited = self.entries().filter(|entry| suits(entry));
        let entry = suited.min_by_key(|entry| nearness(entry, difficulty.into(), random))?;
        Some((entry.number, entry.puzzle()?))
    }

    /// What follows the puzzle with the key `after`; nothing if the series has no other.
    pub fn next(
        &self,
        series: PuzzleSeries,
        after: Option<u32>,
        progress: &LearningProgress,
        now: Millis,
        random: u64,
    ) -> Option<NextPuzzle> {
        let theme = match series {
            PuzzleSeries::Missed => {
                let keys: Vec<u32> = progress.missed().iter().map(Puzzle::key).collect();
                return following(&keys, after).map(|at| NextPuzzle::Missed(keys[at]));
            }
            PuzzleSeries::Classics => {
                let (numbers, keys): (Vec<_>, Vec<_>) =
                    self.classics().map(|(number, puzzle)| (number, puzzle.key())).unzip();
                return following(&keys, after).map(|at| NextPuzzle::Number(numbers[at]));
            }
            PuzzleSeries::Rated => match progress.due(now).filter(|&key| Some(key) != after) {
                Some(key) => return Some(NextPuzzle::Missed(key)),
                None => None,
            },
            PuzzleSeries::Theme(theme) => Some(theme),
        };
        let aim =
            (u64::from(progress.rating().points) + random % (2 * SPREAD)).saturating_sub(SPREAD);
        let last_tries = progress.last_tries();
        let cost = |entry: &&PuzzleEntry| {
            let (distance, shuffled) = nearness(entry, aim, random);
            match last_tries.get(&entry.key).map(|it| it.grade) {
                None => (0, distance, shuffled),
                Some(grade) => (1 + u8::from(grade == Grade::Solved), 0, shuffled),
            }
        };
        let suits = |entry: &&PuzzleEntry| {
            Some(entry.key) != after && theme.is_none_or(|theme| entry.has(theme))
        };
        self.entries().filter(suits).min_by_key(cost).map(|entry| NextPuzzle::Number(entry.number))
    }
}

/// The place of the key after that one, going round; the first, if that one is not there.
fn following(keys: &[u32], after: Option<u32>) -> Option<usize> {
    let start = keys.iter().position(|&key| Some(key) == after).map_or(0, |at| at + 1);
    start.checked_rem(keys.len()).filter(|&at| Some(keys[at]) != after)
}
