//! What a profile has done in puzzles and lessons.
//!
//! What is done only ever grows, and the rating is worked out from it. So two copies unite without loss.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chuhe_game::Millis;
use chuhe_game::familiarity::Familiarity;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use super::Puzzle;
use crate::exercise::Grade;

/// How far off a first rating may be. This sets the pace: the first puzzle moves it by about 50.
const FIRST_DEVIATION: f64 = 140.0;
/// A difficulty is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
/// A rating is provisional until its deviation is this small, which takes about ten puzzles.
const SETTLED_DEVIATION: f64 = 92.0;
/// How much doubt each puzzle adds, which keeps the rating following a player who improves.
const DRIFT: GlickoConfig = GlickoConfig { c: 12.0 };
/// A missed puzzle rests for this many seconds before it turns up among the rated ones.
const REST: u64 = 3600;

/// How well a player solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRating {
    /// On the scale of the puzzles' difficulties.
    pub points: u16,
    /// Whether it rests on so few puzzles that one more may move it far.
    pub is_provisional: bool,
}

/// One try at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleTry {
    /// Seconds since 1970.
    pub second: u64,
    /// The puzzle's [`Puzzle::key`].
    pub key: u32,
    /// The puzzle's difficulty if the try is rated, or else 0.
    pub difficulty: u16,
    /// How it went.
    pub grade: Grade,
}

/// A profile's puzzles and lessons.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LearningProgress {
    /// Every try, the oldest first.
    pub tries: BTreeSet<PuzzleTry>,
    /// The line of every puzzle that was ever missed, since it may come from a game or a file.
    pub kept: BTreeSet<String>,
    /// The second and the puzzle's key of each hint whose try has not ended.
    pub hints: BTreeSet<(u64, u32)>,
    /// The ids of the finished lessons.
    pub lessons: BTreeSet<String>,
    /// The solved steps of lessons, each as `ID/N`, counted from 1.
    pub steps: BTreeSet<String>,
    /// What the player had said of themselves before the first rated try.
    pub familiarity: Option<Familiarity>,
}

impl LearningProgress {
    /// Everything that is in either copy.
    #[must_use]
    pub fn merged(&self, other: &LearningProgress) -> LearningProgress {
        // The rating starts where it did in the copy that was rated first.
        let start = |it: &LearningProgress| {
            (it.rated().next().map_or(u64::MAX, |first| first.second), Reverse(it.familiarity))
        };
        LearningProgress {
            familiarity: start(self).min(start(other)).1.0,
            tries: &self.tries | &other.tries,
            kept: &self.kept | &other.kept,
            hints: &self.hints | &other.hints,
            lessons: &self.lessons | &other.lessons,
            steps: &self.steps | &other.steps,
        }
    }

    /// Whether the next try at a puzzle can change the rating: only the first, at one with a difficulty.
    pub fn is_rated(&self, puzzle: &Puzzle) -> bool {
        puzzle.difficulty > 0 && self.grade(puzzle.key()).is_none()
    }

    /// The order must hold even if the clock has been set back.
    fn next_second(&self, now: Millis) -> u64 {
        self.tries.last().map_or(0, |last| last.second.saturating_add(1)).max(now / 1000)
    }

    /// Notes a hint, so that it still counts if the puzzle is opened again before the try ends.
    pub fn note_hint(&mut self, puzzle: &Puzzle, now: Millis) {
        if !self.was_hinted(puzzle) {
            self.hints.insert((self.next_second(now), puzzle.key()));
        }
    }

    /// Whether a hint has been given since the last try at a puzzle.
    pub fn was_hinted(&self, puzzle: &Puzzle) -> bool {
        let tried = self.last_try(puzzle.key()).map(|it| it.second);
        self.hints.iter().any(|&(second, key)| key == puzzle.key() && Some(second) > tried)
    }

    /// Notes how a puzzle went.
    pub fn record(&mut self, puzzle: &Puzzle, grade: Grade, now: Millis) {
        self.add_try(puzzle, grade, grade != Grade::Helped && self.is_rated(puzzle), now);
    }

    /// Notes a miss in a stage or against the clock, which leaves the rating alone.
    pub fn keep_unrated(&mut self, puzzle: &Puzzle, now: Millis) {
        self.add_try(puzzle, Grade::Missed, false, now);
    }

    fn add_try(&mut self, puzzle: &Puzzle, grade: Grade, is_rated: bool, now: Millis) {
        let second = self.next_second(now);
        self.hints.retain(|&(_, key)| key != puzzle.key());
        let difficulty = if is_rated { puzzle.difficulty } else { 0 };
        self.tries.insert(PuzzleTry { second, key: puzzle.key(), difficulty, grade });
        if grade != Grade::Solved {
            self.kept.insert(puzzle.to_string());
        }
    }

    /// Adds a position where the player went wrong to the missed puzzles, unless it is known.
    pub fn keep_mistake(&mut self, puzzle: &Puzzle, now: Millis) {
        if self.grade(puzzle.key()).is_none() {
            self.record(puzzle, Grade::Missed, now);
        }
    }

    fn last_try(&self, key: u32) -> Option<&PuzzleTry> {
        self.tries.iter().rfind(|it| it.key == key)
    }

    /// How the puzzle with that key went the last time.
    pub fn grade(&self, key: u32) -> Option<Grade> {
        self.last_try(key).map(|it| it.grade)
    }

    /// The last try at every puzzle, by its key. Asking for each would go through all tries each time.
    pub(super) fn last_tries(&self) -> BTreeMap<u32, PuzzleTry> {
        self.tries.iter().map(|&it| (it.key, it)).collect()
    }

    /// Whether the last try at a puzzle solved it unaided.
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.grade(puzzle.key()) == Some(Grade::Solved)
    }

    /// The keys of all such puzzles.
    pub fn solved_keys(&self) -> BTreeSet<u32> {
        let last_tries = self.last_tries().into_values();
        last_tries.filter(|it| it.grade == Grade::Solved).map(|it| it.key).collect()
    }

    fn rated(&self) -> impl Iterator<Item = &PuzzleTry> {
        self.tries.iter().filter(|it| it.difficulty > 0)
    }

    /// Whether any try has counted for the rating.
    fn has_rating(&self) -> bool {
        self.rated().next().is_some()
    }

    /// Starts from what the player has said of themselves, unless they have earned a rating.
    pub fn start_as(&mut self, familiarity: Option<Familiarity>) {
        if !self.has_rating() {
            self.familiarity = self.familiarity.or(familiarity);
        }
    }

    /// The player's Glicko rating, worked out from every rated try.
    pub fn rating(&self) -> PuzzleRating {
        let start = self.familiarity.unwrap_or(Familiarity::KnowsRules).puzzle_rating();
        let start = GlickoRating { rating: start.into(), deviation: FIRST_DEVIATION };
        let player = self.rated().fold(start, |player, &PuzzleTry { difficulty, grade, .. }| {
            let puzzle = GlickoRating { rating: difficulty.into(), deviation: PUZZLE_DEVIATION };
            let outcome = if grade == Grade::Solved { Outcomes::WIN } else { Outcomes::LOSS };
            glicko(&player, &puzzle, &outcome, &DRIFT).0
        });
        PuzzleRating {
            points: player.rating as u16,
            is_provisional: player.deviation > SETTLED_DEVIATION,
        }
    }

    /// The puzzles that have not been solved unaided since they were missed, the oldest first.
    pub fn missed(&self) -> Vec<Puzzle> {
        let mut last_tries = self.last_tries();
        let with_last_try = |puzzle: Puzzle| {
            let last = last_tries.remove(&puzzle.key())?;
            (last.grade != Grade::Solved).then_some((last, puzzle))
        };
        let missed: BTreeMap<_, _> = self.kept_puzzles().filter_map(with_last_try).collect();
        missed.into_values().collect()
    }

    /// Every puzzle that was ever missed.
    pub(crate) fn kept_puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.kept.iter().filter_map(|line| Puzzle::read(line))
    }

    /// A missed puzzle whose turn it is: one that has rested, after two rated ones.
    pub(super) fn due(&self, now: Millis) -> Option<u32> {
        let follows_rated = self.tries.iter().rev().take(2).all(|it| it.difficulty > 0);
        let key = follows_rated.then(|| self.missed())?.first()?.key();
        (self.last_try(key)?.second.saturating_add(REST) <= now / 1000).then_some(key)
    }

    /// Notes that a lesson was played to its end.
    pub fn finish_lesson(&mut self, id: &str) {
        self.lessons.insert(id.into());
    }

    /// Whether it has been.
    pub fn has_finished(&self, id: &str) -> bool {
        self.lessons.contains(id)
    }

    /// Notes that a lesson's step of that index was solved.
    pub fn solve_step(&mut self, lesson: &str, step: usize) {
        self.steps.insert(format!("{lesson}/{}", step + 1));
    }

    /// Whether it has been. Earlier releases stored only that the whole lesson was.
    pub fn has_solved_step(&self, lesson: &str, step: usize) -> bool {
        self.has_finished(lesson) || self.steps.contains(&format!("{lesson}/{}", step + 1))
    }

    /// Whether any step of a lesson has been.
    pub fn has_begun(&self, lesson: &str) -> bool {
        let prefix = format!("{lesson}/");
        self.steps.range(prefix.clone()..).next().is_some_and(|step| step.starts_with(&prefix))
    }
}
