//! A profile's halls: those that it is connected to, and its search for a game in one of them.

mod games;
mod search;
mod view;

use std::collections::{BTreeMap, BTreeSet};

use chuhe_game::Millis;
use chuhe_nostr::{IncomingEvent, PublicKey, RelayPool, SocketCommand, derive};
use chuhe_remote::{RemoteEvent, Seed};

pub use games::AbsentGame;
pub use search::{HallNotice, Wish};
pub use view::{HallPresence, HallView, ListedGame, ListedOffer, SearchStatus};

use crate::card::OfferId;
use crate::notes::{HallId, HallNotes};
use crate::room::Room;
use crate::venue::Venue;
use crate::wire::HallKeys;
use search::OpponentSearch;

/// Something for the caller to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HallCommand {
    /// Store [`Hall::notes`].
    Save,
    /// Remove the remote game of that id, whose other player never came.
    Discard(String),
    /// Both players are seated in the remote game of that id. Show it, or call the player.
    Begin(String),
    /// Do this with a relay's socket.
    Socket(SocketCommand),
}

/// The public hall and the player's rooms. It connects only to one that is open, or that it still
/// has something to tell.
///
/// What any other method changes is stored and sent by the next [`RemoteEvent::Tick`].
pub struct Hall {
    /// The name by which rooms know the player.
    pub name: String,
    /// The relays of the public hall.
    pub public_relays: Vec<String>,
    /// Whether the page can be seen.
    pub is_visible: bool,
    /// What the player should know of their last search, until they put it away or search again.
    pub notice: Option<HallNotice>,
    notes: HallNotes,
    /// The hall whose page is open.
    visited: Option<HallId>,
    search: Option<OpponentSearch>,
    last_searched: HallId,
    /// The offers that were taken and not answered, and until when each is left out.
    unanswered: BTreeMap<(PublicKey, OfferId), Millis>,
    /// The games that their rooms have been told of since the page was loaded.
    shown_games: BTreeSet<String>,
    venues: Vec<Venue>,
    pool: RelayPool,
    /// A secret from which the next random bits are drawn.
    entropy: [u8; 32],
    commands: Vec<HallCommand>,
}

impl Hall {
    /// A hall that is not connected. `entropy` must be new, and such that nobody can guess it.
    pub fn new(notes: HallNotes, entropy: Seed) -> Hall {
        Hall {
            name: String::new(),
            public_relays: Vec::new(),
            is_visible: true,
            notice: None,
            notes,
            visited: None,
            search: None,
            last_searched: HallId::Public,
            unanswered: BTreeMap::new(),
            shown_games: BTreeSet::new(),
            venues: Vec::new(),
            pool: RelayPool::default(),
            entropy: derive(&entropy, b"hall/entropy"),
            commands: Vec::new(),
        }
    }

    /// What is to be stored.
    pub fn notes(&self) -> &HallNotes {
        &self.notes
    }

    /// The hall in which the player last looked for a game.
    pub fn last_searched(&self) -> &HallId {
        &self.last_searched
    }

    /// Goes on from what another tab or a backup has stored.
    pub fn follow_notes(&mut self, notes: HallNotes) {
        self.notes = notes;
        let notes = &self.notes;
        self.venues.retain(|venue| {
            let room = notes.room(&venue.id);
            let seed =
                if venue.id == HallId::Public { notes.seed } else { room.map(|room| room.seed) };
            seed.is_some_and(|seed| venue.keys.is_from(&seed))
        });
    }

    /// Whether [`RemoteEvent::Tick`] has anything to do.
    pub fn is_busy(&self) -> bool {
        !self.venues.is_empty() || self.pool.is_busy() || !self.commands.is_empty()
    }

    /// Opens a hall's page, or leaves it. A search goes on either way.
    pub fn visit(&mut self, id: Option<HallId>) {
        self.visited = id;
    }

    /// Makes a room on the public hall's relays.
    pub fn create_room(&mut self, name: &str) -> HallId {
        let seeds = [self.draw(), self.draw()];
        self.enter_room(Room::new(name, &self.public_relays, seeds))
    }

    /// Joins a room, unless the player is in it.
    pub fn enter_room(&mut self, room: Room) -> HallId {
        let id = room.id();
        if self.notes.room(&id).is_none() {
            self.change_notes().rooms.push(room);
        }
        id
    }

    /// Forgets a room, and the player's key in it.
    pub fn leave_room(&mut self, id: &HallId, now: Millis) {
        if self.search.as_ref().is_some_and(|search| search.hall == *id) {
            self.withdraw(now);
        }
        self.change_notes().rooms.retain(|room| room.id() != *id);
    }

    /// Blocks the player with that key, or no longer does.
    pub fn set_blocked(&mut self, key: PublicKey, is_blocked: bool) {
        let blocked = &mut self.change_notes().blocked;
        blocked.retain(|other| *other != key);
        blocked.extend(is_blocked.then_some(key));
    }

    /// The player has read who can see what.
    pub fn put_away_privacy(&mut self) {
        self.change_notes().knows_privacy = true;
    }

    /// Applies an event.
    pub fn update(&mut self, event: RemoteEvent, now: Millis) -> Vec<HallCommand> {
        // A room's records come by the dozen, and are stored together at the next tick.
        let is_tick = event == RemoteEvent::Tick;
        match event {
            RemoteEvent::Tick => self.keep_venues(now),
            RemoteEvent::Wake => self.pool.wake(now),
            RemoteEvent::Socket(url, event) => {
                let incoming = self.pool.handle(&url, event, now);
                incoming.into_iter().for_each(|incoming| self.hear(incoming, now));
            }
        }
        self.venues.iter_mut().for_each(|venue| venue.roster.check(now));
        self.advance_search(now);
        let feeds = self.venues.iter_mut().flat_map(|venue| [&mut venue.cards, &mut venue.records]);
        let socket_commands = self.pool.drive(feeds, now).into_iter().map(HallCommand::Socket);
        self.commands.extract_if(.., |_| is_tick).chain(socket_commands).collect()
    }

    fn change_notes(&mut self) -> &mut HallNotes {
        if !self.commands.contains(&HallCommand::Save) {
            self.commands.push(HallCommand::Save);
        }
        &mut self.notes
    }

    fn draw<const N: usize>(&mut self) -> [u8; N] {
        self.entropy = derive(&self.entropy, b"next");
        derive(&self.entropy, b"draw")
    }

    fn venue(&self, id: &HallId) -> Option<&Venue> {
        self.venues.iter().find(|venue| venue.id == *id)
    }

    /// Connects to a hall, unless it is a room that the player is not in.
    fn connect(&mut self, id: &HallId) -> Option<&mut Venue> {
        if self.venue(id).is_none() {
            let venue = match id {
                HallId::Public => {
                    if self.notes.seed.is_none() {
                        self.change_notes().seed = Some(self.draw());
                    }
                    Venue::new(HallId::Public, HallKeys::new(None, self.notes.seed?))
                }
                HallId::Room(_) => {
                    let room = self.notes.room(id)?;
                    let mut venue =
                        Venue::new(id.clone(), HallKeys::new(Some(room.secret), room.seed));
                    (venue.cards.relays, venue.records.relays) =
                        (room.relays.clone(), room.relays.clone());
                    venue
                }
            };
            self.venues.push(venue);
        }
        self.venues.iter_mut().find(|venue| venue.id == *id)
    }

    /// Connects to the halls that are needed, leaves the others, and keeps their feeds up to date.
    fn keep_venues(&mut self, now: Millis) {
        self.unanswered.retain(|_, until| now < *until);
        let searched = self.search.as_ref().map(|search| search.hall.clone());
        let owed = self.notes.rooms.iter().filter(|room| room.has_news).map(Room::id);
        let needed: Vec<_> = owed.chain(self.visited.clone()).chain(searched.clone()).collect();
        for id in &needed {
            self.connect(id);
        }
        self.venues.retain(|venue| needed.contains(&venue.id) || venue.is_sending(&self.pool, now));
        let mut told = Vec::new();
        for venue in &mut self.venues {
            let is_seen = self.is_visible && self.visited.as_ref() == Some(&venue.id);
            venue.cards.is_watched = is_seen || searched.as_ref() == Some(&venue.id);
            venue.renew(now);
            if venue.id == HallId::Public {
                venue.cards.relays.clone_from(&self.public_relays);
            } else if let Some(room) = self.notes.room(&venue.id) {
                venue.post_record(room);
                let is_held = |url: &String| self.pool.holds_post_at(url, &venue.records);
                let is_on_its_way =
                    |url: &String| !is_held(url) && self.pool.is_asking(url, &venue.records);
                let is_told =
                    room.relays.iter().any(is_held) && !room.relays.iter().any(is_on_its_way);
                told.extend((room.has_news && is_told).then(|| venue.id.clone()));
            }
        }
        for id in told {
            self.change_notes().room_mut(&id).into_iter().for_each(|room| room.has_news = false);
        }
    }

    fn hear(&mut self, incoming: IncomingEvent, now: Millis) {
        let (kind, tag) = (incoming.address.kind, &incoming.address.tag);
        if let Some(venue) = self.venues.iter_mut().find(|venue| venue.cards.covers(kind, tag)) {
            let counterpart = self.search.as_ref().and_then(OpponentSearch::counterpart);
            venue.hear_card(incoming, counterpart, &mut self.pool, now);
        } else if let Some(venue) = self.venues.iter_mut().find(|it| it.records.covers(kind, tag))
            && let Some(room) = self.notes.room_mut(&venue.id)
            && venue.hear_record(incoming, room, &mut self.pool)
        {
            venue.post_record(room);
            self.change_notes();
        }
    }
}
