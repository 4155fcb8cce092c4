//! The halls together with the store, and the offer that a tab keeps across a reload.

use chuhe_game::Millis;
use chuhe_hall::{AbsentGame, Hall, HallCommand, HallId, HallNotes, OfferTerms, Wish};
use chuhe_remote::{RemoteEvent, Seed};

use crate::formats::SavedRemote;
use crate::store::{Backend, Document, Store};

/// One tab's halls.
pub struct StoredHall {
    /// The halls. What changes in them is stored by the next tick.
    pub hall: Hall,
    /// The document's id, and its text as this tab last read or wrote it.
    seen: (String, Option<String>),
}

fn read(store: &Store) -> (HallNotes, (String, Option<String>)) {
    let (id, notes) = store.single();
    let text = store.text(HallNotes::KIND, &id);
    (notes.unwrap_or_default(), (id, text))
}

impl StoredHall {
    /// Reads the profile's notes. `entropy` must be new, and such that nobody can guess it.
    pub fn open(store: &Store, entropy: Seed) -> StoredHall {
        let (notes, seen) = read(store);
        StoredHall { hall: Hall::new(notes, entropy), seen }
    }

    /// Takes in what another tab or a backup has stored, and gives whether there was any.
    pub fn follow_store(&mut self, store: &Store) -> bool {
        let has_changed = store.text(HallNotes::KIND, &self.seen.0) != self.seen.1;
        if has_changed {
            let notes;
            (notes, self.seen) = read(store);
            self.hall.follow_notes(notes);
        }
        has_changed
    }

    /// Applies an event, stores what has changed, and gives the commands.
    pub fn update(&mut self, event: RemoteEvent, store: &Store, now: Millis) -> Vec<HallCommand> {
        let commands = self.hall.update(event, now);
        if commands.contains(&HallCommand::Save) {
            // Another tab's change that has not been heard of yet must not be lost.
            if store.text(HallNotes::KIND, &self.seen.0) != self.seen.1 {
                let (theirs, seen) = read(store);
                self.hall.follow_notes(self.hall.notes().merged(&theirs));
                self.seen = seen;
            }
            let text = self.hall.notes().to_text();
            store.write_text(HallNotes::KIND, &self.seen.0, text.clone());
            self.seen.1 = Some(text);
        }
        commands
    }
}

/// What has become of the game of that id, which is not among the remote games in memory.
pub fn absent_game(store: &Store, id: &str) -> AbsentGame {
    match store.read::<SavedRemote>(id) {
        Some(Ok(saved)) if !saved.is_settled => AbsentGame::Unread,
        _ => AbsentGame::Over(store.read(id).and_then(Result::ok).map(Box::new)),
    }
}

fn offer_key(store: &Store) -> String {
    store.key("hall-offer", "1")
}

/// Whether the tab had an offer up when its page was last open.
pub fn has_kept_offer(tab: &dyn Backend, store: &Store) -> bool {
    tab.get(&offer_key(store)).is_some()
}

/// That offer.
pub fn kept_offer(tab: &dyn Backend, store: &Store) -> Option<Wish> {
    let text = tab.get(&offer_key(store))?;
    let [until, terms, hall] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
    let (until, terms) = (until.parse().ok()?, OfferTerms::read(terms)?);
    Some(Wish { hall: HallId::from_path(hall), terms, until })
}

/// Keeps an offer for the tab, or none. If the browser refuses, a reload only withdraws it.
pub fn keep_offer(tab: &dyn Backend, store: &Store, wish: Option<&Wish>) {
    match wish {
        Some(Wish { hall, terms, until }) => {
            tab.set(&offer_key(store), &format!("{until} {} {}", terms.write(), hall.path())).ok();
        }
        None => tab.remove(&offer_key(store)),
    }
}
