//! Where one remote game is stored, and its entry in the library once it is over.

use chuhe_game::Match;
use chuhe_remote::RemoteGame;

use crate::formats::SavedRemote;
use crate::store::{Document, DocumentSlot, Store, Unreadable};

/// A guest who loses the seat keeps the game if it had more plies than this.
const OPENING_PLIES: usize = 2;

pub(super) struct RemoteSlot {
    slot: DocumentSlot<SavedRemote>,
    /// What this tab last read or wrote there.
    seen: Option<SavedRemote>,
    /// Whether this device had a seat in that.
    had_seat: bool,
}

impl RemoteSlot {
    pub fn new(id: &str) -> RemoteSlot {
        RemoteSlot { slot: DocumentSlot::new(id), seen: None, had_seat: false }
    }

    /// A game with its place, if there is one of that id.
    pub fn open(store: &Store, id: &str) -> Result<Option<(RemoteSlot, RemoteGame)>, Unreadable> {
        let Some((slot, saved)) = DocumentSlot::<SavedRemote>::open(store, id).transpose()? else {
            return Ok(None);
        };
        let game = saved.restore()?;
        if game.id() != id {
            return Err(Unreadable::Damaged);
        }
        Ok(Some((RemoteSlot { slot, seen: Some(saved), had_seat: game.side().is_some() }, game)))
    }

    pub fn has_changed(&self, store: &Store) -> bool {
        self.slot.has_changed(store)
    }

    /// Stores the game if it is another than what is there, in whichever version that is.
    pub fn write(&mut self, store: &Store, game: &RemoteGame) {
        let (id, saved) = (game.id(), game.snapshot());
        if self.seen.as_ref() == Some(&saved) && store.has::<SavedRemote>(id) {
            return;
        }
        self.slot.write_urgently(store, &saved);
        let before = self.seen.replace(saved);
        let had_seat = std::mem::replace(&mut self.had_seat, game.side().is_some());
        match (game.side(), game.outcome()) {
            (Some(_), Some(_)) => store.write(id, &game.to_match()),
            // A flag that fell here may have yielded to a move from the seat's other device.
            (Some(_), None) if store.has::<Match>(id) => store.remove(Match::KIND, id),
            (None, _) if had_seat => {
                if let Some(played) =
                    before.and_then(|before| Some(before.restore().ok()?.to_match()))
                    && played.head_start().len() + played.game().plies().len() > OPENING_PLIES
                {
                    store.write(id, &played);
                }
            }
            _ => {}
        }
    }
}
