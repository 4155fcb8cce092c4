//! The puzzles that ship, and which of them comes next.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use chuhe_game::Millis;
use strum::VariantArray;

use super::{LearningProgress, Puzzle};
use crate::exercise::{Grade, Theme};

/// The next puzzle is the nearest to a rating within this of the player's.
const SPREAD: u64 = 100;
/// The puzzle of the day is one that most players can enjoy.
const DAILY_DIFFICULTY: RangeInclusive<u16> = 1100..=1700;
/// A large prime, so that the days go through all of those before any comes again.
const DAILY_STRIDE: u64 = 1_000_003;
/// The starter set has about so many puzzles, evenly spread from the easiest to the hardest.
const STARTER_SPREAD: usize = 150;
/// It also has at least so many of each theme.
const STARTER_OF_THEME: usize = 3;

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

/// How far a player is with a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThemeCount {
    /// The theme.
    pub theme: Theme,
    /// How many of its puzzles are solved.
    pub solved: usize,
    /// How many it has.
    pub all: usize,
}

/// The generated puzzles and then the compositions, numbered from 1; or only the starter set, which
/// is a few of the generated ones under the same numbers.
#[derive(Debug)]
pub struct PuzzleSet {
    /// In the order of their numbers.
    puzzles: Vec<(usize, Puzzle)>,
    /// How many of them are generated.
    generated: usize,
    is_whole: bool,
}

impl PuzzleSet {
    /// Reads the two files of the whole set, unless a line of them is damaged.
    pub fn read(generated: &str, classics: &str) -> Option<PuzzleSet> {
        let lines = generated.lines().chain(classics.lines());
        // A list that grew by doubling would leave three times its size behind in the page's memory.
        let mut puzzles = Vec::with_capacity(lines.clone().count());
        for (number, line) in (1..).zip(lines) {
            puzzles.push((number, Puzzle::read(line)?));
        }
        Some(PuzzleSet { puzzles, generated: generated.lines().count(), is_whole: true })
    }

    /// Reads what [`PuzzleSet::starter_file`] writes, unless a line of it is damaged.
    pub fn read_starter(file: &str) -> Option<PuzzleSet> {
        let read = |line: &str| {
            let (number, puzzle) = line.split_once('\t')?;
            Some((number.parse().ok()?, Puzzle::read(puzzle)?))
        };
        let puzzles: Vec<_> = file.lines().map(read).collect::<Option<_>>()?;
        Some(PuzzleSet { generated: puzzles.len(), puzzles, is_whole: false })
    }

    /// Chooses the starter set, and writes each of its puzzles after its number and a tab.
    pub fn starter_file(&self) -> String {
        let mut by_difficulty: Vec<_> = self.generated().collect();
        by_difficulty.sort_by_key(|(_, puzzle)| puzzle.difficulty);
        let stride = (by_difficulty.len() / STARTER_SPREAD).max(1);
        let mut chosen: BTreeMap<_, _> = by_difficulty.iter().copied().step_by(stride).collect();
        for theme in Theme::VARIANTS {
            let suits = by_difficulty.iter().filter(|(_, puzzle)| theme.is_in(&puzzle.solution));
            chosen.extend(suits.copied().take(STARTER_OF_THEME));
        }
        chosen.iter().map(|(number, puzzle)| format!("{number}\t{puzzle}\n")).collect()
    }

    /// Whether it has every puzzle, and not only the starter set.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The puzzle of that number.
    pub fn get(&self, number: usize) -> Option<&Puzzle> {
        let place = self.puzzles.binary_search_by_key(&number, |(number, _)| *number).ok()?;
        Some(&self.puzzles[place].1)
    }

    /// The generated puzzles, with their numbers.
    pub fn generated(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.puzzles[..self.generated].iter().map(|(number, puzzle)| (*number, puzzle))
    }

    /// The compositions, with their numbers.
    pub fn classics(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.puzzles[self.generated..].iter().map(|(number, puzzle)| (*number, puzzle))
    }

    /// The counts of every theme that has a puzzle, in the themes' order.
    pub fn theme_counts(&self, progress: &LearningProgress) -> Vec<ThemeCount> {
        let none = |&theme| ThemeCount { theme, solved: 0, all: 0 };
        let mut counts: Vec<_> = Theme::VARIANTS.iter().map(none).collect();
        for (_, puzzle) in self.generated() {
            let is_solved = progress.has_solved(puzzle);
            for theme in Theme::of(&puzzle.solution) {
                counts[theme as usize].solved += usize::from(is_solved);
                counts[theme as usize].all += 1;
            }
        }
        counts.retain(|count| count.all > 0);
        counts
    }

    /// The number of the puzzle for a day, counted from 1970. It is the same for everybody,
    /// so the starter set has none.
    pub fn daily(&self, day: u64) -> Option<usize> {
        let suits = |(_, puzzle): &(usize, &Puzzle)| DAILY_DIFFICULTY.contains(&puzzle.difficulty);
        let count = self.generated().filter(suits).count() as u64;
        let place = (day * DAILY_STRIDE).checked_rem(count).filter(|_| self.is_whole)?;
        Some(self.generated().filter(suits).nth(place as usize)?.0)
    }

    /// A generated puzzle that suits, as near to that difficulty as there is one, with its number.
    pub fn draw(
        &self,
        difficulty: u16,
        random: u64,
        suits: impl Fn(&Puzzle) -> bool,
    ) -> Option<(usize, &Puzzle)> {
        self.generated().filter(|(_, puzzle)| suits(puzzle)).min_by_key(|(_, puzzle)| {
            let distance = difficulty.abs_diff(puzzle.difficulty) / 20;
            (distance, puzzle.key().wrapping_mul(random as u32 | 1))
        })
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
                let keys: Vec<u32> = self.classics().map(|(_, puzzle)| puzzle.key()).collect();
                return following(&keys, after)
                    .map(|at| NextPuzzle::Number(self.generated + 1 + at));
            }
            PuzzleSeries::Rated => match progress.due(now).filter(|&key| Some(key) != after) {
                Some(key) => return Some(NextPuzzle::Missed(key)),
                None => None,
            },
            PuzzleSeries::Theme(theme) => Some(theme),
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
        self.generated()
            .filter(suits)
            .min_by_key(cost)
            .map(|(number, _)| NextPuzzle::Number(number))
    }
}

/// The place of the key after that one, going round; the first, if that one is not there.
fn following(keys: &[u32], after: Option<u32>) -> Option<usize> {
    let start = keys.iter().position(|&key| Some(key) == after).map_or(0, |at| at + 1);
    start.checked_rem(keys.len()).filter(|&at| Some(keys[at]) != after)
}
