//! The others' cards in one hall: which are fresh, and which still await a check of their signature.

use std::collections::{BTreeMap, VecDeque};

use chuhe_game::Millis;
use chuhe_nostr::{IncomingEvent, PublicKey};

use crate::card::{Card, CardWord};

/// An offer is written again this often.
pub const RENEWAL: Millis = 60_000;
/// A card lapses after this long. A hidden tab may be woken only once a minute, and so renew late.
pub const LIFETIME: Millis = 150_000;
/// Two cards of one author that come this far apart were not merely fetched from two relays.
const LEAST_RENEWAL: Millis = 20_000;
/// The most of each of the things that a roster keeps.
const CAPACITY: usize = 1_000;
/// A signature takes a phone some milliseconds, so only so many are checked in so long.
const CHECKS: usize = 8;
const CHECK_PERIOD: Millis = 200;

pub struct Sighting {
    pub card: Card,
    pub fresh_until: Millis,
    /// When its author was first seen offering, without a break since.
    pub since: Millis,
}

struct UncheckedCard {
    incoming: IncomingEvent,
    card: Card,
    fresh_until: Millis,
}

#[derive(Default)]
pub struct Roster {
    cards: BTreeMap<PublicKey, Sighting>,
    unchecked: VecDeque<UncheckedCard>,
    /// For authors whose dates are far from this device's: a card's date, and when it came.
    out_of_time: BTreeMap<PublicKey, (Millis, Millis)>,
    /// When the present period began, and how many signatures have been checked in it.
    checked: (Millis, usize),
}

impl Roster {
    pub fn card(&self, author: &PublicKey) -> Option<&Card> {
        self.cards.get(author).map(|seen| &seen.card)
    }

    /// In the order of their keys.
    pub fn fresh(&self, now: Millis) -> impl Iterator<Item = (&PublicKey, &Sighting)> {
        self.cards.iter().filter(move |(_, seen)| now < seen.fresh_until)
    }

    pub fn is_checking(&self) -> bool {
        !self.unchecked.is_empty()
    }

    /// Takes a card to be checked, unless it is stale. One that the player is waiting for is fresh
    /// whatever its date, since it names an offer that is, and goes first.
    pub fn admit(&mut self, incoming: IncomingEvent, card: Card, is_awaited: bool, now: Millis) {
        let author = incoming.address.author;
        if self.card(&author).is_some_and(|known| known.at >= card.at) {
            return;
        }
        let fresh_until =
            if is_awaited { Some(now + LIFETIME) } else { self.life(&incoming, card.at, now) };
        let Some(fresh_until) = fresh_until else { return };
        // Each relay has one place for each author, so a relay that forges crowds out only itself.
        let is_twin = |other: &UncheckedCard| {
            other.incoming.address.author == author && other.incoming.relay == incoming.relay
        };
        if self.unchecked.iter().any(|other| is_twin(other) && other.card.at > card.at) {
            return;
        }
        self.unchecked.retain(|other| !is_twin(other));
        let place = if is_awaited { 0 } else { self.unchecked.len() };
        self.unchecked.insert(place, UncheckedCard { incoming, card, fresh_until });
        self.unchecked.truncate(CAPACITY);
    }

    /// Until when a card of that date is fresh, if it is worth checking at all.
    fn life(&mut self, incoming: &IncomingEvent, at: Millis, now: Millis) -> Option<Millis> {
        let (author, whole) = (incoming.address.author, now + LIFETIME);
        if now.abs_diff(at) < LIFETIME {
            return Some(if incoming.is_live { whole } else { at.min(now) + LIFETIME });
        }
        if let Some(known) = self.cards.get(&author) {
            return Some(if incoming.is_live { whole } else { known.fresh_until });
        }
        // It is stale, or one of the two clocks is wrong. Only in the second case does a renewal come.
        if self.out_of_time.len() >= CAPACITY {
            self.out_of_time.pop_first();
        }
        let first = self.out_of_time.entry(author).or_insert((at, now));
        let (written, passed) =
            (at.checked_sub(first.0).filter(|&it| it > 0)?, now.abs_diff(first.1));
        if written > passed + LIFETIME || passed > written + LEAST_RENEWAL {
            // The two were not written as far apart as they came.
            *first = (at, now);
            return None;
        }
        (incoming.is_live && passed >= LEAST_RENEWAL).then_some(whole)
    }

    /// Checks as many signatures as there is time for, and forgets what lapsed long ago.
    pub fn check(&mut self, now: Millis) {
        if now.abs_diff(self.checked.0) >= CHECK_PERIOD {
            self.checked = (now, 0);
            self.cards.retain(|_, seen| now < seen.fresh_until + 2 * LIFETIME);
        }
        while self.checked.1 < CHECKS
            && let Some(UncheckedCard { incoming, card, fresh_until }) = self.unchecked.pop_front()
        {
            let author = incoming.address.author;
            let known = self.cards.get(&author);
            if known.is_some_and(|known| known.card.at >= card.at) {
                continue;
            }
            self.checked.1 += 1;
            if incoming.event.is_signed() {
                let offered =
                    known.filter(|known| matches!(known.card.says, CardWord::Offer { .. }));
                let since = offered.map_or(now, |known| known.since);
                self.cards.insert(author, Sighting { card, fresh_until, since });
            }
        }
        while self.cards.len() > CAPACITY
            && let Some((&oldest, _)) = self.cards.iter().min_by_key(|(_, seen)| seen.fresh_until)
        {
            self.cards.remove(&oldest);
        }
    }
}
