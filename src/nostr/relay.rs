//! One relay: its connection, what it is asked and told, and when to try it again.

use std::cmp::Reverse;

use crate::event::{EventAddress, NostrEvent};
use crate::feed::Feed;
use crate::frame::{self, RelayFrame};
use crate::health::{Reach, RelayHealth};
use crate::holdings::{HeldEvent, Holdings};
use crate::keys::{Hash, SigningError};
use crate::request::{FeedName, PATIENCE, Page, Request};
use crate::rests::{BAN_PAUSE, Rests, pause, refusing};
use crate::socket::{SocketCommand, SocketEvent};

/// A watched feed is asked for this often. With [`PATIENCE`], silence shows within 23 seconds.
const CHECK_INTERVAL: u64 = 15_000;
/// An accepted event that has not come back by itself in this time is asked for.
const ECHO_WAIT: u64 = 2_000;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ConnectionPhase {
    #[default]
    Closed,
    Opening,
    /// Stored events are coming. Nothing is published until their reader has had them.
    Reading,
    Ready,
}

#[derive(Default)]
pub struct Relay {
    pub url: String,
    phase: ConnectionPhase,
    /// When to give up waiting for the socket or for an `OK`; while closed, when to try again.
    deadline: u64,
    /// Failed connections since it last worked.
    failures: u32,
    /// Since when it has been heard without a break.
    heard_since: Option<u64>,
    /// Whether it was heard until a moment ago, so that the next attempt may well succeed.
    just_lost: bool,
    /// Why it ended the subscription, until it answers another.
    closed_for: Option<String>,
    /// How many requests it has been sent.
    requests: u32,
    subscription: Option<String>,
    /// Each feed that the subscription covers, and when the last whole answer to it was asked for.
    subscribed: Vec<(FeedName, Option<u64>)>,
    asking: Option<Request>,
    /// A request that is answered, and is yet to be closed.
    answered: Option<String>,
    check_refused_at: Option<u64>,
    /// The optional feeds that it has not refused since the subscription began.
    optional: Vec<FeedName>,
    /// Whether the subscription's answer was so long that it may have left events out.
    is_crowded: bool,
    pages: Vec<Page>,
    held: Holdings,
    /// The event that awaits its `OK`.
    posting: Option<HeldEvent>,
    rests: Rests,
}

impl Relay {
    pub fn new(url: String) -> Relay {
        Relay { url, ..Relay::default() }
    }

    pub fn health(&self) -> RelayHealth {
        let fault = self.closed_for.as_deref().map(refusing).or_else(|| self.rests.fault.clone());
        fault.unwrap_or(match self.heard_since {
            Some(_) => RelayHealth::Connected,
            None if self.failures == 0 || self.just_lost => RelayHealth::Connecting,
            None => RelayHealth::Unreachable,
        })
    }

    pub fn reach(&self) -> Reach {
        match (self.health(), self.heard_since) {
            (RelayHealth::Connected, Some(since)) => Reach::Since(Reverse(since)),
            (RelayHealth::Connecting, _) => Reach::Trying,
            _ => Reach::None,
        }
    }

    pub fn holds_post_of(&self, feed: &Feed) -> bool {
        self.copies_of_post(feed).any(|held| held.promised.is_none())
    }

    fn copies_of_post<'a>(&'a self, feed: &'a Feed) -> impl Iterator<Item = &'a HeldEvent> {
        self.held.of(feed).filter(|held| feed.post().is_some_and(|post| post.digest == held.digest))
    }

    pub fn is_posting(&self, feed: &Feed) -> bool {
        self.posting.as_ref().is_some_and(|posting| posting.is_of(feed))
            || self.held.of(feed).any(|held| held.promised.is_some())
    }

    /// An empty answer proves nothing: a relay that drops every event gives one.
    pub fn heard_at(&self, feed: &Feed) -> Option<u64> {
        let keeps_feed = self.held.of(feed).any(|held| held.promised.is_none());
        self.answered_at(feed).filter(|_| keeps_feed && self.heard_since.is_some())
    }

    pub fn is_asking(&self, feed: &Feed) -> bool {
        let is_asked = |request: &Request| request.feeds.contains(&feed.name());
        self.reach() == Reach::Trying || self.asking.as_ref().is_some_and(is_asked)
    }

    fn answered_at(&self, feed: &Feed) -> Option<u64> {
        self.subscribed.iter().find(|((kind, tag), _)| feed.covers(*kind, tag))?.1
    }

    /// The page or the network is back: tries at once, and makes an open socket prove itself.
    pub fn wake(&mut self, now: u64) {
        match self.phase {
            ConnectionPhase::Closed if !self.is_banned() => self.deadline = now,
            ConnectionPhase::Closed => self.deadline = self.deadline.min(now + BAN_PAUSE),
            ConnectionPhase::Ready => self.subscribed.clear(),
            ConnectionPhase::Opening | ConnectionPhase::Reading => {
                self.deadline = self.deadline.min(now + PATIENCE);
            }
        }
        if let Some(request) = &mut self.asking {
            request.deadline = request.deadline.min(now + PATIENCE);
        }
    }

    fn is_banned(&self) -> bool {
        self.closed_for.as_ref().is_some_and(|reason| reason.starts_with("banned:"))
    }

    /// Forgets its failures, so that it is tried afresh.
    pub fn reset_back_off(&mut self) {
        (self.failures, self.closed_for) = (0, None);
        self.rests.end();
        if self.phase == ConnectionPhase::Closed {
            self.deadline = 0;
        }
    }

    /// Follows its socket, and gives any event that came, with whether it is live.
    pub fn handle(&mut self, event: SocketEvent, now: u64) -> Option<(NostrEvent, bool)> {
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
        self.deadline = now + if self.is_banned() { BAN_PAUSE } else { pause(500, self.failures) };
        self.phase = ConnectionPhase::Closed;
        (self.posting, self.asking, self.answered, self.subscription) = (None, None, None, None);
        self.failures = self.failures.saturating_add(1);
    }

    fn receive(&mut self, frame: RelayFrame, now: u64) -> Option<(NostrEvent, bool)> {
        match frame {
            RelayFrame::Event(name, event) => {
                if let Some(request) = self.asking.as_mut().filter(|request| request.name == name) {
                    request.note_event(event.created_at, now);
                }
                let is_ready = self.phase == ConnectionPhase::Ready;
                return Some((event, is_ready && self.subscription == Some(name)));
            }
            RelayFrame::EndOfStored(name) => {
                let request = self.asking.take_if(|request| request.name == name)?;
                self.finish(request, now);
            }
            RelayFrame::Closed(name, reason) if self.subscription.as_ref() == Some(&name) => {
                (self.closed_for, self.asking) = (Some(reason), None);
                (self.phase, self.deadline) = (ConnectionPhase::Reading, now);
            }
            RelayFrame::Closed(name, _) => {
                let request = self.asking.take_if(|request| request.name == name)?;
                let refused = self.optional.extract_if(.., |feed| request.feeds.contains(feed));
                if refused.count() == 0 {
                    self.check_refused_at = Some(now);
                }
            }
            RelayFrame::Ok(id, refusal) => {
                // Some relays leave out the id of an event that they refuse.
                let posted = self.posting.take_if(|posted| id.is_none_or(|id| id == posted.id))?;
                let (promised, request) = (Some(now), self.requests);
                match refusal {
                    Some(reason) => self.rests.note_refused(&reason, now),
                    None => self.held.note(HeldEvent { promised, request, ..posted }),
                }
            }
        }
        None
    }

    /// All the stored events that the request asked for have come.
    fn finish(&mut self, request: Request, now: u64) {
        for (_, at) in self.subscribed.iter_mut().filter(|(feed, _)| request.feeds.contains(feed)) {
            *at = Some(request.asked_at);
        }
        if self.held.forget(|held| held.request < request.number && request.names(&held.address)) {
            self.rests.note_dropped(now);
        }
        self.pages.extend(request.next_page());
        if self.phase == ConnectionPhase::Reading {
            (self.phase, self.closed_for) = (ConnectionPhase::Ready, None);
            self.is_crowded = request.is_crowded();
            self.heard_since.get_or_insert(now);
        } else {
            self.answered = Some(request.name);
        }
    }

    /// It has sent the event of that id, which may be one that it was sent.
    pub fn note_shown(&mut self, id: &Hash, now: u64) {
        if let Some(posted) = self.posting.take_if(|posted| posted.id == *id) {
            self.held.note(HeldEvent { promised: Some(now), ..posted });
        }
        if self.held.note_shown(id, self.requests) {
            self.rests.note_kept();
        }
    }

    /// It has sent an event that proved sound.
    pub fn note_held(&mut self, address: EventAddress, id: Hash, date: u64, digest: Hash) {
        let request = self.requests;
        self.held.note(HeldEvent { address, id, date, digest, promised: None, request });
    }

    /// Does what is due for the feeds that use this relay.
    pub fn drive(&mut self, feeds: &mut [&mut Feed], now: u64, out: &mut Vec<SocketCommand>) {
        if let Some(name) = self.answered.take() {
            self.send(frame::close(&name), out);
        }
        let is_ready = self.phase == ConnectionPhase::Ready;
        let is_late = match &self.asking {
            Some(request) => {
                now >= request.deadline || (self.posting.is_some() && now >= self.deadline)
            }
            None => now >= self.deadline && (!is_ready || self.posting.is_some()),
        };
        if is_late && self.phase == ConnectionPhase::Closed {
            (self.phase, self.deadline) = (ConnectionPhase::Opening, now + PATIENCE);
            out.push(SocketCommand::Open(self.url.clone()));
        } else if is_late {
            self.close(now);
            out.push(SocketCommand::Close(self.url.clone()));
        } else if is_ready && self.posting.is_none() {
            self.converse(feeds, now, out);
        }
    }

    fn converse(&mut self, feeds: &mut [&mut Feed], now: u64, out: &mut Vec<SocketCommand>) {
        let subscribed = self.subscribed.iter().map(|((kind, tag), _)| (*kind, tag));
        if !subscribed.eq(feeds.iter().map(|feed| (feed.kind, &feed.tag))) {
            return self.subscribe(feeds, now, out);
        }
        // The player sees a failure to sign where they would see a relay's refusal.
        if let Err(error) = self.publish(feeds, now, out) {
            self.rests.note_refused(&error.to_string(), now);
        }
        if std::mem::take(&mut self.is_crowded) {
            self.pages = feeds.iter().filter_map(|feed| Page::first(feed, now)).collect();
        }
        let may_ask = self.check_refused_at.is_none_or(|at| now.abs_diff(at) >= CHECK_INTERVAL);
        if may_ask && self.asking.is_none() && self.posting.is_none() {
            let all = feeds.iter().map(|feed| &**feed);
            let due = all.filter(|feed| self.needs_check(feed, now));
            let (optional, needed): (Vec<_>, Vec<_>) = due.partition(|feed| feed.is_optional);
            let due = if needed.is_empty() { optional } else { needed };
            if !due.is_empty() {
                self.ask(Request::check(self.requests + 1, &due, now), out);
            } else if let Some(page) = self.pages.pop() {
                self.ask(Request::page(self.requests + 1, page, now), out);
            }
        }
    }

    fn needs_check(&self, feed: &Feed, now: u64) -> bool {
        if feed.is_optional && !self.optional.contains(&feed.name()) {
            return false;
        }
        let Some(asked) = self.answered_at(feed) else { return true };
        let is_overdue = |held: &HeldEvent| {
            held.promised.is_some_and(|at| now.abs_diff(at) >= ECHO_WAIT)
                && feed.named().any(|key| key == held.address.author)
        };
        (feed.is_watched && now.abs_diff(asked) >= CHECK_INTERVAL)
            || (asked < feed.ask_after && feed.ask_after <= now)
            || self.held.of(feed).any(is_overdue)
    }

    fn subscribe(&mut self, feeds: &[&mut Feed], now: u64, out: &mut Vec<SocketCommand>) {
        let (optional, needed): (Vec<_>, Vec<_>) =
            feeds.iter().map(|feed| &**feed).partition(|feed| feed.is_optional);
        let followed = if needed.is_empty() { &optional } else { &needed };
        let (request, frame) = Request::subscription(self.requests + 1, followed, now);
        let check = self.asking.take().map(|check| check.name);
        for name in self.subscription.replace(request.name.clone()).into_iter().chain(check) {
            self.send(frame::close(&name), out);
        }
        // It may have forgotten anything since it was last asked.
        (self.held, self.pages) = Default::default();
        self.subscribed = feeds.iter().map(|feed| (feed.name(), None)).collect();
        self.optional = optional.iter().map(|feed| feed.name()).collect();
        self.phase = ConnectionPhase::Reading;
        self.ask((request, frame), out);
    }

    fn ask(&mut self, (request, frame): (Request, String), out: &mut Vec<SocketCommand>) {
        (self.requests, self.asking) = (request.number, Some(request));
        self.send(frame, out);
    }

    fn send(&self, frame: String, out: &mut Vec<SocketCommand>) {
        out.push(SocketCommand::Send(self.url.clone(), frame));
    }

    /// Sends a post that is due and that the relay lacks: news before repairs.
    fn publish(
        &mut self,
        feeds: &mut [&mut Feed],
        now: u64,
        out: &mut Vec<SocketCommand>,
    ) -> Result<(), SigningError> {
        let wanted = feeds.iter().enumerate().filter_map(|(index, feed)| {
            let post = feed.post().filter(|post| post.is_due(now) && self.rests.allow_post(now))?;
            self.copies_of_post(feed).next().is_none().then_some((index, post))
        });
        let Some((index, post)) = wanted.min_by_key(|(_, post)| post.repairs_since.is_some())
        else {
            return Ok(());
        };
        let (author, digest) = (post.key.public(), post.digest);
        let feed = &mut *feeds[index];
        let address = EventAddress { kind: feed.kind, tag: feed.tag.clone(), author };
        let last = self.held.of(feed).find(|held| held.address == address);
        let date = self.rests.today(now).max(last.map_or(0, |last| last.date.saturating_add(1)));
        if let Some((event, id)) = feed.event(date, now)? {
            self.send(frame::publish(event), out);
            let (id, request) = (*id, self.requests);
            self.posting = Some(HeldEvent { address, id, date, digest, promised: None, request });
            self.deadline = now + PATIENCE;
            self.rests.note_sent(now);
        }
        Ok(())
    }
}
