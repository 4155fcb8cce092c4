//! What a profile has done in puzzles and lessons.
//!
//! It only ever grows, and the rating is worked out from it. So two copies unite without loss.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use super::Puzzle;
use crate::Millis;
use crate::named::named_enum;
use crate::store::{Document, Store};

const NEWCOMER: GlickoRating = GlickoRating { rating: 900.0, deviation: 250.0 };
/// A difficulty is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
/// A rating is provisional until its deviation is this small, which takes about ten puzzles.
const SETTLED_DEVIATION: f64 = 110.0;
/// How much doubt each puzzle adds, which keeps the rating following a player who improves.
const DRIFT: GlickoConfig = GlickoConfig { c: 12.0 };
/// A missed puzzle rests for this many seconds before it turns up among the rated ones.
const REST: u64 = 3600;

named_enum! {
    /// How a puzzle went.
    Grade {
        /// With no slip and no hint.
        Solved = "solved",
        /// With a hint short of the move. The rating stays, and the puzzle comes back.
        Helped = "helped",
        /// A wrong move was played, or the right one shown.
        Missed = "missed",
    }
}

/// How well a player solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// On the scale of the puzzles' difficulties.
    pub points: u16,
    /// Whether it rests on so few puzzles that one more may move it far.
    pub is_provisional: bool,
}

/// Seconds since 1970, the puzzle's key, its difficulty if the try is rated or else 0, and the grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Try(u64, u32, u16, Grade);

/// A profile's puzzles and lessons. Each list is in order, and holds nothing twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    tries: Vec<Try>,
    /// Every puzzle that was ever missed, whole, since it may come from a game or a file.
    kept: Vec<String>,
    lessons: Vec<String>,
}

impl Document for Progress {
    const KIND: &'static str = "progress";
    const VERSION: u32 = 1;
}

fn add_text(texts: &mut Vec<String>, text: &str) {
    if let Err(at) = texts.binary_search_by(|other| other.as_str().cmp(text)) {
        texts.insert(at, text.into());
    }
}

impl Progress {
    /// What the profile has stored.
    pub fn of(store: &Store) -> Progress {
        store.single().1.unwrap_or_default()
    }

    fn add(&mut self, new: Try) {
        let order = |it: &Try| (it.0, it.1, it.2, it.3 as u8);
        if let Err(at) = self.tries.binary_search_by_key(&order(&new), order) {
            self.tries.insert(at, new);
        }
    }

    /// Everything that is in either copy.
    #[must_use]
    pub fn merged(&self, other: &Progress) -> Progress {
        let mut all = self.clone();
        other.tries.iter().for_each(|&new| all.add(new));
        other.kept.iter().for_each(|puzzle| add_text(&mut all.kept, puzzle));
        other.lessons.iter().for_each(|id| add_text(&mut all.lessons, id));
        all
    }

    /// Whether the next try at a puzzle can change the rating: only the first, at one with a difficulty.
    pub fn is_rated(&self, puzzle: &Puzzle) -> bool {
        puzzle.difficulty > 0 && self.grade(puzzle.key()).is_none()
    }

    /// Notes how a puzzle went.
    pub fn record(&mut self, puzzle: &Puzzle, grade: Grade, now: Millis) {
        let is_rated = grade != Grade::Helped && self.is_rated(puzzle);
        // The order must hold even if the clock has been set back.
        let second = self.tries.last().map_or(0, |last| last.0.saturating_add(1)).max(now / 1000);
        self.add(Try(second, puzzle.key(), if is_rated { puzzle.difficulty } else { 0 }, grade));
        if grade != Grade::Solved {
            add_text(&mut self.kept, &puzzle.to_string());
        }
    }

    /// Adds a position where the player went wrong to the missed puzzles, unless it is known.
    pub fn keep_mistake(&mut self, puzzle: &Puzzle, now: Millis) {
        if self.grade(puzzle.key()).is_none() {
            self.record(puzzle, Grade::Missed, now);
        }
    }

    fn last_try(&self, key: u32) -> Option<&Try> {
        self.tries.iter().rfind(|it| it.1 == key)
    }

    /// How the puzzle with that key went the last time.
    pub fn grade(&self, key: u32) -> Option<Grade> {
        self.last_try(key).map(|it| it.3)
    }

    /// The player's Glicko rating, worked out from every rated try.
    pub fn rating(&self) -> Rating {
        let rated = self.tries.iter().filter(|it| it.2 > 0);
        let player = rated.fold(NEWCOMER, |player, &Try(_, _, difficulty, grade)| {
            let puzzle = GlickoRating { rating: difficulty.into(), deviation: PUZZLE_DEVIATION };
            let outcome = if grade == Grade::Solved { Outcomes::WIN } else { Outcomes::LOSS };
            glicko(&player, &puzzle, &outcome, &DRIFT).0
        });
        Rating {
            points: player.rating as u16,
            is_provisional: player.deviation > SETTLED_DEVIATION,
        }
    }

    /// The puzzles that have not been solved unaided since they were missed, the oldest first.
    pub fn missed(&self) -> Vec<Puzzle> {
        let mut missed: Vec<(u64, Puzzle)> = Vec::new();
        for puzzle in self.kept.iter().filter_map(|line| Puzzle::read(line)) {
            let last = self.last_try(puzzle.key()).filter(|last| last.3 != Grade::Solved);
            if let Some(&Try(second, ..)) = last
                && missed.iter().all(|(_, other)| other.key() != puzzle.key())
            {
                missed.insert(missed.partition_point(|other| other.0 <= second), (second, puzzle));
            }
        }
        missed.into_iter().map(|(_, puzzle)| puzzle).collect()
    }

    /// A missed puzzle whose turn it is: one that has rested, after two rated ones.
    pub(super) fn due(&self, now: Millis) -> Option<u32> {
        let key = self.missed().first()?.key();
        let has_rested = self.last_try(key)?.0.saturating_add(REST) <= now / 1000;
        (has_rested && self.tries.iter().rev().take(2).all(|it| it.2 > 0)).then_some(key)
    }

    /// Notes that a lesson was played to its end.
    pub fn finish_lesson(&mut self, id: &str) {
        add_text(&mut self.lessons, id);
    }

    /// Whether it has been.
    pub fn has_finished(&self, id: &str) -> bool {
        self.lessons.iter().any(|done| done == id)
    }
}
