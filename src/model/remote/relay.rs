//! One relay: its connection, what it holds, and when to try it again.

use std::cmp::Reverse;

use super::channel::Channel;
use super::desk::Command;
use super::invitation::Topic;
use super::keys::{Hash, PublicKey};
use super::nostr::{self, Frame};
use super::standing::Reach;
use crate::Millis;

/// A relay that has not answered in this time is taken for dead. Sockets die silently on phones.
const PATIENCE: Millis = 8_000;
const LONGEST_PAUSE: Millis = 60_000;
/// After a refusal that waiting will hardly mend, such as `blocked:` or `pow:`.
const BANISHMENT: Millis = 600_000;
/// The opponent's own copy gets this long to reach a relay, before we repair its absence.
const REPAIR_DELAY: Millis = 5_000;
/// Relays refuse events from the future, so a fast clock is set back by these seconds in turn.
const SETBACKS: [u64; 4] = [0, 3_600, 86_400, 400 * 86_400];
const MAX_REASON_CHARS: usize = 80;
const MAX_SHELVES: usize = 512;

/// How a relay is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Health {
    /// No game needs it.
    Unused,
    /// Its answer is awaited.
    Connecting,
    /// It is connected.
    Connected,
    /// It took a test message.
    Passed,
    /// It does not answer.
    Unreachable,
    /// It refuses messages, in these words.
    Refusing(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Closed,
    Opening,
    /// Stored events are coming. Nothing is published until they have been merged.
    Reading,
    Ready,
}

/// The one event that a relay keeps for a key in a game.
#[derive(Clone)]
struct Shelf {
    topic: Topic,
    author: PublicKey,
    date: u64,
    letter: Hash,
}

pub struct Relay {
    pub url: String,
    phase: Phase,
    /// When to give up waiting for an answer; while closed, when to try again.
    deadline: Millis,
    /// Failed connections since it last worked.
    failures: u32,
    /// Since when it has been heard without a break.
    heard_since: Option<Millis>,
    /// Whether it was heard until a moment ago, so that the next attempt may well succeed.
    just_lost: bool,
    subscription: u32,
    topics: Vec<Topic>,
    shelves: Vec<Shelf>,
    /// The event that awaits its `OK`, by id.
    posting: Option<(String, Shelf)>,
    /// Refused events since it last took one.
    refusals: u32,
    refusal: Option<String>,
    /// Nothing is published until then.
    rest_until: Millis,
    setback: usize,
}

fn pause(first: Millis, failures: u32) -> Millis {
    (first << failures.min(8)).min(LONGEST_PAUSE)
}

impl Relay {
    pub fn new(url: String) -> Relay {
        Relay {
            url,
            phase: Phase::Closed,
            deadline: 0,
            failures: 0,
            heard_since: None,
            just_lost: false,
            subscription: 0,
            topics: Vec::new(),
            shelves: Vec::new(),
            posting: None,
            refusals: 0,
            refusal: None,
            rest_until: 0,
            setback: 0,
        }
    }

    pub fn health(&self) -> Health {
        match (&self.refusal, self.heard_since) {
            (Some(reason), _) => Health::Refusing(reason.clone()),
            (None, Some(_)) => Health::Connected,
            (None, None) if self.failures == 0 || self.just_lost => Health::Connecting,
            (None, None) => Health::Unreachable,
        }
    }

    pub fn reach(&self) -> Reach {
        match (self.health(), self.heard_since) {
            (Health::Connected, Some(since)) => Reach::Since(Reverse(since)),
            (Health::Connecting, _) => Reach::Trying,
            _ => Reach::None,
        }
    }

    pub fn holds(&self, letter: &Hash) -> bool {
        self.shelves.iter().any(|shelf| shelf.letter == *letter)
    }

    pub fn opened(&mut self) {
        if self.phase == Phase::Opening {
            self.phase = Phase::Ready;
            self.topics.clear();
        }
    }

    pub fn closed(&mut self, now: Millis) {
        self.just_lost = self.heard_since.is_some();
        // Only a connection that lasted earns a quick retry, or one that is cut at once would spin.
        if self.heard_since.take().is_some_and(|since| now.saturating_sub(since) > PATIENCE) {
            self.failures = 0;
        }
        self.deadline = now + pause(500, self.failures);
        (self.phase, self.posting) = (Phase::Closed, None);
        self.failures = self.failures.saturating_add(1);
    }

    /// The page or the network is back: tries at once, and makes an open socket prove itself.
    pub fn wake(&mut self, now: Millis) {
        self.rest_until = self.rest_until.min(now + LONGEST_PAUSE);
        match self.phase {
            Phase::Closed => self.deadline = now,
            Phase::Ready => self.topics.clear(),
            Phase::Opening | Phase::Reading => self.deadline = self.deadline.min(now + PATIENCE),
        }
    }

    /// Forgets its failures, so that it is tried afresh.
    pub fn forgive(&mut self) {
        (self.failures, self.refusals, self.refusal, self.rest_until) = (0, 0, None, 0);
        if self.phase == Phase::Closed {
            self.deadline = 0;
        }
    }

    /// Takes in a frame. `hear` is given each event, and gives its letter's hash if it is sound.
    pub fn hear(
        &mut self,
        text: &str,
        now: Millis,
        hear: &mut dyn FnMut(&nostr::Event, &Topic, &PublicKey) -> Option<Hash>,
    ) -> Option<()> {
        let is_current = |name: &str| name == self.subscription.to_string();
        match Frame::read(text)? {
            Frame::Event(event) => {
                let (topic, author) = event.address()?;
                let letter = hear(&event, &topic, &author)?;
                self.shelve(Shelf { topic, author, date: event.created_at, letter }, true);
            }
            Frame::EndOfStored(name) if is_current(&name) && self.phase == Phase::Reading => {
                self.phase = Phase::Ready;
                self.heard_since.get_or_insert(now);
                self.refusal.take_if(|_| self.refusals == 0);
            }
            Frame::Closed(name, reason) if is_current(&name) => {
                self.refusal = Some(reason.chars().take(MAX_REASON_CHARS).collect());
                (self.phase, self.deadline) = (Phase::Reading, now);
            }
            Frame::Ok(id, refusal) => {
                // Some relays leave out the id of an event that they refuse.
                let (_, shelf) = self.posting.take_if(|(sent, _)| *sent == id || id.is_empty())?;
                match refusal {
                    Some(reason) => self.refused(&reason, now),
                    None => {
                        (self.refusals, self.refusal) = (0, None);
                        self.shelve(shelf, false);
                    }
                }
            }
            Frame::EndOfStored(_) | Frame::Closed(..) => {}
        }
        Some(())
    }

    /// Between equal dates the relay chooses, so only what it shows counts, not what it accepts.
    fn shelve(&mut self, new: Shelf, is_shown: bool) {
        let has_room = self.shelves.len() < MAX_SHELVES;
        match self.shelves.iter_mut().find(|old| (old.topic, old.author) == (new.topic, new.author))
        {
            Some(old) if new.date > old.date || (is_shown && new.date == old.date) => *old = new,
            None if has_room || !is_shown => self.shelves.push(new),
            _ => {}
        }
    }

    fn refused(&mut self, reason: &str, now: Millis) {
        let (wait, may_pass) = match reason.split(':').next() {
            Some("rate-limited") => (pause(2_000, self.refusals), true),
            Some("invalid") => {
                self.setback = (self.setback + 1) % SETBACKS.len();
                (pause(250, self.refusals), self.refusals < SETBACKS.len() as u32)
            }
            Some("blocked" | "pow" | "restricted" | "auth-required") => (BANISHMENT, false),
            _ => (pause(2_000, self.refusals), false),
        };
        (self.rest_until, self.refusals) = (now + wait, self.refusals.saturating_add(1));
        self.refusal = (!may_pass).then(|| reason.chars().take(MAX_REASON_CHARS).collect());
    }

    /// Does what is due for the games that use this relay.
    pub fn drive(&mut self, games: &mut [&mut Channel], now: Millis, out: &mut Vec<Command>) {
        let topics: Vec<Topic> = games.iter().map(|channel| channel.game.topic).collect();
        let url = self.url.clone();
        match self.phase {
            Phase::Ready if self.posting.is_none() && topics != self.topics => {
                if self.heard_since.is_some() {
                    out.push(Command::Send(url.clone(), nostr::close(self.subscription)));
                }
                let players = |channel: &&mut Channel| {
                    [Some(channel.game.charter().host), channel.game.view.guest()]
                };
                let players: Vec<_> = games.iter().flat_map(players).flatten().collect();
                self.subscription += 1;
                out.push(Command::Send(url, nostr::request(self.subscription, &topics, &players)));
                // It may have forgotten anything since it was last asked.
                self.shelves.clear();
                (self.topics, self.phase, self.deadline) = (topics, Phase::Reading, now + PATIENCE);
            }
            Phase::Ready if self.posting.is_none() => {
                let frame = games.iter_mut().find_map(|channel| self.publish(channel, now));
                out.extend(frame.map(|frame| Command::Send(url, frame)));
            }
            _ if now < self.deadline => {}
            Phase::Closed => {
                (self.phase, self.deadline) = (Phase::Opening, now + PATIENCE);
                out.push(Command::Open(url));
            }
            _ => {
                self.closed(now);
                out.push(Command::Close(url));
            }
        }
    }

    fn publish(&mut self, channel: &mut Channel, now: Millis) -> Option<String> {
        let (post, game) = (channel.post.as_ref()?, &channel.game);
        let is_due = post.is_news || now.abs_diff(post.since) >= REPAIR_DELAY;
        if !is_due || now < self.rest_until || self.holds(&post.hash) {
            return None;
        }
        let (topic, author, letter) = (game.topic, game.key.public, post.hash);
        let last = self.shelves.iter().find(|shelf| (shelf.topic, shelf.author) == (topic, author));
        let today = (now / 1000).saturating_sub(SETBACKS[self.setback]);
        let date = today.max(last.map_or(0, |last| last.date.saturating_add(1)));
        let event = channel.event(date)?;
        self.posting = Some((event.id.clone(), Shelf { topic, author, date, letter }));
        self.deadline = now + PATIENCE;
        Some(event.frame())
    }

    /// Whether an event of that game is on its way.
    pub fn is_posting(&self, topic: &Topic) -> bool {
        self.posting.as_ref().is_some_and(|(_, shelf)| shelf.topic == *topic)
    }
}
