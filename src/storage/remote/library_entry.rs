//! What a remote game leaves in the library.

use chuhe_game::Match;
use chuhe_remote::RemoteGame;

use crate::formats::SavedRemote;
use crate::store::{Document, Store};

/// A guest who loses the seat keeps the game if it had more plies than this.
const OPENING_PLIES: usize = 2;

/// Follows a change in a game, which was stored as `before`.
pub(super) fn update(store: &Store, game: &RemoteGame, before: Option<SavedRemote>) {
    let id = game.id();
    match (game.side(), game.outcome()) {
        (Some(_), Some(_)) => store.write(id, &game.to_kept_match()),
        // A flag or a claim may have yielded to a move that was in time.
        (Some(_), None) if store.has::<Match>(id) => store.remove(Match::KIND, id),
        (Some(_), None) => {}
        (None, _) => {
            if let Some(played) =
                before.and_then(|before| Some(before.restore().ok()?.to_kept_match()))
                && played.own_side().is_some()
                && played.head_start().len() + played.game().plies().len() > OPENING_PLIES
            {
                store.write(id, &played);
            }
        }
    }
}
