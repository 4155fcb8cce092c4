//! Whether what was done in lessons, puzzles and sets of exercises is really stored.
//!
//! Progress that does not fit is held in memory, so that practice goes on, and is stored once there
//! is room. Until then nothing may show it as done.

use chuhe_study::puzzles::LearningProgress;
use chuhe_study::sets::Homework;

use crate::store::{StorageError, Store};

/// The progress that a reload would find.
pub fn saved(store: &Store) -> LearningProgress {
    store.saved().single_or_default()
}

/// What keeps the latest progress from being stored, if anything does.
pub fn error(store: &Store) -> Option<StorageError> {
    store.error().filter(|_| {
        saved(store) != store.single_or_default()
            || store.saved().single_or_default::<Homework>() != store.single_or_default()
    })
}
