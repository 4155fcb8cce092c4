//! All of a profile's remote games, and the pool of relays that they share.

mod entrances;
mod settings;

use chuhe_game::{Millis, Terms};
use chuhe_nostr::{RelayHealth, RelayPool, SigningError, SocketCommand, SocketEvent};

pub use settings::RemoteSettings;

use crate::channel::Channel;
use crate::game::{Introduction, RemoteAction, RemoteGame, RemoteStatus};
use crate::refusal::ActionError;
use crate::statement::Offer;
use crate::terms::{Party, Seed};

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
    /// Whether the player can see the open game.
    pub in_view: bool,
    /// Whether this browser clears its storage after a week without a visit.
    pub is_forgetful: bool,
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
        let channel = &self.channels[self.index(self.current.as_deref()?)?];
        let reach = self.pool.reach(&channel.shared_relays());
        let mut status = channel.game.status(reach, &channel.hearing(&self.pool), now);
        status.wants_name &= !self.settings.was_asked_name;
        status.is_seat_at_risk &= self.is_forgetful;
        Some(status)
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

    /// Does something in the open game, and signs it.
    pub fn act(&mut self, action: RemoteAction, now: Millis) -> Result<(), ActionError> {
        let index = self.current.as_deref().and_then(|id| self.index(id));
        let index = index.ok_or(ActionError::NoGame)?;
        let hearing = self.channels[index].hearing(&self.pool);
        let result = self.channels[index].game.act(action, &hearing, now);
        // Even an action that is refused may find that the seat's flag has fallen.
        self.note_change(index, now);
        result
    }

    /// Tries a relay with a game made up from those seeds. [`RemoteGames::health`] gives the answer.
    pub fn test_relay(&mut self, url: &str, seeds: [Seed; 2]) -> Result<(), SigningError> {
        let game = RemoteGame::host(&Terms::default(), "", Introduction::default(), seeds, 0)?;
        self.pool.test(url, Channel::new(game).feed);
        Ok(())
    }

    /// Applies an event.
    pub fn update(&mut self, event: RemoteEvent, now: Millis) -> Vec<RemoteCommand> {
        let current = self.current.as_deref();
        self.channels.retain(|Channel { game, is_unsaved, .. }| {
            let is_wanted = !game.is_settled() || game.notes.is_lingering(now);
            *is_unsaved || is_wanted || current == Some(game.id())
        });
        match event {
            RemoteEvent::Tick => {}
            RemoteEvent::Wake => self.pool.wake(now),
            RemoteEvent::Socket(url, event) => self.receive(&url, event, now),
        }
        for index in 0..self.channels.len() {
            self.pass_time(index, now);
        }
        let socket_commands = self.drive_pool(now);
        let saves = self.channels.iter_mut().filter_map(|channel| {
            let is_unsaved = std::mem::take(&mut channel.is_unsaved);
            is_unsaved.then(|| RemoteCommand::Save(channel.game.id().to_owned()))
        });
        saves.chain(socket_commands.into_iter().map(RemoteCommand::Socket)).collect()
    }

    fn index(&self, id: &str) -> Option<usize> {
        self.iter().position(|game| game.id() == id)
    }

    /// Adds a game, or replaces the copy that is here. Gives its id.
    fn put(&mut self, mut game: RemoteGame, now: Millis) -> String {
        let id = game.id().to_owned();
        game.present = now;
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
        let covers = |channel: &mut Channel| channel.feeds().any(|feed| feed.covers(kind, tag));
        let Some(index) = self.channels.iter_mut().position(covers) else { return };
        let channel = &mut self.channels[index];
        let before = (channel.game.view.clone(), channel.game.notes.clone());
        if let Some(digest) = channel.receive(&incoming, now) {
            self.pool.note_held(incoming, digest);
        }
        if (&channel.game.view, &channel.game.notes) != (&before.0, &before.1) {
            self.note_change(index, now);
        }
    }

    /// A game that is only watched needs its relays only while it is open.
    fn drive_pool(&mut self, now: Millis) -> Vec<SocketCommand> {
        for channel in &mut self.channels {
            let is_open = self.current.as_deref() == Some(channel.game.id());
            let is_followed = is_open || channel.feed.post().is_some();
            let relays = is_followed.then(|| self.settings.relays_of(&channel.game));
            channel.follow(relays.unwrap_or_default(), is_open);
        }
        let commands = self.pool.drive(self.channels.iter_mut().flat_map(Channel::feeds), now);
        for channel in &mut self.channels {
            // A relay that is being asked afresh is not heard, and its next frame may be an event.
            channel.listen(&self.pool, now);
            let Channel { game, feed, is_unsaved, .. } = channel;
            if !game.notes.announced && game.party().is_some() && self.pool.is_posting(feed) {
                (game.notes.announced, *is_unsaved) = (true, true);
            }
        }
        commands
    }

    /// Notes what the relays have shown, and does what that and the passing of time call for.
    fn pass_time(&mut self, index: usize, now: Millis) {
        let channel = &mut self.channels[index];
        let in_view = self.in_view && self.current.as_deref() == Some(channel.game.id());
        let state = |game: &RemoteGame| {
            (game.notes.clone(), game.place(), Party::ALL.map(|party| game.view.of(party).count))
        };
        let before = state(&channel.game);
        channel.listen(&self.pool, now);
        let hearing = channel.hearing(&self.pool);
        let game = &mut channel.game;
        (game.present, game.own_relays) = (now, self.settings.relays.clone().unwrap_or_default());
        game.weigh_claims(&hearing, now);
        game.answer_when_informed(&hearing, now);
        game.start_clock(in_view, now);
        game.admit_fallen_flag(now);
        game.fill_vacancy(&self.settings.name, now);
        if in_view {
            game.note_seen();
        }
        if state(game) == before {
            channel.refresh_mark(now);
        } else {
            self.note_change(index, now);
        }
    }
}
