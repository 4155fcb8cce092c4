//! A game's traffic: its view sealed into Nostr events, and events opened into views.

use base64ct::{Base64, Encoding};

use super::VERSION;
use super::game::RemoteGame;
use super::invitation::Role;
use super::keys::{Hash, PublicKey, hash, unseal};
use super::letter::{self, Known};
use super::nostr::Event;
use super::view::View;
use crate::Millis;

/// Letters are padded to a multiple of this, so that their length tells little.
const BLOCK_BYTES: usize = 128;
/// Every relay sends the same events, and this many are remembered so as to check each only once.
const EVENTS_REMEMBERED: usize = 8;

/// A letter that the relays should hold.
pub struct Post {
    letter: Vec<u8>,
    pub hash: Hash,
    /// Whether it has news from this seat. Otherwise it only repairs a relay that lacks it.
    pub is_news: bool,
    /// When it became the one to hold.
    pub since: Millis,
    /// The last event that it was sealed in, which suits the other relays too as a rule.
    event: Option<Event>,
}

/// A game, and what is on its way to and from the relays.
pub struct Channel {
    pub game: RemoteGame,
    pub post: Option<Post>,
    /// Each event's id, and the hash of its letter.
    heard: Vec<(Hash, Hash)>,
    /// The document's text, as this tab last read or wrote it.
    pub stored: Option<String>,
}

impl RemoteGame {
    /// What this device has to tell others. A watcher has nothing, unless it asks for the seat.
    pub(super) fn outgoing(&self) -> Option<View> {
        if self.role().is_some() {
            return Some(self.view.clone());
        }
        Some(View { seats: [None, Some(self.open_knock()?.clone())], resignation: None })
    }
}

impl Channel {
    pub fn new(game: RemoteGame, stored: Option<String>) -> Channel {
        let mut channel = Channel { game, post: None, heard: Vec::new(), stored };
        channel.refresh(0);
        channel
    }

    /// Brings the post up to date with the game.
    pub fn refresh(&mut self, now: Millis) {
        let post = self.game.outgoing().map(|view| {
            let mut letter = letter::write(&view, Known::default());
            letter.resize(letter.len().next_multiple_of(BLOCK_BYTES), 0);
            let is_news = !self.game.notes.sent;
            Post { hash: hash(&letter), letter, is_news, since: now, event: None }
        });
        if post.as_ref().map(|post| post.hash) != self.post.as_ref().map(|post| post.hash) {
            self.post = post;
        }
    }

    /// The post as an event of that date.
    pub fn event(&mut self, date: u64) -> Option<&Event> {
        let (game, post) = (&self.game, self.post.as_mut()?);
        if post.event.as_ref().is_none_or(|event| event.created_at != date) {
            let sealed = game.key.seal(&game.charter().cipher_key(), &post.letter);
            let content = Base64::encode_string(&[&[VERSION], &sealed[..]].concat());
            let event = Event::new(&game.key, &game.topic, content, date);
            let (id, letter) = (event.checked_id()?, post.hash);
            post.event = Some(event);
            self.remember(id, letter);
        }
        self.post.as_ref()?.event.as_ref()
    }

    /// Takes in an event, and gives the hash of its letter unless it is rubbish. Whatever this
    /// seat's key has signed counts, readable or not, since the next event must be dated after it.
    pub fn hear(&mut self, event: &Event, author: &PublicKey, now: Millis) -> Option<Hash> {
        let id = event.checked_id()?;
        self.read(event, id, author, now).or_else(|| {
            (*author == self.game.key.public && event.is_signed(author, &id)).then_some(id)
        })
    }

    fn read(&mut self, event: &Event, id: Hash, author: &PublicKey, now: Millis) -> Option<Hash> {
        if let Some(&(_, letter)) = self.heard.iter().find(|(heard, _)| *heard == id) {
            return Some(letter);
        }
        let content = Base64::decode_vec(&event.content).ok()?;
        let (&version, sealed) = content.split_first()?;
        let game = &mut self.game;
        if version != VERSION {
            let is_player = *author == game.charter().host || game.view.guest() == Some(*author);
            game.outdated |= version > VERSION && is_player && event.is_signed(author, &id);
            return None;
        }
        let letter = unseal(&game.charter().cipher_key(), sealed)?;
        let view = letter::read(&letter, Known::default())?;
        let is_from_seat =
            *author == game.charter().host || view.of(Role::Guest).guest == Some(*author);
        (is_from_seat && event.is_signed(author, &id) && game.receive(&view, now)).then_some(())?;
        self.remember(id, hash(&letter));
        Some(hash(&letter))
    }

    fn remember(&mut self, id: Hash, letter: Hash) {
        self.heard.truncate(EVENTS_REMEMBERED - 1);
        self.heard.insert(0, (id, letter));
    }
}
