//! A game's traffic: its view sealed into a post for the relays, and their events opened into views.

use chuhe_game::Millis;
use chuhe_nostr::{Feed, Hash, IncomingEvent, Post, hash};

use crate::game::RemoteGame;
use crate::terms::Party;
use crate::wire::{self, SharedPart, WireError};

/// Messages are padded to a multiple of this, so that their length tells little.
const BLOCK_BYTES: usize = 128;
/// How many stored events of each game a relay is asked for, besides the players' own.
const EVENTS_PER_GAME: usize = 16;

/// A game, and what is on its way to and from the relays.
pub struct Channel {
    pub game: RemoteGame,
    pub feed: Feed,
    /// Whether the game may have changed since it was last given to be stored.
    pub is_unsaved: bool,
}

impl Channel {
    pub fn new(game: RemoteGame) -> Channel {
        let tag = base16ct::lower::encode_string(&game.terms().topic);
        let feed = Feed::new(wire::EVENT_KIND, tag, EVENTS_PER_GAME);
        let mut channel = Channel { game, feed, is_unsaved: false };
        channel.refresh_feed(0);
        channel
    }

    /// Brings the feed up to date with the game.
    pub fn refresh_feed(&mut self, now: Millis) {
        let game = &self.game;
        self.feed.authors = [game.terms().host].into_iter().chain(game.view.guest()).collect();
        let Some(view) = game.outgoing() else { return self.feed.set_post(None) };
        let mut message = wire::write_message(&view, SharedPart::default());
        message.resize(message.len().next_multiple_of(BLOCK_BYTES), 0);
        let digest = hash(&message);
        if self.feed.post().is_none_or(|post| post.digest != digest) {
            self.feed.set_post(Some(Post {
                key: game.key.pair.clone(),
                content: game.key.seal_content(&game.terms().cipher_key, &message),
                digest,
                repairs_since: game.notes.sent.then_some(now),
            }));
        }
    }

    /// Takes in an event, and gives its digest unless it is rubbish. Whatever this seat's key has
    /// signed counts, readable or not, since the next event must be dated after it.
    pub fn receive(&mut self, incoming: &IncomingEvent, now: Millis) -> Option<Hash> {
        if let Some(digest) = self.feed.known_digest(&incoming.id) {
            return Some(digest);
        }
        let IncomingEvent { event, id, address, .. } = incoming;
        match self.read(incoming, now) {
            Ok(digest) => {
                self.feed.remember(*id, digest);
                return Some(digest);
            }
            Err(WireError::Newer) => {
                let game = &mut self.game;
                game.outdated |= self.feed.authors.contains(&address.author) && event.is_signed();
            }
            Err(WireError::Damaged) => {}
        }
        (address.author == self.game.key.public() && event.is_signed()).then_some(*id)
    }

    fn read(&mut self, incoming: &IncomingEvent, now: Millis) -> Result<Hash, WireError> {
        let (terms, author) = (self.game.terms(), incoming.address.author);
        let message = wire::open_content(&terms.cipher_key, &incoming.event.content)?;
        let view = wire::read_message(&message, SharedPart::default())?;
        let is_from_seat = author == terms.host || view.of(Party::Guest).guest == Some(author);
        if !is_from_seat || !incoming.event.is_signed() {
            return Err(WireError::Damaged);
        }
        self.game.receive(&view, now)?;
        Ok(hash(&message))
    }
}
