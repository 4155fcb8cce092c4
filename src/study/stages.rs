//! Stages (残局闯关): won positions in chapters, which are played out against the engine for stars.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::exercise::{Goal, Task};
use crate::puzzles::Puzzle;

/// How many stages ship, for a page that does not fetch them. A test holds it to the file.
pub const STAGE_COUNT: usize = 625;
/// One for the win, one if it is the shortest, and one if it had no help.
pub const MOST_STARS: u8 = 3;

/// One position to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// Its place in the list, from 1.
    pub number: usize,
    /// Its solution is the shortest mate against the best defence.
    pub puzzle: Puzzle,
}

impl Stage {
    /// Any win will do, and not only the solution's.
    pub fn task(&self) -> Task {
        Task { goal: Goal::Win, ..self.puzzle.task() }
    }

    /// The moves of the shortest win.
    pub fn par(&self) -> usize {
        self.puzzle.solution.plies().len().div_ceil(2)
    }
}

/// Stages with one theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageChapter {
    /// Its place in the list, from 1.
    pub number: usize,
    /// The name of its theme.
    pub theme: String,
    places: Range<usize>,
}

/// All the stages.
#[derive(Debug, Default)]
pub struct StageList {
    stages: Vec<Stage>,
    chapters: Vec<StageChapter>,
}

impl StageList {
    /// Reads a file of puzzles in which `# THEME` opens each chapter, unless it is damaged.
    pub fn read(file: &str) -> Option<StageList> {
        let mut list = StageList::default();
        for line in file.lines() {
            let count = list.stages.len();
            if let Some(theme) = line.strip_prefix("# ") {
                let (number, places) = (list.chapters.len() + 1, count..count);
                list.chapters.push(StageChapter { number, theme: theme.into(), places });
            } else {
                list.chapters.last_mut()?.places.end += 1;
                list.stages.push(Stage { number: count + 1, puzzle: Puzzle::read(line)? });
            }
        }
        (!list.stages.is_empty()).then_some(list)
    }

    /// The stage of that number.
    pub fn get(&self, number: usize) -> Option<&Stage> {
        self.stages.get(number.checked_sub(1)?)
    }

    /// The chapters, in order.
    pub fn chapters(&self) -> &[StageChapter] {
        &self.chapters
    }

    /// The stages of one.
    pub fn stages_of(&self, chapter: &StageChapter) -> &[Stage] {
        &self.stages[chapter.places.clone()]
    }

    /// The chapter that a stage of this list is in.
    pub fn chapter_of(&self, stage: &Stage) -> &StageChapter {
        &self.chapters[self.chapters.partition_point(|it| it.places.end < stage.number)]
    }

    /// The stage to go on with: that after the furthest one cleared, or else the first with the
    /// fewest stars. There is none once all have all their stars.
    pub fn current(&self, stars: &StageStars) -> Option<&Stage> {
        let furthest = self.stages.iter().rfind(|stage| stars.of(stage) > 0);
        let weakest = self.stages.iter().min_by_key(|stage| stars.of(stage));
        let next = furthest.and_then(|stage| self.get(stage.number + 1));
        next.or(weakest.filter(|stage| stars.of(stage) < MOST_STARS))
    }
}

/// How a stage was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageWin {
    /// Whether it took no more moves than the solution.
    pub is_shortest: bool,
    /// Whether it had no hint, and no move taken back.
    pub is_unaided: bool,
}

impl StageWin {
    /// What it earns.
    pub fn stars(self) -> u8 {
        1 + u8::from(self.is_shortest) + u8::from(self.is_unaided)
    }
}

/// A profile's stages, by their puzzles' keys, which outlast a new order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageStars {
    /// The most stars that each has been won with.
    pub best: BTreeMap<u32, u8>,
    /// Those with help since they were last won, which a restart or a reload does not undo.
    pub helped: BTreeSet<u32>,
}

impl StageStars {
    /// The better of the two copies, for each stage.
    #[must_use]
    pub fn merged(&self, other: &StageStars) -> StageStars {
        let mut all = StageStars { best: self.best.clone(), helped: &self.helped | &other.helped };
        other.best.iter().for_each(|(&key, &stars)| all.raise(key, stars));
        all
    }

    fn raise(&mut self, key: u32, stars: u8) {
        let best = self.best.entry(key).or_default();
        *best = stars.max(*best);
    }

    /// The stars of a stage; none until it is cleared.
    pub fn of(&self, stage: &Stage) -> u8 {
        self.best.get(&stage.puzzle.key()).copied().unwrap_or_default()
    }

    /// How many stages are cleared.
    pub fn cleared(&self) -> usize {
        self.best.len()
    }

    /// The stars of all.
    pub fn total(&self) -> usize {
        self.best.values().copied().map(usize::from).sum()
    }

    /// Notes a hint, or a move that was shown to be wrong.
    pub fn note_help(&mut self, stage: &Stage) {
        self.helped.insert(stage.puzzle.key());
    }

    /// Notes a win after so many plies. The next go at that stage starts clean.
    pub fn note_win(&mut self, stage: &Stage, plies: usize) -> StageWin {
        let key = stage.puzzle.key();
        let is_shortest = plies.div_ceil(2) <= stage.par();
        let win = StageWin { is_shortest, is_unaided: !self.helped.remove(&key) };
        self.raise(key, win.stars());
        win
    }
}
