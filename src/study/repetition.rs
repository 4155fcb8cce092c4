//! Spaced repetition: when to ask something again.
//!
//! Only the answers are stored, and the schedule is worked out from them. So the answers given on
//! two devices unite, and the gaps can be changed without touching what players have stored.

use std::collections::{BTreeMap, BTreeSet};

use crate::calendar::Calendar;

/// The days until something is asked again, after each right answer in a row. The last repeats.
const GAPS: [u64; 6] = [1, 3, 7, 21, 60, 180];
/// So many right answers, each after its gap, show that something has stuck.
const LEARNED: usize = 4;

/// One answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recall {
    /// Seconds since 1970.
    pub second: u64,
    /// Whether it was right, with no help.
    pub is_right: bool,
}

/// How well something is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// The right answers that have counted since the last miss.
    pub step: usize,
    /// The day from which it is to be asked again.
    pub due: u64,
}

impl Schedule {
    /// What those answers lead to, given the oldest first. A miss is due at once, and a right
    /// answer that comes before its day proves nothing.
    pub fn of(recalls: impl IntoIterator<Item = Recall>, calendar: Calendar) -> Schedule {
        recalls.into_iter().fold(Schedule::default(), |schedule, recall| {
            let (day, step) = (calendar.day_of(recall.second), schedule.step);
            match recall.is_right {
                false => Schedule::default(),
                true if day < schedule.due => schedule,
                true => Schedule { step: step + 1, due: day + GAPS[step.min(GAPS.len() - 1)] },
            }
        })
    }

    /// Whether its day has come.
    pub fn is_due(self, calendar: Calendar) -> bool {
        self.due <= calendar.today()
    }

    /// Whether it has stuck, so that one who only wants to mend a miss can stop asking.
    pub fn is_learned(self) -> bool {
        self.step >= LEARNED
    }
}

/// The answers to things that have no record of their own, by names such as `lesson/horse/2`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecallLog(pub BTreeMap<String, BTreeSet<Recall>>);

/// No schedule depends on what came before the last miss.
fn forget_before_last_miss(recalls: &mut BTreeSet<Recall>) {
    if let Some(&miss) = recalls.iter().rfind(|recall| !recall.is_right) {
        recalls.retain(|&recall| recall >= miss);
    }
}

impl RecallLog {
    /// The schedule of an item, if it has ever been answered.
    pub fn schedule(&self, item: &str, calendar: Calendar) -> Option<Schedule> {
        Some(Schedule::of(self.0.get(item)?.iter().copied(), calendar))
    }

    /// Notes an answer, unless it leaves the schedule as it is.
    pub fn note(&mut self, item: &str, is_right: bool, calendar: Calendar) {
        if is_right && self.schedule(item, calendar).is_some_and(|it| !it.is_due(calendar)) {
            return;
        }
        let recalls = self.0.entry(item.into()).or_default();
        // The order must hold even if the clock has been set back.
        let earliest = recalls.last().map_or(0, |last| last.second.saturating_add(1));
        recalls.insert(Recall { second: earliest.max(calendar.now / 1000), is_right });
        forget_before_last_miss(recalls);
    }

    /// The answers of both copies.
    #[must_use]
    pub fn merged(&self, other: &RecallLog) -> RecallLog {
        let mut all = self.clone();
        for (item, theirs) in &other.0 {
            let recalls = all.0.entry(item.clone()).or_default();
            recalls.extend(theirs);
            forget_before_last_miss(recalls);
        }
        all
    }
}
