//! All of a profile's remote games, and the pool of relays that they share.

use chuhe_game::{Millis, Terms};
use chuhe_nostr::{Reach, RelayHealth, RelayPool, SigningError, SocketCommand, SocketEvent};

use crate::channel::Channel;
use crate::game::{RemoteAction, RemoteGame, RemoteStatus};
use crate::refusal::ActionError;
use crate::statement::Offer;
use crate::terms::Seed;
use crate::wire::{RemoteLink, RemoteLinkError};

/// What a player has chosen for all remote games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RemoteSettings {
    /// The name that opponents see.
    pub name: String,
    /// The player's own list of relays, in place of the site's.
    pub relays: Option<Vec<String>>,
}

impl RemoteSettings {
    /// The relays of a game: its invitation's, and the player's own.
    pub fn relays_of(&self, game: &RemoteGame) -> Vec<String> {
        let mut urls = game.invitation.relays.clone();
        for url in self.relays.iter().flatten() {
            if !urls.contains(url) {
                urls.push(url.clone());
            }
        }
        urls
    }
}

/// Something that happens to the remote games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RemoteEvent {
    /// Time has passed, or the player has done something that is yet to be stored and sent.
    Tick,
    /// The page or the network is back.
    Wake,
    /// The socket of the relay at that URL has news.
    Socket(String, SocketEvent),
}

/// Something for the caller to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RemoteCommand {
    /// Store the game of that id, which may have changed. These come before the other commands.
    Save(String),
    /// Do this with a relay's socket.
    Socket(SocketCommand),
}

/// The remote games that are under way, and the one that is open.
///
/// What any other method changes is stored and sent by the next [`RemoteGames::update`].
#[derive(Default)]
pub struct RemoteGames {
    /// The player's name and relays.
    pub settings: RemoteSettings,
    /// Whether the player can see the open game, which is when their thinking time starts.
    pub in_view: bool,
    channels: Vec<Channel>,
    pool: RelayPool,
    /// The id of the game that is open.
    current: Option<String>,
}

impl RemoteGames {
    /// The games that are under way or open.
    pub fn iter(&self) -> impl Iterator<Item = &RemoteGame> {
        self.channels.iter().map(|channel| &channel.game)
    }

    /// The one of them with that id.
    pub fn get(&self, id: &str) -> Option<&RemoteGame> {
        self.iter().find(|game| game.id() == id)
    }

    /// The game that is open. It changes by itself when a rematch is agreed.
    pub fn current(&self) -> Option<&RemoteGame> {
        self.get(self.current.as_deref()?)
    }

    /// How things stand in the game that is open.
    pub fn status(&self, now: Millis) -> Option<RemoteStatus> {
        self.current().map(|game| game.status(self.reach(game), now))
    }

    /// How a relay is doing, or did in its test.
    pub fn health(&self, url: &str) -> RelayHealth {
        self.pool.health(url)
    }

    /// Whether [`RemoteEvent::Tick`] has anything to do.
    pub fn is_busy(&self) -> bool {
        !self.channels.is_empty() || self.pool.is_busy()
    }

    /// Takes in a game from storage, merging it with any copy that is here.
    pub fn load(&mut self, mut stored: RemoteGame, now: Millis) {
        match self.get(stored.id()) {
            Some(held) => {
                stored.merge_copy(held);
                self.put(stored, now);
            }
            None => self.channels.push(Channel::new(stored)),
        }
    }

    /// Forgets a game.
    pub fn remove(&mut self, id: &str) {
        self.channels.retain(|channel| channel.game.id() != id);
    }

    /// Opens the game of that id, or none if it is not here.
    pub fn show(&mut self, id: &str) {
        self.current = self.get(id).map(|game| game.id().to_owned());
    }

    /// Sets up a game for whoever the terms seat here, and gives its id. The site's relays serve
    /// unless the player has their own. `seeds` become the game's secret and the host's key.
    pub fn invite(
        &mut self,
        terms: &Terms,
        site_relays: &[String],
        seeds: [Seed; 2],
        now: Millis,
    ) -> Result<String, SigningError> {
        let RemoteSettings { name, relays } = &self.settings;
        let relays = relays.as_deref().unwrap_or(site_relays);
        Ok(self.put(RemoteGame::host(terms, name, relays, seeds, now)?, now))
    }

    /// Follows a link, and gives the id of its game. Any stored copy of that is to be loaded first.
    /// `seed` makes a guest's key, if one is needed.
    pub fn follow_link(
        &mut self,
        link: RemoteLink,
        seed: Seed,
        now: Millis,
    ) -> Result<String, RemoteLinkError> {
        let held = self.get(link.game_id()).cloned();
        let game = match (link, held) {
            (RemoteLink::Join(_), Some(held)) => held,
            (RemoteLink::Join(invitation), None) => {
                RemoteGame::join(invitation, seed, &self.settings.name, now)?
            }
            (RemoteLink::Seat(invitation, seed, view), held) => {
                let mut game = RemoteGame::take_seat(invitation, seed, &view, now)?;
                held.iter().for_each(|held| game.merge_copy(held));
                game
            }
            (RemoteLink::Move(id, message), held) => {
                // Between players by link, the rematch's first link is what accepts it.
                let last = self.iter().find(|game| game.terms().rematch().id == id);
                let game = held.map(Ok).or_else(|| last?.rematch(now));
                game.ok_or(RemoteLinkError::UnknownGame)??.with_move(&message, now)?
            }
        };
        Ok(self.put(game, now))
    }

    /// Does something in the open game, and signs it.
    pub fn act(&mut self, action: RemoteAction, now: Millis) -> Result<(), ActionError> {
        let index = self.current.as_deref().and_then(|id| self.index(id));
        let index = index.ok_or(ActionError::NoGame)?;
        let game = &self.channels[index].game;
        if action == RemoteAction::Offer(Offer::TimeClaim)
            && game.grace(self.reach(game), now) != Some(0)
        {
            return Err(ActionError::NotOpen);
        }
        let result = self.channels[index].game.act(action, now);
        // Even an action that is refused may find that the seat's flag has fallen.
        self.note_change(index, now);
        result
    }

    /// Tries a relay with a game made up from those seeds. [`RemoteGames::health`] gives the answer.
    pub fn test_relay(&mut self, url: &str, seeds: [Seed; 2]) -> Result<(), SigningError> {
        let game = RemoteGame::host(&Terms::default(), "", &[], seeds, 0)?;
        self.pool.test(url, Channel::new(game).feed);
        Ok(())
    }

    /// Applies an event.
    pub fn update(&mut self, event: RemoteEvent, now: Millis) -> Vec<RemoteCommand> {
        let current = self.current.as_deref();
        self.channels.retain(|Channel { game, is_unsaved, .. }| {
            *is_unsaved || !game.is_settled() || current == Some(game.id())
        });
        match event {
            RemoteEvent::Tick => {}
            RemoteEvent::Wake => self.pool.wake(now),
            RemoteEvent::Socket(url, event) => self.receive(&url, event, now),
        }
        let socket_commands = self.drive_pool(now);
        for index in 0..self.channels.len() {
            self.update_notes(index, now);
        }
        let saves = self.channels.iter_mut().filter_map(|channel| {
            let is_unsaved = std::mem::take(&mut channel.is_unsaved);
            is_unsaved.then(|| RemoteCommand::Save(channel.game.id().to_owned()))
        });
        saves.chain(socket_commands.into_iter().map(RemoteCommand::Socket)).collect()
    }

    fn index(&self, id: &str) -> Option<usize> {
        self.iter().position(|game| game.id() == id)
    }

    fn reach(&self, game: &RemoteGame) -> Reach {
        self.pool.reach(&self.settings.relays_of(game))
    }

    /// Adds a game, or replaces the copy that is here. Gives its id.
    fn put(&mut self, game: RemoteGame, now: Millis) -> String {
        let id = game.id().to_owned();
        let index = self.index(&id).unwrap_or(self.channels.len());
        match self.channels.get_mut(index) {
            Some(channel) => channel.game = game,
            None => self.channels.push(Channel::new(game)),
        }
        self.note_change(index, now);
        id
    }

    /// Has a game stored and sent, and sets up its rematch if both now want one. One that could not
    /// be signed is tried again at the next change.
    fn note_change(&mut self, index: usize, now: Millis) {
        let channel = &mut self.channels[index];
        channel.is_unsaved = true;
        channel.refresh_feed(now);
        let game = &mut channel.game;
        if game.both_offer(Offer::Rematch)
            && !game.notes.rematched
            && let Some(Ok(rematch)) = game.rematch(now)
        {
            game.notes.rematched = true;
            if self.current.as_deref() == Some(game.id()) {
                self.current = Some(rematch.id().to_owned());
            }
            if self.get(rematch.id()).is_none() {
                self.put(rematch, now);
            }
        }
    }

    fn receive(&mut self, url: &str, event: SocketEvent, now: Millis) {
        let Some(incoming) = self.pool.handle(url, event, now) else { return };
        let (kind, tag) = (incoming.address.kind, &incoming.address.tag);
        let index = self.channels.iter().position(|channel| channel.feed.covers(kind, tag));
        let Some(index) = index else { return };
        let before = self.channels[index].game.view.clone();
        if let Some(digest) = self.channels[index].receive(&incoming, now) {
            self.pool.note_held(incoming, digest);
        }
        if self.channels[index].game.view != before {
            self.note_change(index, now);
        }
    }

    /// A game that is only watched needs its relays only while it is open.
    fn drive_pool(&mut self, now: Millis) -> Vec<SocketCommand> {
        for Channel { game, feed, .. } in &mut self.channels {
            let is_followed = feed.post().is_some() || self.current.as_deref() == Some(game.id());
            feed.relays = if is_followed { self.settings.relays_of(game) } else { Vec::new() };
        }
        self.pool.drive(self.channels.iter_mut().map(|channel| &mut channel.feed), now)
    }

    /// Notes what has left the device, and what the passing of time does.
    fn update_notes(&mut self, index: usize, now: Millis) {
        let Channel { game, feed, .. } = &mut self.channels[index];
        let before = game.notes.clone();
        game.notes.sent |= self.pool.holds_post_of(feed);
        game.notes.announced |= game.party().is_some() && self.pool.is_posting(feed);
        game.start_clock(self.in_view && self.current.as_deref() == Some(game.id()), now);
        game.admit_fallen_flag(now);
        if game.notes != before {
            self.note_change(index, now);
        }
    }
}
