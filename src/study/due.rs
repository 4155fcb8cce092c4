//! What was missed and is due again: the player's own mistakes, puzzles, and lessons' exercises.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use crate::calendar::Calendar;
use crate::exercise::Grade;
use crate::practice::Practice;
use crate::puzzles::{LearningProgress, Puzzle};
use crate::repetition::{Recall, RecallLog, Schedule};

/// No more things than this are asked again on one day, so that a day's work can be finished.
const DAILY_SHARE: usize = 12;

/// Something that can come back. They are asked in this type's order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DueItem {
    /// The position with that key, from one of the player's games.
    Mistake(u32),
    /// The puzzle with that key.
    Puzzle(u32),
    /// Of the lesson with that id, the step with that number.
    LessonStep(String, usize),
}

impl fmt::Display for DueItem {
    /// Its name in an address, and in a [`RecallLog`].
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            DueItem::Mistake(key) => write!(f, "mistake/{key}"),
            DueItem::Puzzle(key) => write!(f, "puzzle/{key}"),
            DueItem::LessonStep(id, number) => write!(f, "lesson/{id}/{number}"),
        }
    }
}

impl DueItem {
    /// Reads what [`fmt::Display`] writes.
    pub fn read(name: &str) -> Option<DueItem> {
        Some(match name.split('/').collect::<Vec<_>>()[..] {
            ["mistake", key] => DueItem::Mistake(key.parse().ok()?),
            ["puzzle", key] => DueItem::Puzzle(key.parse().ok()?),
            ["lesson", id, number] => DueItem::LessonStep(id.into(), number.parse().ok()?),
            _ => return None,
        })
    }

    fn of(puzzle: &Puzzle) -> DueItem {
        let is_own = puzzle.difficulty == 0 && puzzle.title.is_empty();
        if is_own { DueItem::Mistake(puzzle.key()) } else { DueItem::Puzzle(puzzle.key()) }
    }

    /// The key of its position, unless it is a lesson's.
    pub fn key(&self) -> Option<u32> {
        match *self {
            DueItem::Mistake(key) | DueItem::Puzzle(key) => Some(key),
            DueItem::LessonStep(..) => None,
        }
    }

    /// Its puzzle, due or not, if it is one that the player has ever missed.
    pub fn puzzle(&self, progress: &LearningProgress) -> Option<Puzzle> {
        progress.kept_puzzles().find(|puzzle| Some(puzzle.key()) == self.key())
    }

    /// Notes how a lesson's exercise went. One that was never missed need not come back.
    pub fn note(&self, grade: Grade, recalls: &mut RecallLog, calendar: Calendar) {
        let (name, is_right) = (self.to_string(), grade == Grade::Solved);
        if !is_right || recalls.0.contains_key(&name) {
            recalls.note(&name, is_right, calendar);
        }
    }
}

/// The answers to everything that was ever missed, the oldest first.
fn histories(
    progress: &LearningProgress,
    practice: &Practice,
    calendar: Calendar,
) -> Vec<(DueItem, Vec<Recall>)> {
    let mut puzzles: BTreeMap<u32, (DueItem, Vec<Recall>)> = progress
        .kept_puzzles()
        .map(|puzzle| (puzzle.key(), (DueItem::of(&puzzle), Vec::new())))
        .collect();
    for it in &progress.tries {
        if let Some((_, recalls)) = puzzles.get_mut(&it.key) {
            recalls.push(Recall { second: it.second, is_right: it.grade == Grade::Solved });
        }
    }
    // In the first release one right answer settled a miss, and those stay settled.
    let is_settled = |it: &Recall| it.is_right && practice.began_after(calendar.day_of(it.second));
    puzzles.retain(|_, (_, recalls)| !recalls.last().is_none_or(is_settled));
    let steps = practice.recalls.0.iter().filter_map(|(name, recalls)| {
        Some((DueItem::read(name)?, recalls.iter().copied().collect()))
    });
    puzzles.into_values().chain(steps).collect()
}

/// What is left of today's share, in the order in which it is asked. Of a backlog, the share has
/// what fell due last, so that the gaps of what the player is working on are kept.
pub fn due_items(
    progress: &LearningProgress,
    practice: &Practice,
    calendar: Calendar,
) -> Vec<DueItem> {
    let (mut room, mut items, mut waiting) = (DAILY_SHARE, Vec::new(), Vec::new());
    for (item, recalls) in histories(progress, practice, calendar) {
        let last_day = recalls.last().map_or(0, |last| calendar.day_of(last.second));
        let was_asked_today = recalls.len() > 1 && last_day == calendar.today();
        let schedule = Schedule::of(recalls, calendar);
        let is_due = schedule.is_due(calendar) && !schedule.is_learned();
        if was_asked_today {
            room = room.saturating_sub(1);
            items.extend(is_due.then_some(item));
        } else if is_due {
            waiting.push((Reverse(schedule.due.max(last_day)), item));
        }
    }
    waiting.sort_unstable();
    items.extend(waiting.into_iter().take(room).map(|(_, item)| item));
    items.sort_unstable();
    items
}
