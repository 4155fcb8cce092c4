//! Clears away the keys of games that are over.

use chuhe_game::{Match, Millis};
use chuhe_remote::RemoteGame;

use crate::current_game::current_id;
use crate::formats::SavedRemote;
use crate::store::{Document, Store};

/// The keys of a finished game are kept this long, for a rematch or to publish it again.
const KEPT_FOR: Millis = 30 * 24 * 3_600_000;

/// Removes the keys of finished games that are old, or that the player has deleted from the library.
pub(super) fn remove_finished(store: &Store, now: Millis) {
    let current = current_id(store);
    for id in store.ids(SavedRemote::KIND) {
        let Some(Ok(saved)) = store.read::<SavedRemote>(&id) else { continue };
        // An old one goes even if it is not settled: a rematch that nobody answers would keep a
        // socket open for ever.
        let is_done = if now.saturating_sub(saved.notes.updated) > KEPT_FOR {
            // Only this document says that a result is disputed, so it stays with its game.
            let is_kept = |game: &RemoteGame| game.is_disputed() && store.has::<Match>(&id);
            saved.restore().is_ok_and(|game| game.is_over() && !is_kept(&game))
        } else {
            saved.is_settled && !store.has::<Match>(&id)
        };
        if is_done && current.as_ref() != Some(&id) {
            store.remove(SavedRemote::KIND, &id);
        }
    }
}
