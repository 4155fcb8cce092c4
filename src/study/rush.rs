//! Rush: ever harder puzzles, for three minutes or until the third miss.
//!
//! A run holds its puzzles and the time at which it ends. Nothing counts ticks, so neither a reload
//! nor a hidden tab gains or loses time, and a run that has begun needs no download.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chuhe_game::Millis;

use crate::exercise::{Goal, Task, Theme};
use crate::puzzles::{Puzzle, PuzzleEntry, PuzzleSet};

/// How long a run lasts.
pub const RUSH_TIME: Millis = 3 * 60 * 1000;
/// A run ends at so many misses.
pub const RUSH_MISSES: usize = 3;
/// More than anybody can tap out in the time.
const PUZZLES: usize = 80;
/// The difficulty of the first puzzle, and how much harder each is than the last.
const EASIEST: u16 = 500;
const CLIMB: usize = 30;
/// Each may be this much harder again, so that runs differ even in a small set.
const LEEWAY: u64 = 100;
/// Only mates are set, whose aim is plain at a glance. A longer one would take too long to play.
const MATES: [Theme; 5] = [Theme::Mate1, Theme::Mate2, Theme::Mate3, Theme::Mate4, Theme::Mate5];
/// The place from which each may be set. Against the clock, even an easy long mate is dear.
const LONGER_FROM: [usize; 5] = [0, 4, 11, 18, 26];

/// What a run sets in a puzzle. The rules alone judge it, so the clock never waits for the engine.
pub fn rush_task(puzzle: &Puzzle) -> Task {
    Task { goal: Goal::MateInTime, ..puzzle.task() }
}

/// One run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RushRun {
    /// The lines of its puzzles, the easiest first.
    pub puzzles: Vec<String>,
    /// Whether each one so far was solved.
    pub answers: Vec<bool>,
    /// When its first move was made, and when its time ends.
    pub span: Option<(Millis, Millis)>,
    /// The personal best before it.
    pub to_beat: usize,
}

impl RushRun {
    /// A run from that set, with nothing that the last one showed. Its clock waits for the first move.
    pub fn new(set: &PuzzleSet, random: u64, book: &RushBook) -> RushRun {
        let shown = book.last.iter().flat_map(|run| run.puzzles.iter().take(run.answers.len() + 1));
        let shown: Vec<u32> = shown.filter_map(|line| Some(Puzzle::read(line)?.key())).collect();
        let mut drawn = BTreeMap::new();
        for (place, aim) in (EASIEST..).step_by(CLIMB).take(PUZZLES).enumerate() {
            let mates = &MATES[..LONGER_FROM.partition_point(|&first| first <= place)];
            let suits = |entry: &PuzzleEntry| {
                mates.iter().any(|&mate| entry.has(mate))
                    && !drawn.contains_key(&entry.number)
                    && !shown.contains(&entry.key)
            };
            let random = random.rotate_left(aim.into());
            let found = set.draw(aim + (random % LEEWAY) as u16, random, suits);
            drawn.extend(found);
        }
        let mut drawn: Vec<_> = drawn.into_values().collect();
        drawn.sort_by_key(|it| it.difficulty);
        let puzzles = drawn.iter().map(ToString::to_string).collect();
        RushRun { puzzles, answers: Vec::new(), span: None, to_beat: book.best }
    }

    /// The puzzle at that place, from 0.
    pub fn puzzle(&self, place: usize) -> Option<Puzzle> {
        Puzzle::read(self.puzzles.get(place)?)
    }

    /// Starts the clock, unless it has been.
    pub fn start(&mut self, now: Millis) {
        self.span.get_or_insert((now, now + RUSH_TIME));
    }

    /// Ends it early.
    pub fn stop(&mut self, now: Millis) {
        self.span = self.span.map(|(start, end)| (start, end.min(now)));
    }

    /// The time that is left. A clock that is set back to before the start leaves none.
    pub fn time_left(&self, now: Millis) -> Millis {
        match self.span {
            None => RUSH_TIME,
            Some((start, _)) if now < start => 0,
            Some((_, end)) => end.saturating_sub(now),
        }
    }

    /// Whether it has ended, by any cause.
    pub fn is_over(&self, now: Millis) -> bool {
        self.time_left(now) == 0
            || self.missed().count() >= RUSH_MISSES
            || self.answers.len() >= self.puzzles.len()
    }

    /// Notes how the puzzle at that place went, and gives whether that counted.
    pub fn answer(&mut self, place: usize, is_solved: bool, now: Millis) -> bool {
        self.start(now);
        let counts = place == self.answers.len() && !self.is_over(now);
        self.answers.extend(counts.then_some(is_solved));
        counts
    }

    /// How many are solved.
    pub fn score(&self) -> usize {
        self.answers.len() - self.missed().count()
    }

    /// The places of those that were missed.
    pub fn missed(&self) -> impl Iterator<Item = usize> {
        (0..self.answers.len()).filter(|&place| !self.answers[place])
    }
}

/// A profile's runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RushBook {
    /// The highest score.
    pub best: usize,
    /// The run that began last.
    pub last: Option<RushRun>,
}

impl RushBook {
    /// The higher best, and the later run.
    #[must_use]
    pub fn merged(&self, other: &RushBook) -> RushBook {
        let lateness = |run: &&RushRun| {
            run.span.map(|(start, end)| (start, run.answers.len(), Reverse(end), run.score()))
        };
        let last = other.last.iter().chain(&self.last).max_by_key(lateness).cloned();
        RushBook { best: self.best.max(other.best), last }
    }

    /// Notes a run as it stands, so that one which is walked away from counts too.
    pub fn note(&mut self, run: &RushRun) {
        *self = RushBook { best: self.best.max(run.score()), last: Some(run.clone()) };
    }

    /// The run that is still going, if one is.
    pub fn running(&self, now: Millis) -> Option<&RushRun> {
        self.last.as_ref().filter(|run| !run.is_over(now))
    }
}
