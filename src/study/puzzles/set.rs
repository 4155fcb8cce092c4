//! The puzzles that ship: the starter set of the core, and the files of the pack as they come.

use std::ops::Range;
use std::sync::OnceLock;

use strum::VariantArray;

use super::{LearningProgress, Puzzle, PuzzleEntry};
use crate::exercise::Theme;

/// The compositions are numbered from here, between the first generated puzzles and the later ones.
pub const FIRST_CLASSIC: usize = 2051;
const CLASSICS: Range<usize> = FIRST_CLASSIC..FIRST_CLASSIC + 119;
const CLASSICS_FILE: &str = "classics.txt";
/// How many numbers each of the pack's other files covers.
const PART_NUMBERS: usize = 1000;
/// A part with puzzles of every kind and difficulty, which the earliest parts lack.
const VARIED_PART: usize = 3;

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

/// The puzzles at hand. It begins as the starter set, and grows with each file that is added.
#[derive(Debug)]
pub struct PuzzleSet {
    /// These, and each part, are in the order of their numbers.
    pub(super) starter: Vec<PuzzleEntry>,
    parts: Vec<OnceLock<Vec<PuzzleEntry>>>,
    classics: OnceLock<Vec<Puzzle>>,
}

fn read_entries(file: &str) -> Option<Vec<PuzzleEntry>> {
    file.lines().map(PuzzleEntry::read).collect()
}

impl PuzzleSet {
    /// Reads the starter set, which ends with the last puzzle of all, unless a line is damaged.
    pub fn read_starter(file: &str) -> Option<PuzzleSet> {
        let starter = read_entries(file)?;
        let parts = (0..=starter.last()?.number / PART_NUMBERS).map(|_| OnceLock::new()).collect();
        Some(PuzzleSet { starter, parts, classics: OnceLock::new() })
    }

    /// The name of the pack's file for the generated puzzle of that number.
    pub fn file_of(number: usize) -> String {
        format!("generated{:02}.txt", number / PART_NUMBERS)
    }

    /// Takes in a file of the pack, unless it is damaged or unknown.
    pub fn add(&self, name: &str, file: &str) -> Option<()> {
        if name == CLASSICS_FILE {
            self.classics.set(file.lines().map(Puzzle::read).collect::<Option<_>>()?).ok();
        } else {
            let part = (0..self.parts.len()).find(|it| Self::file_of(it * PART_NUMBERS) == name)?;
            self.parts[part].set(read_entries(file)?).ok();
        }
        Some(())
    }

    /// The pack's files that are still to be added. The first is the one that is best to begin with.
    pub fn missing_files(&self) -> Vec<String> {
        let parts = (VARIED_PART..self.parts.len()).chain(0..VARIED_PART.min(self.parts.len()));
        let parts = parts.filter(|&part| self.parts[part].get().is_none());
        let classics = self.classics.get().is_none().then(|| CLASSICS_FILE.into());
        parts.map(|part| Self::file_of(part * PART_NUMBERS)).chain(classics).collect()
    }

    /// The missing file that `#/puzzles/PATH` would best wait for, if there is one.
    pub fn awaited_file(&self, path: &str) -> Option<String> {
        let missing = self.missing_files();
        let has_no_part = self.parts.iter().all(|part| part.get().is_none());
        let file = match path.parse::<usize>() {
            Ok(number) if self.entry(number).is_some() => return None,
            Ok(number) if CLASSICS.contains(&number) => CLASSICS_FILE.into(),
            Ok(number) => Self::file_of(number),
            Err(_) if path == "classics" => CLASSICS_FILE.into(),
            // Or else every visit would begin with one of the starter set.
            Err(_) if path.is_empty() && has_no_part => missing.first()?.clone(),
            Err(_) => return None,
        };
        missing.contains(&file).then_some(file)
    }

    /// Whether it has every puzzle.
    pub fn is_whole(&self) -> bool {
        self.missing_files().is_empty()
    }

    /// Whether it has the compositions.
    pub fn has_classics(&self) -> bool {
        self.classics.get().is_some()
    }

    /// The generated puzzles at hand.
    pub fn entries(&self) -> impl Iterator<Item = &PuzzleEntry> {
        let stands_in = |it: &&PuzzleEntry| self.parts[it.number / PART_NUMBERS].get().is_none();
        let added = self.parts.iter().filter_map(OnceLock::get).flatten();
        added.chain(self.starter.iter().filter(stands_in))
    }

    /// The generated puzzle of that number.
    pub fn entry(&self, number: usize) -> Option<&PuzzleEntry> {
        let entries = self.parts.get(number / PART_NUMBERS)?.get().unwrap_or(&self.starter);
        Some(&entries[entries.binary_search_by_key(&number, |entry| entry.number).ok()?])
    }

    /// The puzzle or the composition of that number.
    pub fn get(&self, number: usize) -> Option<Puzzle> {
        match self.entry(number) {
            Some(entry) => entry.puzzle(),
            None => self.classics.get()?.get(number.checked_sub(FIRST_CLASSIC)?).cloned(),
        }
    }

    /// The generated puzzles, with their numbers. To go through them all replays every solution.
    pub fn generated(&self) -> impl Iterator<Item = (usize, Puzzle)> {
        self.entries().filter_map(|entry| Some((entry.number, entry.puzzle()?)))
    }

    /// The compositions, with their numbers.
    pub fn classics(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        (FIRST_CLASSIC..).zip(self.classics.get().into_iter().flatten())
    }

    /// Every puzzle and composition, with its number.
    pub fn all(&self) -> impl Iterator<Item = (usize, Puzzle)> {
        self.generated().chain(self.classics().map(|(number, puzzle)| (number, puzzle.clone())))
    }

    /// The counts of every theme that has a puzzle, in the themes' order.
    pub fn theme_counts(&self, progress: &LearningProgress) -> Vec<ThemeCount> {
        let none = |&theme| ThemeCount { theme, solved: 0, all: 0 };
        let mut counts: Vec<_> = Theme::VARIANTS.iter().map(none).collect();
        let solved = progress.solved_keys();
        for entry in self.entries() {
            let is_solved = solved.contains(&entry.key);
            for theme in entry.themes() {
                counts[theme as usize].solved += usize::from(is_solved);
                counts[theme as usize].all += 1;
            }
        }
        counts.retain(|count| count.all > 0);
        counts
    }
}
