//! All of a profile's remote games, and the relays that they share.

use super::act::Act;
use super::channel::Channel;
use super::game::{RemoteGame, id_of};
use super::invitation::Proposal;
use super::keeping;
use super::keys::{SeatKey, Seed};
use super::links::{Link, LinkFault, LinkKind};
use super::preferences::Preferences;
use super::relay::{Health, Relay};
use super::saved::SavedRemote;
use super::standing::{Reach, Standing};
use super::statement::Offer;
use crate::Millis;
use crate::handicap::Handicap;
use crate::store::{Document, Store, Unreadable};

/// Something that happens to the remote games. A relay goes by its URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Time has passed, or the player has done something that is yet to be sent.
    Tick,
    /// The page or the network is back.
    Wake,
    /// Another tab has changed the store.
    Stored,
    /// That relay's socket is open.
    Opened(String),
    /// That relay has sent this text.
    Heard(String, String),
    /// That relay's socket has closed, or could not be opened.
    Closed(String),
    /// Try that relay with a game made up from these seeds.
    Test(String, [Seed; 2]),
}

/// Something for the page to do with a relay's socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Open it.
    Open(String),
    /// Send this text through it.
    Send(String, String),
    /// Close it, and report nothing more of it.
    Close(String),
}

/// The remote games that are under way, and the one that is open.
#[derive(Default)]
pub struct Desk {
    channels: Vec<Channel>,
    relays: Vec<Relay>,
    preferences: Preferences,
    /// The id of the game that is open.
    current: Option<String>,
    /// Whether the player can see that game's board.
    in_view: bool,
    /// Made-up games that are trying a relay.
    tests: Vec<Channel>,
    verdicts: Vec<(String, Health)>,
}

impl Desk {
    /// Reads the games that are under way, and clears away those that are long over.
    pub fn open(store: &Store, now: Millis) -> Desk {
        keeping::tidy(store, now);
        let mut desk = Desk::default();
        desk.follow_store(store, now);
        desk
    }

    /// The games that are under way or open.
    pub fn games(&self) -> impl Iterator<Item = &RemoteGame> {
        self.channels.iter().map(|channel| &channel.game)
    }

    /// The game that is open. It changes by itself when a rematch is agreed.
    pub fn current(&self) -> Option<&RemoteGame> {
        self.games().find(|game| self.current == Some(game.id()))
    }

    /// How things stand in the game that is open.
    pub fn standing(&self, now: Millis) -> Option<Standing> {
        self.current().map(|game| game.standing(self.reach(game), now))
    }

    /// The player's name and relays.
    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// Changes and stores them.
    pub fn prefer(&mut self, store: &Store, change: &dyn Fn(&mut Preferences)) {
        self.preferences = store.change_single(change);
    }

    /// How a relay is doing, or did in its test.
    pub fn health(&self, url: &str) -> Health {
        let live = self.relays.iter().find(|relay| relay.url == url).map(Relay::health);
        let verdict = self.verdicts.iter().find(|(tested, _)| tested == url);
        match (live, verdict.map(|(_, verdict)| verdict)) {
            _ if self.tests.iter().any(|test| test.game.invitation.relays() == [url]) => {
                Health::Connecting
            }
            (None | Some(Health::Connected), Some(Health::Passed)) => Health::Passed,
            (Some(live), _) => live,
            (None, verdict) => verdict.cloned().unwrap_or(Health::Unused),
        }
    }

    /// The relays of a game: its invitation's, and the player's own.
    pub fn relays_of(&self, game: &RemoteGame) -> Vec<String> {
        let mut urls = game.invitation.relays();
        for url in self.preferences.relays.iter().flatten() {
            if !urls.contains(url) {
                urls.push(url.clone());
            }
        }
        urls
    }

    /// Whether [`Event::Tick`] has anything to do.
    pub fn is_busy(&self) -> bool {
        !(self.channels.is_empty() && self.tests.is_empty() && self.relays.is_empty())
    }

    /// Opens the remote game of that id, or none. Gives false if there is no such game.
    pub fn show(&mut self, id: Option<&str>, store: &Store) -> Result<bool, Unreadable> {
        let found = id.map_or(Ok(None), |id| self.load(id, store));
        self.current = id.filter(|_| matches!(found, Ok(Some(_)))).map(str::to_owned);
        Ok(found?.is_some())
    }

    /// Says whether the player can see the open game, which is when their thinking time starts.
    pub fn set_in_view(&mut self, in_view: bool) {
        self.in_view = in_view;
    }

    /// Sets up a game, and gives its id. The site's relays serve unless the player has their own.
    pub fn invite(
        &mut self,
        proposal: &Proposal,
        site_relays: &[String],
        seeds: [Seed; 2],
        store: &Store,
        now: Millis,
    ) -> String {
        let Preferences { name, relays } = &self.preferences;
        let relays = relays.as_deref().unwrap_or(site_relays);
        self.add(RemoteGame::host(proposal, name, relays, seeds, now), store, now)
    }

    /// Follows a link, and gives the id of its game. `seed` makes a guest's key, if one is needed.
    pub fn follow_link(
        &mut self,
        kind: LinkKind,
        code: &str,
        seed: Seed,
        store: &Store,
        now: Millis,
    ) -> Result<String, LinkFault> {
        let link = Link::read(kind, code)?;
        let id = match &link {
            Link::Join(invitation) | Link::Seat(invitation, ..) => {
                id_of(&invitation.charter.topic())
            }
            Link::Move(id, _) => id.clone(),
        };
        let held = self.load(&id, store).map_err(LinkFault::Stored)?;
        let game = match (link, held.map(|index| self.channels[index].game.clone())) {
            (Link::Join(_), Some(held)) => held,
            (Link::Join(invitation), None) => {
                RemoteGame::join(invitation, SeatKey::new(seed), &self.preferences.name, now)
            }
            (Link::Seat(invitation, seed, view), held) => {
                let mut game = RemoteGame::blank(invitation, SeatKey::new(seed), now);
                game.notes.announced = true;
                game.receive(&view, now).then_some(()).ok_or(LinkFault::Damaged)?;
                held.into_iter().for_each(|held| game.merge_copy(&held));
                game
            }
            (Link::Move(_, letter), held) => {
                // Between players by link, the rematch's first link is what accepts it.
                let mut rematches = self.games().filter_map(|game| game.rematch(now));
                let game = held.or_else(|| rematches.find(|game| game.id() == id));
                let mut game = game.ok_or(LinkFault::UnknownGame)?;
                game.read_move(&letter, now)?;
                game
            }
        };
        Ok(self.add(game, store, now))
    }

    /// Does something in the open game, and stores it. The next [`Event::Tick`] sends it.
    pub fn act(&mut self, act: Act, store: &Store, now: Millis) {
        let Some(index) = self.current.as_deref().and_then(|id| self.index(id)) else { return };
        let is_early = act == Act::Offer(Offer::TimeClaim)
            && self.standing(now).is_some_and(|standing| standing.grace != Some(0));
        if !is_early {
            keeping::catch_up(&mut self.channels[index], store);
            self.channels[index].game.act(act, now);
            self.changed(index, store, now);
        }
    }

    /// Forgets a game and its key.
    pub fn remove(&mut self, id: &str, store: &Store) {
        self.channels.retain(|channel| channel.game.id() != id);
        store.remove(SavedRemote::KIND, id);
    }

    /// Applies an event.
    pub fn update(&mut self, event: Event, store: &Store, now: Millis) -> Vec<Command> {
        match event {
            Event::Tick => {}
            Event::Wake => {
                self.relays.iter_mut().for_each(|relay| relay.wake(now));
                self.follow_store(store, now);
            }
            Event::Stored => self.follow_store(store, now),
            Event::Opened(url) => self.relay(&url).into_iter().for_each(Relay::opened),
            Event::Closed(url) => self.relay(&url).into_iter().for_each(|relay| relay.closed(now)),
            Event::Heard(url, text) => self.hear(&url, &text, store, now),
            Event::Test(url, seeds) => self.test(url, seeds, now),
        }
        self.judge_tests();
        let commands = self.drive(now);
        for index in 0..self.channels.len() {
            if self.mind(index, now) {
                self.changed(index, store, now);
            }
        }
        let current = &self.current;
        self.channels
            .retain(|channel| !channel.game.is_settled() || *current == Some(channel.game.id()));
        commands
    }

    fn index(&self, id: &str) -> Option<usize> {
        self.games().position(|game| game.id() == id)
    }

    fn relay(&mut self, url: &str) -> Option<&mut Relay> {
        self.relays.iter_mut().find(|relay| relay.url == url)
    }

    fn reach(&self, game: &RemoteGame) -> Reach {
        let reach =
            |url: &String| self.relays.iter().find(|relay| relay.url == *url).map(Relay::reach);
        let urls = self.relays_of(game);
        urls.iter().map(|url| reach(url).unwrap_or(Reach::Trying)).max().unwrap_or(Reach::None)
    }

    /// The index of a game, read from the store if need be.
    fn load(&mut self, id: &str, store: &Store) -> Result<Option<usize>, Unreadable> {
        if self.index(id).is_none() {
            self.channels.extend(keeping::read(id, store)?);
        }
        Ok(self.index(id))
    }

    fn add(&mut self, game: RemoteGame, store: &Store, now: Millis) -> String {
        let id = game.id();
        let index = self.index(&id).unwrap_or(self.channels.len());
        match self.channels.get_mut(index) {
            Some(channel) => channel.game = game,
            None => self.channels.push(Channel::new(game, None)),
        }
        self.changed(index, store, now);
        id
    }

    /// Stores a game that may have changed, and sets up its rematch if both now want one.
    fn changed(&mut self, index: usize, store: &Store, now: Millis) {
        let game = &mut self.channels[index].game;
        let (id, rematch) = (game.id(), game.agreed_rematch(now));
        keeping::write(&mut self.channels[index], store);
        self.channels[index].refresh(now);
        let Some(rematch) = rematch else { return };
        let next = rematch.id();
        if self.load(&next, store) == Ok(None) {
            self.add(rematch, store, now);
        }
        if self.current == Some(id) && self.index(&next).is_some() {
            self.current = Some(next);
        }
    }

    fn follow_store(&mut self, store: &Store, now: Millis) {
        self.preferences = store.single().1.unwrap_or_default();
        let ids = store.ids(SavedRemote::KIND);
        self.channels.retain(|channel| ids.contains(&channel.game.id()));
        for id in ids {
            match self.index(&id) {
                Some(index) if keeping::catch_up(&mut self.channels[index], store) => {
                    self.changed(index, store, now);
                }
                None if keeping::is_under_way(&id, store) => drop(self.load(&id, store)),
                _ => {}
            }
        }
    }

    fn hear(&mut self, url: &str, text: &str, store: &Store, now: Millis) {
        let Some(relay) = self.relays.iter_mut().find(|relay| relay.url == url) else { return };
        let (channels, mut touched) = (&mut self.channels, None);
        relay.hear(text, now, &mut |event, topic, author| {
            let index = channels.iter().position(|channel| channel.game.topic == *topic)?;
            let before = channels[index].game.view.clone();
            let letter = channels[index].hear(event, author, now)?;
            touched = Some(index).filter(|&index| channels[index].game.view != before);
            Some(letter)
        });
        if let Some(index) = touched {
            self.changed(index, store, now);
        }
    }

    /// Notes what has left the device and minds the clock. Says whether the game changed.
    fn mind(&mut self, index: usize, now: Millis) -> bool {
        let Channel { game, post, .. } = &mut self.channels[index];
        let before = (game.notes.sent, game.notes.announced);
        game.notes.sent |= post
            .as_ref()
            .is_some_and(|post| self.relays.iter().any(|relay| relay.holds(&post.hash)));
        game.notes.announced |=
            game.role().is_some() && self.relays.iter().any(|relay| relay.is_posting(&game.topic));
        let in_view = self.in_view && self.current == Some(game.id());
        game.mind_clock(in_view, now) || before != (game.notes.sent, game.notes.announced)
    }

    /// Keeps a socket to each relay that a game needs, and to no other.
    fn drive(&mut self, now: Millis) -> Vec<Command> {
        let needs = |channel: &Channel| {
            let game = &channel.game;
            let is_followed = game.outgoing().is_some() || self.current == Some(game.id());
            if is_followed { self.relays_of(game) } else { Vec::new() }
        };
        let mut needs: Vec<Vec<String>> = self.channels.iter().map(needs).collect();
        needs.extend(self.tests.iter().map(|test| test.game.invitation.relays()));
        for url in needs.iter().flatten() {
            if self.relay(url).is_none() {
                self.relays.push(Relay::new(url.clone()));
            }
        }
        let mut commands = Vec::new();
        self.relays.retain_mut(|relay| {
            let all = self.channels.iter_mut().chain(&mut self.tests).zip(&needs);
            let mut games: Vec<_> =
                all.filter(|(_, urls)| urls.contains(&relay.url)).map(|(game, _)| game).collect();
            if games.is_empty() {
                commands.push(Command::Close(relay.url.clone()));
            } else {
                relay.drive(&mut games, now, &mut commands);
            }
            !games.is_empty()
        });
        commands
    }

    fn test(&mut self, url: String, seeds: [Seed; 2], now: Millis) {
        self.verdicts.retain(|(tested, _)| *tested != url);
        self.relay(&url).into_iter().for_each(Relay::forgive);
        let proposal =
            Proposal { side: chuhe_rules::Side::Red, handicap: Handicap::None, control: None };
        self.tests.push(Channel::new(RemoteGame::host(&proposal, "", &[url], seeds, now), None));
    }

    fn judge_tests(&mut self) {
        self.tests.retain(|test| {
            let urls = test.game.invitation.relays();
            let Some(relay) = self.relays.iter().find(|relay| urls.contains(&relay.url)) else {
                return !urls.is_empty();
            };
            let verdict = match relay.health() {
                _ if test.post.as_ref().is_some_and(|post| relay.holds(&post.hash)) => {
                    Health::Passed
                }
                Health::Connecting | Health::Connected => return true,
                failed => failed,
            };
            self.verdicts.push((relay.url.clone(), verdict));
            false
        });
    }
}
