//! Players whose pages run a hall beside their remote games, and the network between them and relays.

use chuhe_rules::{RuleSet, Variant};
use std::collections::BTreeMap;

use chuhe_game::{Match, Millis};
use chuhe_hall::{
    AbsentGame, Alias, Hall, HallCommand, HallId, HallNotes, HallView, OfferTerms, SearchStatus,
};
use chuhe_nostr::{PublicKey, SocketCommand, SocketEvent};
use chuhe_remote::{RemoteAction, RemoteCommand, RemoteEvent, RemoteGame, RemoteGames};
use fastrand::Rng;
use serde_json::{Value, json};

use super::relay::{Relay, matches};

pub const URLS: [&str; 3] = ["wss://one.test", "wss://two.test", "wss://three.test"];
pub const START: Millis = 1_798_000_000_000;
const TICK: Millis = 250;

pub fn blitz() -> OfferTerms {
    OfferTerms::common(Variant::Xiangqi, RuleSet::Wxf)[0]
}

pub fn rapid() -> OfferTerms {
    OfferTerms::common(Variant::Xiangqi, RuleSet::Wxf)[1]
}

pub fn word(alias: Alias) -> String {
    format!("{} {:?} {}", alias.adjective, alias.piece.role, alias.number)
}

pub struct Player {
    pub hall: Hall,
    pub games: RemoteGames,
    pub library: BTreeMap<String, Match>,
    /// The games that the hall has begun.
    pub begun: Vec<String>,
    pub is_closed: bool,
    /// How far its clock is ahead.
    pub skew: i64,
    /// Its IP address.
    pub address: usize,
}

/// The player, whether it is the hall's socket or the games', and the relay.
type Line = (usize, bool, usize);

#[derive(Default)]
struct Socket {
    number: u64,
    is_silent: bool,
    /// When its last frame arrives. The next cannot overtake it.
    busy_until: Millis,
    subscriptions: BTreeMap<String, Vec<Value>>,
}

enum Load {
    Dial,
    Up(String),
    Down(SocketEvent),
}

pub struct World {
    pub now: Millis,
    pub rng: Rng,
    pub players: Vec<Player>,
    pub relays: Vec<Relay>,
    /// Each frame takes up to this long.
    pub jitter: Millis,
    /// The chance that a frame is the one at which its socket goes silent.
    pub silence: f32,
    sockets: BTreeMap<Line, Socket>,
    packets: BTreeMap<(Millis, u64), (Line, u64, Load)>,
    serial: u64,
}

impl World {
    pub fn new(seed: u64, relays: usize) -> World {
        World {
            now: START,
            rng: Rng::with_seed(seed),
            players: Vec::new(),
            relays: (0..relays).map(|_| Relay::default()).collect(),
            jitter: 0,
            silence: 0.0,
            sockets: BTreeMap::new(),
            packets: BTreeMap::new(),
            serial: 0,
        }
    }

    /// So many players in the public hall, on two relays.
    pub fn in_hall(players: usize) -> World {
        let mut world = World::new(1, 2);
        for _ in 0..players {
            world.enter();
        }
        world.run(1_000);
        world
    }

    /// A page that has just loaded, with those notes.
    pub fn add(&mut self, notes: HallNotes) -> usize {
        let mut hall = Hall::new(notes, self.rng.u128(..).to_le_bytes());
        hall.public_relays = URLS[..self.relays.len()].iter().map(|&url| url.into()).collect();
        let ((games, library, begun), address) = (Default::default(), self.players.len());
        self.players.push(Player {
            hall,
            games,
            library,
            begun,
            is_closed: false,
            skew: 0,
            address,
        });
        address
    }

    /// A new player opens the public hall.
    pub fn enter(&mut self) -> usize {
        let player = self.add(HallNotes::default());
        self.with(player, |hall, _| hall.visit(Some(HallId::Public)));
        player
    }

    pub fn name(&mut self, player: usize, name: &str) {
        let Player { hall, games, .. } = &mut self.players[player];
        (hall.name, games.settings.name) = (name.into(), name.into());
    }

    /// The page goes without a word.
    pub fn close(&mut self, player: usize) {
        self.players[player].is_closed = true;
        self.sockets.retain(|line, _| line.0 != player);
    }

    /// Stops a relay, which forgets everything.
    pub fn kill(&mut self, relay: usize) {
        (self.relays[relay].is_down, self.relays[relay].events) = (true, BTreeMap::new());
        let lines: Vec<_> = self.sockets.extract_if(.., |line, _| line.2 == relay).collect();
        lines.into_iter().for_each(|(line, _)| self.report(line, SocketEvent::Closed));
    }

    pub fn silence(&mut self, player: usize) {
        let sockets = self.sockets.iter_mut().filter(|(line, _)| line.0 == player);
        sockets.for_each(|(_, socket)| socket.is_silent = true);
    }

    pub fn sockets_of(&self, player: usize) -> usize {
        self.sockets.keys().filter(|line| line.0 == player && line.1).count()
    }

    pub fn time(&self, player: usize) -> Millis {
        self.now.saturating_add_signed(self.players[player].skew)
    }

    pub fn with<T>(&mut self, player: usize, change: impl FnOnce(&mut Hall, Millis) -> T) -> T {
        let now = self.time(player);
        let result = change(&mut self.players[player].hall, now);
        self.tick(player);
        result
    }

    pub fn seek(&mut self, player: usize, terms: OfferTerms) {
        self.with(player, |hall, now| hall.seek(terms, now));
    }

    /// Posts an offer, and lets it arrive.
    pub fn offer(&mut self, player: usize, terms: OfferTerms) {
        self.seek(player, terms);
        self.run(1_000);
    }

    pub fn take(&mut self, player: usize, host: usize) {
        let host = self.key(host);
        self.with(player, |hall, now| hall.take(host, now));
    }

    pub fn view_of(&self, player: usize, hall: &HallId) -> HallView {
        self.players[player].hall.view(hall, self.time(player)).unwrap()
    }

    pub fn view(&self, player: usize) -> HallView {
        self.view_of(player, &HallId::Public)
    }

    /// The keys of those whose offers a player sees in the public hall.
    pub fn listed(&self, player: usize) -> Vec<PublicKey> {
        self.view(player).offers.iter().map(|offer| offer.host.key).collect()
    }

    pub fn key(&self, player: usize) -> PublicKey {
        self.view(player).own.key
    }

    pub fn status(&self, player: usize) -> Option<SearchStatus> {
        self.players[player].hall.status()
    }

    pub fn game(&self, player: usize) -> &RemoteGame {
        self.players[player].games.current().unwrap()
    }

    /// Checks that the two have begun the same game, and no other, on opposite sides.
    pub fn assert_paired(&self, one: usize, other: usize) {
        assert_eq!(self.players[one].begun.len(), 1);
        assert_eq!(self.players[one].begun, self.players[other].begun);
        assert_eq!(self.game(one).side(), self.game(other).side().map(|side| !side));
    }

    pub fn act(&mut self, player: usize, action: RemoteAction) {
        let now = self.time(player);
        self.players[player].games.act(action, now).unwrap();
        self.run(1_000);
    }

    /// The two make those moves, each on their turn.
    pub fn play(&mut self, players: [usize; 2], moves: &str) {
        for text in moves.split(' ') {
            let mover = players.into_iter().find(|&player| self.game(player).awaits_player());
            self.act(mover.unwrap(), RemoteAction::Move(text.parse().unwrap()));
        }
    }

    /// What the page does at each tick.
    fn tick(&mut self, index: usize) {
        let now = self.time(index);
        let Player { hall, games, library, is_closed: false, .. } = &mut self.players[index] else {
            return;
        };
        hall.set_up_game(games, word, now);
        hall.follow_games(
            games,
            |id| AbsentGame::Over(library.get(id).cloned().map(Box::new)),
            now,
        );
        self.update(index, false, RemoteEvent::Tick);
        self.update(index, true, RemoteEvent::Tick);
    }

    fn update(&mut self, index: usize, is_hall: bool, event: RemoteEvent) {
        let (now, mut socket_commands) = (self.time(index), Vec::new());
        let Player { hall, games, library, begun, .. } = &mut self.players[index];
        if is_hall {
            for command in hall.update(event, now) {
                match command {
                    HallCommand::Save => {}
                    HallCommand::Discard(id) => games.remove(&id),
                    HallCommand::Begin(id) => {
                        games.show(&id);
                        games.in_view = true;
                        begun.push(id);
                    }
                    HallCommand::Socket(command) => socket_commands.push(command),
                }
            }
        } else {
            for command in games.update(event, now) {
                match command {
                    RemoteCommand::Save(id) => {
                        let ended = games.get(&id).filter(|game| game.outcome().is_some());
                        library.extend(ended.map(|game| (id, game.to_match())));
                    }
                    RemoteCommand::Socket(command) => socket_commands.push(command),
                }
            }
        }
        for command in socket_commands {
            let (SocketCommand::Open(url)
            | SocketCommand::Send(url, _)
            | SocketCommand::Close(url)) = &command;
            let relay =
                URLS.iter().position(|known| known == url).expect("a relay that nobody chose");
            let line = (index, is_hall, relay);
            match command {
                SocketCommand::Close(_) => drop(self.sockets.remove(&line)),
                SocketCommand::Send(_, text) => self.ship(line, Load::Up(text)),
                SocketCommand::Open(_) => {
                    self.serial += 1;
                    self.sockets.insert(line, Socket { number: self.serial, ..Socket::default() });
                    self.ship(line, Load::Dial);
                }
            }
        }
    }

    fn report(&mut self, (player, is_hall, relay): Line, event: SocketEvent) {
        self.update(player, is_hall, RemoteEvent::Socket(URLS[relay].into(), event));
    }

    fn ship(&mut self, line: Line, load: Load) {
        let Some(socket) = self.sockets.get_mut(&line) else { return };
        socket.is_silent |= self.rng.f32() < self.silence;
        if !socket.is_silent {
            socket.busy_until = socket.busy_until.max(self.now + 5 + self.rng.u64(..=self.jitter));
            self.serial += 1;
            self.packets.insert((socket.busy_until, self.serial), (line, socket.number, load));
        }
    }

    fn answer(&mut self, line: Line, frame: String) {
        self.ship(line, Load::Down(SocketEvent::Received(frame)));
    }

    /// Lets that many milliseconds pass.
    pub fn run(&mut self, duration: Millis) {
        let end = self.now + duration;
        while self.now < end {
            let tick = (self.now + TICK).min(end);
            while let Some(first) = self.packets.first_entry().filter(|first| first.key().0 <= tick)
            {
                let ((due, _), (line, number, load)) = first.remove_entry();
                self.now = due;
                if self.sockets.get(&line).is_some_and(|socket| socket.number == number) {
                    self.arrive(line, load);
                }
            }
            self.now = tick;
            (0..self.players.len()).for_each(|player| self.tick(player));
        }
    }

    fn arrive(&mut self, line: Line, load: Load) {
        match load {
            Load::Dial if self.relays[line.2].is_down => self.report(line, SocketEvent::Closed),
            Load::Dial => self.ship(line, Load::Down(SocketEvent::Opened)),
            Load::Up(text) => self.serve(line, &serde_json::from_str::<Vec<Value>>(&text).unwrap()),
            Load::Down(event) => self.report(line, event),
        }
    }

    fn serve(&mut self, line: Line, frame: &[Value]) {
        let (subject, relay) = (&frame[1], &mut self.relays[line.2]);
        let subscriptions = &mut self.sockets.get_mut(&line).unwrap().subscriptions;
        match frame[0].as_str().unwrap() {
            "EVENT" => {
                let result = relay.offer(subject, self.players[line.0].address, self.now);
                let reason = result.err().unwrap_or_default();
                self.answer(line, json!(["OK", subject["id"], result.is_ok(), reason]).to_string());
                if result == Ok(true) {
                    self.broadcast(line.2, subject);
                }
            }
            "REQ" => {
                subscriptions.insert(subject.to_string(), frame[2..].to_vec());
                let found: Vec<_> =
                    frame[2..].iter().flat_map(|filter| relay.find(filter)).collect();
                for event in found {
                    self.answer(line, format!(r#"["EVENT",{subject},{event}]"#));
                }
                self.answer(line, format!(r#"["EOSE",{subject}]"#));
            }
            _ => drop(subscriptions.remove(&subject.to_string())),
        }
    }

    fn broadcast(&mut self, relay: usize, event: &Value) {
        let (mut frames, text) = (Vec::new(), event.to_string());
        for (&line, socket) in self.sockets.iter().filter(|(line, _)| line.2 == relay) {
            for (name, filters) in &socket.subscriptions {
                if filters.iter().any(|filter| matches(filter, event)) {
                    frames.push((line, format!(r#"["EVENT",{name},{text}]"#)));
                }
            }
        }
        frames.into_iter().for_each(|(line, frame)| self.answer(line, frame));
    }

    /// Somebody outside puts an event on every relay, none of which checks it.
    pub fn inject(&mut self, event: &Value) {
        for relay in 0..self.relays.len() {
            self.relays[relay].keep(event);
            self.broadcast(relay, event);
        }
    }
}
