//! Remote games in the store. Tabs merge before they write, so a remote game never forks.

use super::channel::Channel;
use super::saved::SavedRemote;
use crate::Millis;
use crate::keeper::Current;
use crate::saved::SavedGame;
use crate::store::{Document, Store, Unreadable};

/// The keys of a finished game are kept this long, for a rematch or to publish it again.
const KEPT_FOR: Millis = 30 * 24 * 3_600_000;

pub fn read(id: &str, store: &Store) -> Result<Option<Channel>, Unreadable> {
    let Some(saved) = store.read::<SavedRemote>(id).transpose()? else { return Ok(None) };
    let game = Some(saved.game()?).filter(|game| game.id() == id).ok_or(Unreadable::Damaged)?;
    Ok(Some(Channel::new(game, store.text(SavedRemote::KIND, id))))
}

pub fn is_under_way(id: &str, store: &Store) -> bool {
    matches!(store.read::<SavedRemote>(id), Some(Ok(saved)) if !saved.settled)
}

/// Takes in what another tab has stored, and says whether there was anything.
pub fn catch_up(channel: &mut Channel, store: &Store) -> bool {
    let id = channel.game.id();
    if store.text(SavedRemote::KIND, &id) == channel.stored {
        return false;
    }
    let Ok(Some(mut theirs)) = read(&id, store) else { return false };
    theirs.game.merge_copy(&channel.game);
    (channel.game, channel.stored) = (theirs.game, theirs.stored);
    true
}

/// Stores a game, unless what is there now cannot be read. Once over, it is in the library too.
pub fn write(channel: &mut Channel, store: &Store) {
    let id = channel.game.id();
    catch_up(channel, store);
    let (game, before) = (&channel.game, store.read::<SavedRemote>(&id));
    let saved = SavedRemote::from(game);
    if before.as_ref().is_some_and(|before| before.as_ref().map_or(true, |before| *before == saved))
    {
        return;
    }
    store.write_urgently(&id, &saved);
    channel.stored = store.text(SavedRemote::KIND, &id);
    match (game.side(), game.outcome()) {
        (Some(_), Some(_)) => store.write(&id, &SavedGame::from(&game.table())),
        // A flag that fell here may have yielded to a move from the seat's other device.
        (Some(_), None) if store.text(SavedGame::KIND, &id).is_some() => {
            store.remove(SavedGame::KIND, &id)
        }
        (Some(_), None) => {}
        // A guest who loses the seat keeps the game as they played it.
        (None, _) => {
            let played = before.and_then(|before| before.ok()?.game().ok());
            if let Some(played) = played
                .filter(|played| played.side().is_some() && played.replay.story.plies.len() > 2)
            {
                store.write(&id, &SavedGame::from(&played.table()));
            }
        }
    }
}

/// Removes the keys of finished games that are old, or that the player has deleted from the library.
pub fn tidy(store: &Store, now: Millis) {
    let current = store.single::<Current>().1.unwrap_or_default().game;
    for id in store.ids(SavedRemote::KIND) {
        let Some(Ok(saved)) = store.read::<SavedRemote>(&id) else { continue };
        let is_old = now.saturating_sub(saved.notes.updated) > KEPT_FOR;
        let is_listed = store.text(SavedGame::KIND, &id).is_some();
        // A rematch that nobody answers would keep a socket open for ever.
        let is_done = if is_old {
            saved.game().is_ok_and(|game| game.outcome().is_some())
        } else {
            saved.settled && !is_listed
        };
        if is_done && id != current {
            store.remove(SavedRemote::KIND, &id);
        }
    }
}
