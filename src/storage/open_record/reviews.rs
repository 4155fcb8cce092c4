//! Storing a finished review with its game, and its mistakes among the missed puzzles.

use chuhe_game::Millis;
use chuhe_study::puzzles::LearningProgress;
use chuhe_study::review::Review;

use crate::formats::SavedReview;
use crate::progress;
use crate::saved_game::SavedGame;
use crate::store::{StorageError, Store};

/// The review that is stored with the game or the record of that id.
pub fn stored_review(store: &Store, id: &str) -> Option<Review> {
    store.read(id)?.ok()
}

/// Stores a finished review with the game or the record of that id. The worst mistakes that were
/// made on this device join the missed puzzles.
pub fn store_review(
    store: &Store,
    id: &str,
    review: &Review,
    now: Millis,
) -> Result<(), StorageError> {
    // A review can be made again, so it never takes the last room, nor an unreadable one's place.
    if !matches!(store.read::<SavedReview>(id), Some(Err(_))) {
        store.write_if_room(id, review)?;
    }
    let Some(Ok(played)) = store.read::<SavedGame>(id) else { return Ok(()) };
    for puzzle in review.worst_mistakes(|slip| played.is_own(slip)) {
        store.change_single(|progress: &mut LearningProgress| progress.keep_mistake(&puzzle, now));
    }
    progress::error(store).map_or(Ok(()), Err)
}
