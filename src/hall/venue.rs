//! One hall that the device is connected to: what it hears there, and what it says.

use chuhe_game::Millis;
use chuhe_nostr::{Feed, IncomingEvent, PublicKey, RelayPool, hash};

use crate::card::{Card, CardWord};
use crate::names::HallName;
use crate::notes::HallId;
use crate::room::{Member, Room};
use crate::roster::{LIFETIME, RENEWAL, Roster};
use crate::wire::{self, HallKeys, HallTopic};

/// Relays may delete a card after this many seconds, which allows for a clock in the wrong zone.
const CARD_KEPT_FOR: u64 = 86_400;
/// A card of this player's that is dated no further ahead than this was written just now.
const TAB_LEAD: Millis = 5_000;

pub struct Venue {
    pub id: HallId,
    pub keys: HallKeys,
    pub cards: Feed,
    /// Only a room uses it.
    pub records: Feed,
    pub roster: Roster,
    /// This tab's last card, unless another tab has written since.
    card: Option<Card>,
    /// The date of the last card of this player's, from any tab.
    last_at: Millis,
    /// When this tab last wrote one, by its own clock.
    written: Millis,
    /// Whether the card says what the one before it did.
    pub is_renewal: bool,
    /// This player's record as it was last given to the feed.
    record: Option<Member>,
}

impl Venue {
    pub fn new(id: HallId, keys: HallKeys) -> Venue {
        let (mut cards, mut records) = (keys.feed(HallTopic::Cards), keys.feed(HallTopic::Records));
        (cards.kept_for, cards.read_back) = (Some(CARD_KEPT_FOR), Some(2 * LIFETIME / 1000));
        records.read_back = Some(u64::MAX);
        // By name, so that no crowd hides the card that the next one must be dated after.
        (cards.authors, records.authors) = (vec![keys.own()], vec![keys.own()]);
        let roster = Roster::default();
        Venue {
            id,
            keys,
            cards,
            records,
            roster,
            card: None,
            last_at: 0,
            written: 0,
            is_renewal: false,
            record: None,
        }
    }

    pub fn name_of(&self, key: PublicKey) -> HallName {
        HallName::new(key, self.roster.card(&key).map_or("", |card| &card.name))
    }

    /// Whether this tab speaks for the player here.
    pub fn has_card(&self) -> bool {
        self.card.is_some()
    }

    /// Whether a card that others should hear may yet reach a relay.
    pub fn is_sending(&self, pool: &RelayPool, now: Millis) -> bool {
        let is_lacking = |url: &String| !pool.holds_post_at(url, &self.cards);
        self.has_card()
            && now.abs_diff(self.written) < RENEWAL
            && self.cards.relays.iter().any(is_lacking)
    }

    /// Replaces this player's card.
    pub fn say(&mut self, says: CardWord, name: &str, now: Millis) {
        (self.last_at, self.written) = (now.max(self.last_at.saturating_add(1)), now);
        self.is_renewal = self.card.as_ref().is_some_and(|last| last.says == says);
        let card = Card { at: self.last_at, name: name.to_owned(), says };
        self.cards.set_post(Some(wire::write_card(&self.keys, &card)));
        self.card = Some(card);
    }

    /// Writes an offer again before it lapses.
    pub fn renew(&mut self, now: Millis) {
        if now.abs_diff(self.written) >= RENEWAL
            && let Some(Card { name, says: says @ CardWord::Offer { .. }, .. }) = self.card.clone()
        {
            self.say(says, &name, now);
        }
    }

    /// Takes in an event of the cards' feed. `counterpart` is the player with whom a game is being
    /// arranged.
    pub fn hear_card(
        &mut self,
        incoming: IncomingEvent,
        counterpart: Option<PublicKey>,
        pool: &mut RelayPool,
        now: Millis,
    ) {
        let (author, own) = (incoming.address.author, self.keys.own());
        let card = wire::read_card(&self.keys, &author, &incoming.event.content);
        if author == own {
            return self.hear_own_card(incoming, card, pool, now);
        }
        let Some(card) = card else { return };
        let takes_own = match (&card.says, self.card.as_ref().map(|own| &own.says)) {
            (CardWord::Take { offer, host }, Some(CardWord::Offer { offer: open, .. })) => {
                (offer, *host) == (open, own)
            }
            _ => false,
        };
        self.roster.admit(incoming, card, takes_own || counterpart == Some(author), now);
    }

    /// The tab that wrote last speaks for the player, or two would replace each other's card for ever.
    fn hear_own_card(
        &mut self,
        incoming: IncomingEvent,
        card: Option<Card>,
        pool: &mut RelayPool,
        now: Millis,
    ) {
        let known = self.cards.known_digest(&incoming.id);
        let Some(card) = card.filter(|_| known.is_some() || incoming.event.is_signed()) else {
            return;
        };
        let digest = hash(incoming.event.content.as_bytes());
        self.cards.remember(incoming.id, digest);
        pool.note_held(incoming, digest);
        let is_echo =
            self.card.as_ref().is_some_and(|own| (own.at, &own.says) == (card.at, &card.says));
        if card.at >= self.last_at && !is_echo {
            self.last_at = card.at;
            match self.card.take() {
                // It is from before the clock was put back.
                Some(own) if card.at > now + TAB_LEAD => self.say(own.says, &own.name, now),
                _ => self.cards.set_post(None),
            }
        }
    }

    /// Takes in an event of the records' feed, and gives whether the room has changed.
    pub fn hear_record(
        &mut self,
        incoming: IncomingEvent,
        room: &mut Room,
        pool: &mut RelayPool,
    ) -> bool {
        let IncomingEvent { event, address, .. } = &incoming;
        let Some(member) = wire::read_record(&self.keys, &address.author, &event.content) else {
            return false;
        };
        let is_own = address.author == self.keys.own();
        // Most records are known already, and so need no check.
        if !(is_own || room.would_learn_from(&member)) || !event.is_signed() {
            return false;
        }
        if is_own {
            let digest = hash(event.content.as_bytes());
            pool.note_held(incoming, digest);
        }
        room.merge(member)
    }

    /// Has the relays hold this player's record as the room now has it.
    pub fn post_record(&mut self, room: &Room) {
        let own = room.member(&self.keys.own());
        if own != self.record.as_ref() {
            self.records.set_post(own.map(|own| wire::write_record(&self.keys, own)));
            self.record = own.cloned();
        }
    }
}
