//! One relay: its connection, what it holds, and when to try it again.

use std::cmp::Reverse;

use crate::event::{EventAddress, NostrEvent};
use crate::feed::Feed;
use crate::frame::{self, RelayFrame};
use crate::keys::{Hash, SigningError};
use crate::socket::{SocketCommand, SocketEvent};

/// A relay that has not answered in this time is taken for dead. Sockets die silently on phones.
const PATIENCE: u64 = 8_000;
const LONGEST_PAUSE: u64 = 60_000;
/// The rest after a refusal that waiting will hardly mend, such as `blocked:` or `pow:`.
const BAN_PAUSE: u64 = 600_000;
/// Relays refuse events from the future, so a fast clock is set back by these seconds in turn.
const SETBACKS: [u64; 4] = [0, 3_600, 86_400, 400 * 86_400];
const MAX_REASON_CHARS: usize = 80;
const MAX_HELD_EVENTS: usize = 512;

/// How a relay is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayHealth {
    /// No feed needs it.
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

/// Whether messages can travel. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// No relay answers, or none takes messages.
    None,
    /// The first attempt is under way.
    Trying,
    /// A relay has been working since then.
    Since(Reverse<u64>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ConnectionPhase {
    #[default]
    Closed,
    Opening,
    /// Stored events are coming. Nothing is published until their reader has had them.
    Reading,
    Ready,
}

/// The one event that a relay keeps at an address.
pub struct HeldEvent {
    pub address: EventAddress,
    pub date: u64,
    pub digest: Hash,
}

#[derive(Default)]
pub struct Relay {
    pub url: String,
    phase: ConnectionPhase,
    /// When to give up waiting for an answer; while closed, when to try again.
    deadline: u64,
    /// Failed connections since it last worked.
    failures: u32,
    /// Since when it has been heard without a break.
    heard_since: Option<u64>,
    /// Whether it was heard until a moment ago, so that the next attempt may well succeed.
    just_lost: bool,
    subscription: u32,
    /// The kind and the tag of each feed that the subscription covers.
    subscribed: Vec<(u32, String)>,
    held: Vec<HeldEvent>,
    /// The event that awaits its `OK`, by id.
    posting: Option<(String, HeldEvent)>,
    /// Refused events since it last took one.
    refusals: u32,
    refusal: Option<String>,
    /// Nothing is published until then.
    rest_until: u64,
    setback: usize,
}

fn pause(first: u64, failures: u32) -> u64 {
    (first << failures.min(8)).min(LONGEST_PAUSE)
}

fn shortened(reason: &str) -> String {
    reason.chars().take(MAX_REASON_CHARS).collect()
}

impl Relay {
    pub fn new(url: String) -> Relay {
        Relay { url, ..Relay::default() }
    }

    pub fn health(&self) -> RelayHealth {
        match (&self.refusal, self.heard_since) {
            (Some(reason), _) => RelayHealth::Refusing(reason.clone()),
            (None, Some(_)) => RelayHealth::Connected,
            (None, None) if self.failures == 0 || self.just_lost => RelayHealth::Connecting,
            (None, None) => RelayHealth::Unreachable,
        }
    }

    pub fn reach(&self) -> Reach {
        match (self.health(), self.heard_since) {
            (RelayHealth::Connected, Some(since)) => Reach::Since(Reverse(since)),
            (RelayHealth::Connecting, _) => Reach::Trying,
            _ => Reach::None,
        }
    }

    pub fn holds_post_of(&self, feed: &Feed) -> bool {
        feed.post().is_some_and(|post| self.held.iter().any(|held| held.digest == post.digest))
    }

    pub fn is_posting(&self, feed: &Feed) -> bool {
        let address = self.posting.as_ref().map(|(_, held)| &held.address);
        address.is_some_and(|address| feed.covers(address.kind, &address.tag))
    }

    /// The page or the network is back: tries at once, and makes an open socket prove itself.
    pub fn wake(&mut self, now: u64) {
        self.rest_until = self.rest_until.min(now + LONGEST_PAUSE);
        match self.phase {
            ConnectionPhase::Closed => self.deadline = now,
            ConnectionPhase::Ready => self.subscribed.clear(),
            ConnectionPhase::Opening | ConnectionPhase::Reading => {
                self.deadline = self.deadline.min(now + PATIENCE);
            }
        }
    }

    /// Forgets its failures, so that it is tried afresh.
    pub fn reset_back_off(&mut self) {
        (self.failures, self.refusals, self.refusal, self.rest_until) = (0, 0, None, 0);
        if self.phase == ConnectionPhase::Closed {
            self.deadline = 0;
        }
    }

    /// Follows its socket, and gives any event that came.
    pub fn handle(&mut self, event: SocketEvent, now: u64) -> Option<NostrEvent> {
        match event {
            SocketEvent::Opened if self.phase == ConnectionPhase::Opening => {
                self.phase = ConnectionPhase::Ready;
                self.subscribed.clear();
            }
            SocketEvent::Opened => {}
            SocketEvent::Closed => self.close(now),
            SocketEvent::Received(text) => return self.receive(RelayFrame::read(&text)?, now),
        }
        None
    }

    fn close(&mut self, now: u64) {
        self.just_lost = self.heard_since.is_some();
        // Only a connection that lasted earns a quick retry, or one that is cut at once would spin.
        if self.heard_since.take().is_some_and(|since| now.saturating_sub(since) > PATIENCE) {
            self.failures = 0;
        }
        self.deadline = now + pause(500, self.failures);
        (self.phase, self.posting) = (ConnectionPhase::Closed, None);
        self.failures = self.failures.saturating_add(1);
    }

    fn receive(&mut self, frame: RelayFrame, now: u64) -> Option<NostrEvent> {
        let is_current = |name: &str| name == self.subscription.to_string();
        let is_reading = self.phase == ConnectionPhase::Reading;
        match frame {
            RelayFrame::Event(event) => return Some(event),
            RelayFrame::EndOfStored(name) if is_current(&name) && is_reading => {
                self.phase = ConnectionPhase::Ready;
                self.heard_since.get_or_insert(now);
                self.refusal.take_if(|_| self.refusals == 0);
            }
            RelayFrame::Closed(name, reason) if is_current(&name) => {
                self.refusal = Some(shortened(&reason));
                (self.phase, self.deadline) = (ConnectionPhase::Reading, now);
            }
            RelayFrame::Ok(id, refusal) => {
                // Some relays leave out the id of an event that they refuse.
                let (_, posted) = self.posting.take_if(|(sent, _)| *sent == id || id.is_empty())?;
                match refusal {
                    Some(reason) => self.rest_after(&reason, now),
                    None => {
                        (self.refusals, self.refusal) = (0, None);
                        self.note_held(posted, false);
                    }
                }
            }
            RelayFrame::EndOfStored(_) | RelayFrame::Closed(..) => {}
        }
        None
    }

    /// Between equal dates the relay chooses, so only what it shows counts, not what it accepts.
    pub fn note_held(&mut self, new: HeldEvent, is_shown: bool) {
        let has_room = self.held.len() < MAX_HELD_EVENTS;
        match self.held.iter_mut().find(|old| old.address == new.address) {
            Some(old) if new.date > old.date || (is_shown && new.date == old.date) => *old = new,
            None if has_room || !is_shown => self.held.push(new),
            _ => {}
        }
    }

    fn rest_after(&mut self, refusal: &str, now: u64) {
        let (wait, may_pass) = match refusal.split(':').next() {
            Some("rate-limited") => (pause(2_000, self.refusals), true),
            Some("invalid") => {
                self.setback = (self.setback + 1) % SETBACKS.len();
                (pause(250, self.refusals), self.refusals < SETBACKS.len() as u32)
            }
            Some("blocked" | "pow" | "restricted" | "auth-required") => (BAN_PAUSE, false),
            _ => (pause(2_000, self.refusals), false),
        };
        (self.rest_until, self.refusals) = (now + wait, self.refusals.saturating_add(1));
        self.refusal = (!may_pass).then(|| shortened(refusal));
    }

    /// Does what is due for the feeds that use this relay.
    pub fn drive(&mut self, feeds: &mut [&mut Feed], now: u64, out: &mut Vec<SocketCommand>) {
        let is_idle = self.phase == ConnectionPhase::Ready && self.posting.is_none();
        let subscribed = self.subscribed.iter().map(|(kind, tag)| (*kind, tag));
        if is_idle && !subscribed.eq(feeds.iter().map(|feed| (feed.kind, &feed.tag))) {
            self.subscribe(feeds, now, out);
        } else if is_idle {
            // The player sees a failure to sign where they would see a relay's refusal.
            if let Err(error) = self.publish(feeds, now, out) {
                self.rest_after(&error.to_string(), now);
            }
        } else if now >= self.deadline && self.phase == ConnectionPhase::Closed {
            (self.phase, self.deadline) = (ConnectionPhase::Opening, now + PATIENCE);
            out.push(SocketCommand::Open(self.url.clone()));
        } else if now >= self.deadline {
            self.close(now);
            out.push(SocketCommand::Close(self.url.clone()));
        }
    }

    fn subscribe(&mut self, feeds: &[&mut Feed], now: u64, out: &mut Vec<SocketCommand>) {
        if self.heard_since.is_some() {
            out.push(SocketCommand::Send(self.url.clone(), frame::close(self.subscription)));
        }
        self.subscription += 1;
        out.push(SocketCommand::Send(self.url.clone(), frame::request(self.subscription, feeds)));
        // It may have forgotten anything since it was last asked.
        self.held.clear();
        self.subscribed = feeds.iter().map(|feed| (feed.kind, feed.tag.clone())).collect();
        (self.phase, self.deadline) = (ConnectionPhase::Reading, now + PATIENCE);
    }

    /// Sends the first post that is due and that the relay lacks.
    fn publish(
        &mut self,
        feeds: &mut [&mut Feed],
        now: u64,
        out: &mut Vec<SocketCommand>,
    ) -> Result<(), SigningError> {
        for feed in feeds {
            let is_wanted = now >= self.rest_until && !self.holds_post_of(feed);
            let Some(post) = feed.post().filter(|post| is_wanted && post.is_due(now)) else {
                continue;
            };
            let (author, digest) = (post.key.public(), post.digest);
            let address = EventAddress { kind: feed.kind, tag: feed.tag.clone(), author };
            let last = self.held.iter().find(|held| held.address == address);
            let today = (now / 1000).saturating_sub(SETBACKS[self.setback]);
            let date = today.max(last.map_or(0, |last| last.date.saturating_add(1)));
            if let Some(event) = feed.event(date)? {
                out.push(SocketCommand::Send(self.url.clone(), frame::publish(event)));
                self.posting = Some((event.id.clone(), HeldEvent { address, date, digest }));
                self.deadline = now + PATIENCE;
                break;
            }
        }
        Ok(())
    }
}
