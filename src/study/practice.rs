//! A profile's daily practice: on which days, what is to be repeated, the stages and the rush.

use std::collections::BTreeSet;

use crate::calendar::Calendar;
use crate::puzzles::{LearningProgress, Puzzle};
use crate::repetition::RecallLog;
use crate::rush::RushBook;
use crate::stages::StageStars;
use crate::trainer::TrainerChoices;

/// What a profile has practised, besides its [`LearningProgress`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// The days with any exercise, each by the calendar of where the player then was.
    pub days: BTreeSet<u64>,
    /// The day and the key of each puzzle that was played to its end on the latest such day,
    /// even after slips.
    pub finished: BTreeSet<(u64, u32)>,
    /// The answers to lessons' exercises and to openings. Those to puzzles are in the progress.
    pub recalls: RecallLog,
    /// What the trainer drills.
    pub trained: TrainerChoices,
    /// The stages.
    pub stars: StageStars,
    /// The timed runs.
    pub rush: RushBook,
}

impl Practice {
    /// Everything that is in either copy.
    #[must_use]
    pub fn merged(&self, other: &Practice) -> Practice {
        let mut finished = &self.finished | &other.finished;
        let latest = finished.last().map(|&(day, _)| day);
        finished.retain(|&(day, _)| Some(day) == latest);
        Practice {
            days: &self.days | &other.days,
            finished,
            recalls: self.recalls.merged(&other.recalls),
            trained: self.trained.merged(&other.trained),
            stars: self.stars.merged(&other.stars),
            rush: self.rush.merged(&other.rush),
        }
    }

    /// How many things it knows to have been tried.
    pub fn tried(&self) -> usize {
        self.recalls.0.len() + self.stars.cleared() + self.rush.best
    }

    /// Notes that a puzzle was played to its end.
    pub fn finish(&mut self, puzzle: &Puzzle, calendar: Calendar) {
        self.finished.retain(|&(day, _)| day == calendar.today());
        self.finished.insert((calendar.today(), puzzle.key()));
    }

    /// Whether it has been today.
    pub fn has_finished_today(&self, puzzle: &Puzzle, calendar: Calendar) -> bool {
        self.finished.contains(&(calendar.today(), puzzle.key()))
    }

    /// Whether a day was before any that is noted here, as those of the first release are.
    pub fn began_after(&self, day: u64) -> bool {
        self.days.first().is_none_or(|&first| day < first)
    }

    /// The days of practice in a row. A run that reached yesterday stands until today is over.
    pub fn days_in_a_row(&self, progress: &LearningProgress, calendar: Calendar) -> usize {
        let earlier = progress.tries.iter().map(|it| calendar.day_of(it.second));
        let earlier: BTreeSet<_> = earlier.take_while(|&day| self.began_after(day)).collect();
        let has = |day: &u64| self.days.contains(day) || earlier.contains(day);
        let today = calendar.today();
        // After a flight west, the last day of practice may be tomorrow.
        let last = (today.saturating_sub(1)..=today + 1).rfind(has);
        last.map_or(0, |last| (0..=last).rev().take_while(has).count())
    }
}
