//! The relays that are in use: one socket and one subscription to each, for all feeds.

use crate::event::{EventAddress, NostrEvent};
use crate::feed::Feed;
use crate::health::{Reach, RelayHealth};
use crate::keys::Hash;
use crate::relay::Relay;
use crate::socket::{SocketCommand, SocketEvent};

/// An event that a relay has sent. Its id is right, and its signature is yet to be checked: the
/// reader can often drop it, or know it, for less.
#[derive(Clone, Debug)]
pub struct IncomingEvent {
    /// The event.
    pub event: NostrEvent,
    /// Its id.
    pub id: Hash,
    /// Where it says that it belongs.
    pub address: EventAddress,
    /// The URL of the relay.
    pub relay: String,
    /// Whether the relay passed it on as it came, and not from its store.
    pub is_live: bool,
}

/// Keeps a socket to each relay that a feed needs, and to no other.
#[derive(Default)]
pub struct RelayPool {
    relays: Vec<Relay>,
    /// Each relay that is being tested, and the feed whose post it is to take.
    tests: Vec<(String, Feed)>,
    test_results: Vec<(String, RelayHealth)>,
}

impl RelayPool {
    /// Follows the socket of the relay at that URL, and gives any event that came. One that proves
    /// sound is to be passed to [`RelayPool::note_held`].
    pub fn handle(&mut self, url: &str, event: SocketEvent, now: u64) -> Option<IncomingEvent> {
        let relay = self.relay_mut(url)?;
        let (event, is_live) = relay.handle(event, now)?;
        let (id, address) = (event.checked_id()?, event.address()?);
        relay.note_shown(&id, now);
        Some(IncomingEvent { event, id, address, relay: url.to_owned(), is_live })
    }

    /// Notes that the event's relay holds it, and that it says what that digest stands for.
    pub fn note_held(&mut self, incoming: IncomingEvent, digest: Hash) {
        let IncomingEvent { event, id, address, relay, .. } = incoming;
        if let Some(relay) = self.relay_mut(&relay) {
            relay.note_held(address, id, event.created_at, digest);
        }
    }

    /// The page or the network is back: every relay is tried at once.
    pub fn wake(&mut self, now: u64) {
        self.relays.iter_mut().for_each(|relay| relay.wake(now));
    }

    /// Sees whether a relay gives back that feed's post. [`RelayPool::health`] gives the answer.
    pub fn test(&mut self, url: &str, mut feed: Feed) {
        self.test_results.retain(|(tested, _)| tested != url);
        self.relay_mut(url).into_iter().for_each(Relay::reset_back_off);
        feed.relays = vec![url.to_owned()];
        self.tests.push((url.to_owned(), feed));
    }

    /// Does what is due for these feeds, which are all that are wanted. Call it after anything else
    /// that changes the pool or a feed, and as time passes.
    pub fn drive<'a>(
        &mut self,
        feeds: impl IntoIterator<Item = &'a mut Feed>,
        now: u64,
    ) -> Vec<SocketCommand> {
        self.finish_tests();
        let mut feeds: Vec<&mut Feed> = feeds.into_iter().collect();
        feeds.extend(self.tests.iter_mut().map(|(_, feed)| feed));
        for url in feeds.iter().flat_map(|feed| &feed.relays) {
            if self.relays.iter().all(|relay| relay.url != *url) {
                self.relays.push(Relay::new(url.clone()));
            }
        }
        let mut commands = Vec::new();
        self.relays.retain_mut(|relay| {
            let all = feeds.iter_mut().map(|feed| &mut **feed);
            let mut served: Vec<_> = all.filter(|feed| feed.relays.contains(&relay.url)).collect();
            if served.is_empty() {
                commands.push(SocketCommand::Close(relay.url.clone()));
            } else {
                relay.drive(&mut served, now, &mut commands);
            }
            !served.is_empty()
        });
        commands
    }

    /// Whether [`RelayPool::drive`] has anything to do even with no feed.
    pub fn is_busy(&self) -> bool {
        !self.relays.is_empty() || !self.tests.is_empty()
    }

    /// How a relay is doing, or did in its test.
    pub fn health(&self, url: &str) -> RelayHealth {
        let result = self.test_results.iter().find(|(tested, _)| tested == url);
        match (self.relay(url).map(Relay::health), result.map(|(_, result)| result)) {
            _ if self.tests.iter().any(|(tested, _)| tested == url) => RelayHealth::Connecting,
            (None | Some(RelayHealth::Connected), Some(RelayHealth::Passed)) => RelayHealth::Passed,
            (Some(live), _) => live,
            (None, result) => result.cloned().unwrap_or(RelayHealth::Unused),
        }
    }

    /// How well messages can travel through the best of those relays.
    pub fn reach(&self, urls: &[String]) -> Reach {
        let reach = |url: &String| self.relay(url).map_or(Reach::Trying, Relay::reach);
        urls.iter().map(reach).max().unwrap_or(Reach::None)
    }

    /// Whether any relay has shown that it holds what that feed's post says. Its `OK` is not enough.
    pub fn holds_post_of(&self, feed: &Feed) -> bool {
        self.relays.iter().any(|relay| relay.holds_post_of(feed))
    }

    /// Whether an event of that feed is on its way to a relay.
    pub fn is_posting(&self, feed: &Feed) -> bool {
        self.relays.iter().any(|relay| relay.is_posting(feed))
    }

    /// Whether the relay at that URL has shown that it holds what that feed's post says.
    pub fn holds_post_at(&self, url: &str, feed: &Feed) -> bool {
        self.relay(url).is_some_and(|relay| relay.holds_post_of(feed))
    }

    /// When a relay was last asked for that feed and then answered in full, if it is connected and
    /// keeps the feed. All that it held at that moment has come.
    pub fn heard_at(&self, url: &str, feed: &Feed) -> Option<u64> {
        self.relay(url)?.heard_at(feed)
    }

    /// Whether a relay may be about to answer for that feed.
    pub fn is_asking(&self, url: &str, feed: &Feed) -> bool {
        self.relay(url).is_some_and(|relay| relay.is_asking(feed))
    }

    fn relay(&self, url: &str) -> Option<&Relay> {
        self.relays.iter().find(|relay| relay.url == url)
    }

    fn relay_mut(&mut self, url: &str) -> Option<&mut Relay> {
        self.relays.iter_mut().find(|relay| relay.url == url)
    }

    fn finish_tests(&mut self) {
        self.tests.retain(|(url, feed)| {
            let Some(relay) = self.relays.iter().find(|relay| relay.url == *url) else {
                return true;
            };
            let result = match relay.health() {
                _ if relay.holds_post_of(feed) => RelayHealth::Passed,
                RelayHealth::Connecting | RelayHealth::Connected => return true,
                failed => failed,
            };
            self.test_results.push((url.clone(), result));
            false
        });
    }
}
