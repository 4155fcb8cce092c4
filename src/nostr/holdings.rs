//! Which events one relay is known to hold.

use crate::event::EventAddress;
use crate::feed::Feed;
use crate::keys::Hash;

const MAX_HELD_EVENTS: usize = 512;

/// The one event that a relay keeps at an address.
pub struct HeldEvent {
    pub address: EventAddress,
    pub id: Hash,
    pub date: u64,
    pub digest: Hash,
    /// When the relay said that it took it, for as long as it has not shown it.
    pub promised: Option<u64>,
    /// The number of the last request that had been sent when it was last seen or promised.
    pub request: u32,
}

impl HeldEvent {
    pub fn is_of(&self, feed: &Feed) -> bool {
        feed.covers(self.address.kind, &self.address.tag)
    }
}

#[derive(Default)]
pub struct Holdings(Vec<HeldEvent>);

impl Holdings {
    /// The events of that feed, shown or promised.
    pub fn of<'a>(&'a self, feed: &'a Feed) -> impl Iterator<Item = &'a HeldEvent> {
        self.0.iter().filter(|held| held.is_of(feed))
    }

    /// Between equal dates the relay chooses, so only what it shows counts, not what it accepts.
    pub fn note(&mut self, new: HeldEvent) {
        let (has_room, is_shown) = (self.0.len() < MAX_HELD_EVENTS, new.promised.is_none());
        match self.0.iter_mut().find(|old| old.address == new.address) {
            Some(old) if new.date > old.date || (is_shown && new.date == old.date) => *old = new,
            None if has_room || !is_shown => self.0.push(new),
            _ => {}
        }
    }

    /// The relay has shown the event of that id. Gives whether it was only promised until now.
    pub fn note_shown(&mut self, id: &Hash, request: u32) -> bool {
        self.0.iter_mut().find(|held| held.id == *id).is_some_and(|held| {
            held.request = request;
            held.promised.take().is_some()
        })
    }

    /// Forgets the events that were asked for and did not come. Gives whether one was promised.
    pub fn forget(&mut self, is_missing: impl Fn(&HeldEvent) -> bool) -> bool {
        let missing: Vec<_> = self.0.extract_if(.., |held| is_missing(held)).collect();
        missing.iter().any(|held| held.promised.is_some())
    }
}
