//! Whether what was done in lessons, puzzles and sets of exercises is really stored.
//!
//! Progress that does not fit is held in memory, so that practice goes on, and is stored once there
//! is room. Until then nothing may show it as done.

use chuhe_game::Millis;
use chuhe_study::calendar::Calendar;
use chuhe_study::exercise::Grade;
use chuhe_study::puzzles::{LearningProgress, Puzzle};
use chuhe_study::sets::Homework;

use crate::experience::familiarity;
use crate::practice::{due, saved_practice};
use crate::store::{StorageError, Store};

/// The progress, stored or not. Until a puzzle is rated, it starts from a first visit's answer.
pub fn latest(store: &Store) -> LearningProgress {
    let mut progress: LearningProgress = store.single_or_default();
    progress.start_as(familiarity(store));
    progress
}

/// The progress that a reload would find.
pub fn saved(store: &Store) -> LearningProgress {
    latest(&store.saved())
}

/// Notes how a puzzle went.
pub fn record(store: &Store, puzzle: &Puzzle, grade: Grade, now: Millis) {
    store.change_single(|progress: &mut LearningProgress| {
        progress.start_as(familiarity(store));
        progress.record(puzzle, grade, now);
    });
}

/// Notes a miss that is to come back, and is not to change the rating.
pub fn keep_unrated(store: &Store, puzzle: &Puzzle, now: Millis) {
    store.change_single(|progress: &mut LearningProgress| progress.keep_unrated(puzzle, now));
}

/// Whether the puzzle is solved and not due again, so that the player is only trying moves in it.
pub fn is_replay(store: &Store, puzzle: &Puzzle, calendar: Calendar) -> bool {
    latest(store).has_solved(puzzle)
        && due(store, calendar).iter().all(|item| item.key() != Some(puzzle.key()))
}

/// Notes a hint at a puzzle whose try has not ended.
pub fn note_hint(store: &Store, puzzle: &Puzzle, now: Millis) {
    store.change_single(|progress: &mut LearningProgress| progress.note_hint(puzzle, now));
}

/// What keeps the latest progress from being stored, if anything does.
pub fn error(store: &Store) -> Option<StorageError> {
    store.error().filter(|_| {
        saved(store) != latest(store)
            || saved_practice(store) != store.single_or_default()
            || store.saved().single_or_default::<Homework>() != store.single_or_default()
    })
}
