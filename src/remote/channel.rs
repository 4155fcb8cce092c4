//! A game's traffic: its view sealed into a post for the relays, and their events opened into views.

use std::collections::{BTreeMap, BTreeSet};

use chuhe_game::Millis;
use chuhe_nostr::{Feed, Hash, IncomingEvent, Post, RelayPool, hash};

use crate::game::{Hearing, Receipt, RemoteGame};
use crate::statement::{TurnMark, View};
use crate::terms::Party;
use crate::wire::{self, SharedPart, WireError};

/// Messages are padded to a multiple of this, so that their length tells little.
const BLOCK_BYTES: usize = 128;
/// How many stored events of each game a relay is asked for, besides the players' own.
const EVENTS_PER_GAME: usize = 16;
/// What a relay passes on is fresh if the relay was heard this lately. A phone that slept longer may
/// be reading what its socket kept for it.
const AWAKE: Millis = 30_000;
/// Until a post has gone out, the time in it is renewed this often.
const MARK_LIFE: Millis = 1_000;

/// A game, and what is on its way to and from the relays.
pub struct Channel {
    pub game: RemoteGame,
    pub feed: Feed,
    /// Where version 1 left its events, for as long as the opponent may have written there last.
    old_feed: Option<Feed>,
    /// Whether the game may have changed since it was last given to be stored.
    pub is_unsaved: bool,
    /// When the post was written, and when it says that the turn began.
    marked: (Millis, Option<Millis>),
    /// The last moment for which each relay has given all that it had, connected or not.
    heard: BTreeMap<String, Millis>,
    /// The relays that are being heard, and since when one has been without a break.
    heard_now: BTreeSet<String>,
    listening_since: Option<Millis>,
    /// The relays that have shown the present turn, and have been heard ever since.
    carriers: BTreeSet<String>,
}

impl Channel {
    pub fn new(game: RemoteGame) -> Channel {
        let tag = base16ct::lower::encode_string(&game.terms().topic);
        let feed = |kind| Feed::new(kind, tag.clone(), EVENTS_PER_GAME);
        let mut channel = Channel {
            feed: feed(wire::EVENT_KIND),
            old_feed: (game.terms().version() == 1).then(|| feed(wire::EVENT_KIND_1)),
            is_unsaved: false,
            marked: (0, None),
            heard: BTreeMap::new(),
            heard_now: BTreeSet::new(),
            listening_since: None,
            carriers: BTreeSet::new(),
            game,
        };
        channel.refresh_feed(0);
        channel
    }

    pub fn feeds(&mut self) -> impl Iterator<Item = &mut Feed> {
        std::iter::once(&mut self.feed).chain(&mut self.old_feed)
    }

    /// Has the game followed on those relays.
    pub fn follow(&mut self, relays: Vec<String>, is_open: bool) {
        let game = &self.game;
        let has_updated =
            |party| game.view.of(party).count > 0 && !game.view.of(party).is_version_1;
        self.old_feed.take_if(|_| Party::ALL.into_iter().all(has_updated));
        if let Some(old) = &mut self.old_feed {
            (old.relays, old.authors) = (relays.clone(), self.feed.authors.clone());
            old.is_optional = true;
        }
        self.feed.relays = relays;
        // Even in a hidden tab, a move is to be notified and a clock may run.
        self.feed.is_watched = !game.is_over()
            || game.notes.is_lingering(game.present)
            || is_open && !game.is_settled();
        self.feed.ask_after = game.last_call().unwrap_or(0);
    }

    /// Brings the feed up to date with the game.
    pub fn refresh_feed(&mut self, now: Millis) {
        let game = &self.game;
        self.feed.authors = [game.terms().host].into_iter().chain(game.view.guest()).collect();
        let Some(view) = game.outgoing() else { return self.feed.set_post(None) };
        let digest = hash(&wire::write_message(&view, SharedPart::default()));
        let same = self.feed.post().filter(|post| post.digest == digest);
        if same.is_none() || self.is_mark_stale(now) {
            let mark = game.party().map(|_| game.mark(now)).filter(|_| now > 0);
            let mut message = wire::write_marked(&view, SharedPart::default(), mark);
            message.resize(message.len().next_multiple_of(BLOCK_BYTES), 0);
            let repairs_since = same.map_or(game.notes.sent.then_some(now), |it| it.repairs_since);
            let content = game.key.seal_content(&game.terms().cipher_key, &message);
            self.marked = (now, game.notes.since);
            self.feed.set_post(Some(Post {
                key: game.key.pair.clone(),
                content,
                digest,
                repairs_since,
            }));
        }
    }

    /// The same where only time has passed.
    pub fn refresh_mark(&mut self, now: Millis) {
        if self.is_mark_stale(now) {
            self.refresh_feed(now);
        }
    }

    fn is_mark_stale(&self, now: Millis) -> bool {
        let ((written, since), notes) = (self.marked, &self.game.notes);
        let is_waiting = since.is_none() && !notes.sent && now.abs_diff(written) >= MARK_LIFE;
        self.feed.post().is_some() && (written == 0 || since != notes.since || is_waiting)
    }

    /// The relays that the opponent is known to use. No other can be said to have carried a move.
    pub fn shared_relays(&self) -> Vec<String> {
        let RemoteGame { invitation, notes, own_relays, .. } = &self.game;
        let met_on = notes.met_on.iter().filter(|url| own_relays.contains(url));
        invitation.relays.iter().chain(met_on).cloned().collect()
    }

    pub fn hearing(&self, pool: &RelayPool) -> Hearing {
        let mut hearing = Hearing::default();
        for url in self.shared_relays() {
            let heard = pool.heard_at(&url, &self.feed);
            hearing.latest = hearing.latest.max(heard);
            // A game that has just been loaded is about to ask.
            hearing.is_reading |= pool.is_asking(&url, &self.feed) || self.feed.relays.is_empty();
            hearing.is_asking |= heard < self.game.last_call() && pool.is_asking(&url, &self.feed);
            let heard = heard.filter(|_| pool.holds_post_at(&url, &self.feed));
            hearing.holders.extend(heard.map(|heard| (url, heard)));
        }
        hearing
    }

    /// Notes what has reached the relays, and which of them are heard.
    pub fn listen(&mut self, pool: &RelayPool, now: Millis) {
        let before = std::mem::take(&mut self.heard_now);
        for url in self.shared_relays() {
            self.game.notes.sent |= pool.holds_post_at(&url, &self.feed);
            if let Some(heard) = pool.heard_at(&url, &self.feed) {
                self.heard.insert(url.clone(), heard);
                self.heard_now.insert(url);
            }
        }
        // A relay must show everything again after a break, in which it may have lost it.
        self.carriers.retain(|url| self.heard_now.contains(url) || !before.contains(url));
        if !self.heard_now.is_empty() {
            self.listening_since.get_or_insert(now);
        } else if self.listening_since.take().is_some() {
            self.game.is_vouched_for = false;
        }
    }

    /// Takes in an event, and gives its digest unless it is rubbish. Whatever this seat's key has
    /// signed counts, readable or not, since the next event must be dated after it.
    pub fn receive(&mut self, incoming: &IncomingEvent, now: Millis) -> Option<Hash> {
        let IncomingEvent { event, id, address, .. } = incoming;
        match self.read(incoming, now) {
            Ok(digest) => return Some(digest),
            Err(WireError::Newer) => {
                let game = &mut self.game;
                game.outdated |= self.feed.authors.contains(&address.author) && event.is_signed();
            }
            Err(WireError::Damaged) => {}
        }
        (address.author == self.game.key.public() && event.is_signed()).then_some(*id)
    }

    fn read(&mut self, incoming: &IncomingEvent, now: Millis) -> Result<Hash, WireError> {
        let IncomingEvent { event, id, address, relay, .. } = incoming;
        let message = wire::open_content(&self.game.terms().cipher_key, &event.content)?;
        let (view, mark) = wire::read_marked(&message, SharedPart::default())?;
        let author = match address.author {
            key if key == self.game.terms().host => Party::Host,
            key if Some(key) == view.of(Party::Guest).guest => Party::Guest,
            _ => return Err(WireError::Damaged),
        };
        let (known, was_sent) = (self.feed.known_digest(id), self.game.notes.sent);
        if known.is_none() {
            event.is_signed().then_some(()).ok_or(WireError::Damaged)?;
            let plies = self.game.replay.log.plies.len();
            self.game.receive(&view, now)?;
            if self.game.replay.log.plies.len() != plies {
                self.carriers.clear();
            }
        }
        let is_seated = author == Party::Host || self.game.view.guest() == Some(address.author);
        if is_seated && self.game.party() != Some(author) && !self.shared_relays().contains(relay) {
            self.game.notes.note_meeting(relay);
        }
        if address.kind != wire::EVENT_KIND || !self.shared_relays().contains(relay) {
            self.game.notes.sent &= was_sent;
        } else if let Some(mark) = mark.filter(|_| is_seated)
            && view.log().plies == self.game.replay.log.plies
        {
            self.time_turn(incoming, author, &view, mark, now);
        }
        Ok(known.unwrap_or_else(|| {
            let digest = hash(&wire::write_message(&view, SharedPart::default()));
            self.feed.remember(*id, digest);
            digest
        }))
    }

    /// Takes in what an event that brings the present turn shows of when it began.
    fn time_turn(
        &mut self,
        IncomingEvent { relay, is_live, .. }: &IncomingEvent,
        author: Party,
        view: &View,
        mark: TurnMark,
        now: Millis,
    ) {
        let game = &mut self.game;
        // A move that comes with its claim may have been on a relay that has lost it since.
        let may_have_missed = view.of(author).claim.is_some()
            && self.listening_since.is_none_or(|since| since > game.notes.not_before);
        let absent_at = self.heard.get(relay).copied().filter(|_| !may_have_missed).unwrap_or(0);
        let is_fresh = *is_live && now.abs_diff(absent_at) < AWAKE;
        let receipt = Receipt { author, absent_at, is_fresh };
        game.note_evidence(view, mark, receipt);
        game.time_turn(mark, receipt, now);
        // The opponent is not charged for a move that no relay in reach had kept.
        let is_repair = *is_live && game.party() == Some(author) && self.carriers.is_empty();
        if is_repair && game.last_call().is_some() {
            game.restart_turn(now);
        }
        self.carriers.insert(relay.clone());
    }
}
