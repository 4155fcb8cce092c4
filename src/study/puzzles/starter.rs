//! The starter set, which is in the core, and the puzzle of the day, which is one of it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::{PuzzleEntry, PuzzleSet};
use crate::exercise::Theme;

/// The starter set has up to so many puzzles of each hundred points of difficulty.
const OF_EACH_HUNDRED: usize = 12;
/// It also has at least so many of each theme, and so many for the days.
const OF_EACH_THEME: usize = 3;
const DAILIES: usize = 366;
pub(crate) const DAILY_DIFFICULTY: RangeInclusive<u16> = 1000..=1500;
/// A large prime, so that the days go through all their puzzles before any comes again.
const DAILY_STRIDE: u64 = 1_000_003;

/// Most players can enjoy it: a short mate from a named game, with an idea that has a name.
fn suits_a_day(entry: &&PuzzleEntry) -> bool {
    DAILY_DIFFICULTY.contains(&entry.difficulty)
        && [Theme::Mate2, Theme::Mate3, Theme::Mate4].into_iter().any(|length| entry.has(length))
        && entry.themes().any(Theme::is_pattern)
        && entry.source().is_some()
}

impl PuzzleSet {
    /// Chooses the starter set from all the generated puzzles, and writes its file.
    pub fn starter_file<'a>(all: impl Iterator<Item = &'a PuzzleEntry>) -> String {
        let mut all: Vec<_> = all.collect();
        let mut chosen: Vec<_> = all.iter().copied().filter(suits_a_day).take(DAILIES).collect();
        chosen.extend(all.last());
        all.sort_by_key(|entry| entry.difficulty);
        for band in all.chunk_by(|one, other| one.difficulty / 100 == other.difficulty / 100) {
            chosen.extend(band.iter().step_by(band.len().div_ceil(OF_EACH_HUNDRED)));
        }
        for &theme in Theme::VARIANTS {
            chosen.extend(all.iter().filter(|entry| entry.has(theme)).take(OF_EACH_THEME));
        }
        let by_number: BTreeMap<_, _> = chosen.into_iter().map(|it| (it.number, it)).collect();
        by_number.values().map(|entry| format!("{entry}\n")).collect()
    }

    /// The number of the puzzle for a day, counted from 1970. It is the same for everybody.
    pub fn daily(&self, day: u64) -> Option<usize> {
        let dailies: Vec<_> = self.starter.iter().filter(suits_a_day).collect();
        Some(dailies[(day * DAILY_STRIDE).checked_rem(dailies.len() as u64)? as usize].number)
    }
}
