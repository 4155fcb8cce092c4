//! What was played in the player's own games, for the explorer.

use chuhe_rules::{BySide, Variant};
use chuhe_study::openings::ExplorerCounts;

use crate::saved_game::SavedGame;
use crate::store::{Document, Store};

/// The moves of the finished games of xiangqi that the player had each side in. A game between two people at
/// this device is nobody's own.
pub fn own_moves(store: &Store) -> BySide<ExplorerCounts> {
    let mut counts = BySide::from_fn(|_| ExplorerCounts::default());
    for id in store.ids(SavedGame::KIND) {
        if let Some(Ok(saved)) = store.read::<SavedGame>(&id)
            && saved.variant() == Variant::Xiangqi
            && let Ok(played) = saved.replay()
            && let Some((side, result)) = played.own_side().zip(played.result())
        {
            counts[side].add(played.game().start(), played.game().moves(), result);
        }
    }
    counts
}
