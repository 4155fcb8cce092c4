//! Phones and relays joined by a network that can lose, delay, repeat and reorder frames.
//!
//! The tests of `storage` share it, with a `page` module of their own that has a real store.

use std::collections::BTreeMap;

use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::outcome::{Cause, Outcome};
use chuhe_game::{Match, Millis, Seat, Terms};
use chuhe_links::LinkKind;
use chuhe_nostr::{SocketCommand, SocketEvent};
use chuhe_remote::{
    ActionError, RemoteAction, RemoteEvent, RemoteGame, RemoteGames, RemoteStatus, Seed,
};
use chuhe_rules::{GameResult, Move, Side, Variant};
use fastrand::Rng;
use serde_json::{Value, json};

use super::page::{Device, FollowError, Page};

pub const URLS: [&str; 2] = ["wss://one.test", "wss://two.test"];
pub const START: Millis = 1_798_000_000_000;
/// Red mates with two cannons on the central file.
pub const SHORT_MATE: &str = "h2e2 i6i5 e2e6 i5i4 b2b4 i4i3 b4e4";
pub const MINUTE: TimeControl = TimeControl { minutes: 1, pace: Pace::Increment, seconds: 0 };
/// The phones of [`Network::game`]. The host plays Red.
pub const HOST: usize = 0;
pub const GUEST: usize = 1;
const TICK: Millis = 1000;

/// Keeps the newest event of each key and tag, as NIP-01 says.
#[derive(Default)]
pub struct Relay {
    pub is_down: bool,
    /// It takes frames and answers none.
    pub is_mute: bool,
    pub events: BTreeMap<[String; 3], Value>,
    /// It says that it takes events, and keeps none.
    pub drops_posts: bool,
    pub refusal: Option<&'static str>,
    pub posts_per_minute: Option<usize>,
    /// When each event was offered to it, and when each socket was asked for.
    pub offers: Vec<Millis>,
    pub dials: Vec<Millis>,
    taken: Vec<Millis>,
}

#[derive(Default)]
struct Socket {
    number: u64,
    /// It stays open, and carries nothing.
    is_silent: bool,
    /// When its last frame arrives.
    busy_until: Millis,
    /// The subscription's name and filter.
    subscription: Option<(Value, Value)>,
}

pub struct Phone {
    pub device: Device,
    /// `None` while the page is closed.
    pub page: Option<Page>,
    pub is_offline: bool,
    /// The relays from which it is cut off, without a word.
    pub is_cut_from: [bool; 2],
    /// How far its clock is ahead, in milliseconds.
    pub skew: i64,
    pub game: Option<String>,
    sockets: [Option<Socket>; 2],
}

enum Load {
    Dial,
    Up(String),
    Down(SocketEvent),
}

struct Packet {
    phone: usize,
    relay: usize,
    socket: u64,
    load: Load,
}

pub struct Network {
    pub now: Millis,
    pub rng: Rng,
    pub phones: Vec<Phone>,
    pub relays: [Relay; 2],
    /// The chance that a frame is lost, and that it comes twice.
    pub loss: f32,
    pub repeats: f32,
    /// Each frame takes up to this long, so that later ones overtake it.
    pub jitter: Millis,
    /// Whether a socket's frames keep their order even so, as a real one's do.
    pub keeps_order: bool,
    /// How many of the relays the site lists.
    pub listed: usize,
    packets: BTreeMap<(Millis, u64), Packet>,
    serial: u64,
}

pub fn hosted_as(side: Side) -> Terms {
    let mut terms = Terms::default();
    terms.seats[!side] = Seat::remote("");
    terms
}

pub fn plain() -> Terms {
    hosted_as(Side::Red)
}

pub fn jieqi() -> Terms {
    Terms { variant: Variant::Jieqi, ..plain() }
}

pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn ended(winner: Option<Side>, cause: Cause) -> Option<Outcome> {
    Some(Outcome { result: GameResult::of(winner), cause })
}

/// That relay has sent this text.
pub fn received(relay: usize, text: String) -> RemoteEvent {
    RemoteEvent::Socket(URLS[relay].to_owned(), SocketEvent::Received(text))
}

fn fits(filter: &Value, event: &Value) -> bool {
    filter["kinds"][0] == event["kind"]
        && filter["#d"].as_array().unwrap().contains(&event["tags"][0][1])
}

impl Network {
    pub fn new(seed: u64) -> Network {
        Network {
            now: START,
            rng: Rng::with_seed(seed),
            phones: Vec::new(),
            relays: Default::default(),
            loss: 0.0,
            repeats: 0.0,
            jitter: 0,
            keeps_order: false,
            listed: URLS.len(),
            packets: BTreeMap::new(),
            serial: 0,
        }
    }

    /// A host who has sent out an invitation.
    pub fn invited(terms: &Terms) -> Network {
        let mut network = Network::new(1);
        network.invite(terms);
        network.run(100);
        network
    }

    /// A host and a guest who have met, and played those moves.
    pub fn game(moves: &str) -> Network {
        Network::game_of(&plain(), moves)
    }

    pub fn timed(control: TimeControl, moves: &str) -> Network {
        Network::game_of(&Terms { control: Some(control), ..plain() }, moves)
    }

    pub fn game_of(terms: &Terms, moves: &str) -> Network {
        let mut network = Network::invited(terms);
        network.visit(HOST, LinkKind::Join);
        network.run(2000);
        network.play(moves);
        network
    }

    pub fn seed(&mut self) -> Seed {
        self.rng.u128(..).to_le_bytes()
    }

    /// A new phone with its page open, or a new tab if the device is another phone's.
    pub fn add(&mut self, device: Device) -> usize {
        let (sockets, is_cut_from) = Default::default();
        let phone = Phone {
            device,
            page: None,
            is_offline: false,
            is_cut_from,
            skew: 0,
            game: None,
            sockets,
        };
        self.phones.push(phone);
        self.open(self.phones.len() - 1);
        self.phones.len() - 1
    }

    pub fn time(&self, phone: usize) -> Millis {
        self.now.saturating_add_signed(self.phones[phone].skew)
    }

    /// Loads the page, or loads it again.
    pub fn open(&mut self, index: usize) {
        let now = self.time(index);
        let phone = &mut self.phones[index];
        let mut page = Page::open(&phone.device, now);
        phone.game.iter().for_each(|id| page.show(id, now));
        page.games_mut().in_view = true;
        (phone.page, phone.sockets) = (Some(page), Default::default());
        self.send(index, RemoteEvent::Tick);
    }

    pub fn close(&mut self, phone: usize) {
        (self.phones[phone].page, self.phones[phone].sockets) = (None, Default::default());
    }

    /// Goes off the network without a word to the page, or comes back with one.
    pub fn set_offline(&mut self, phone: usize, is_offline: bool) {
        self.phones[phone].is_offline = is_offline;
        if !is_offline {
            self.send(phone, RemoteEvent::Wake);
        }
    }

    /// A phone's open socket to a relay goes silent for good. The next one works.
    pub fn silence(&mut self, phone: usize, relay: usize) {
        self.phones[phone].sockets[relay].iter_mut().for_each(|socket| socket.is_silent = true);
    }

    /// Stops a relay, which forgets everything.
    pub fn kill(&mut self, relay: usize) {
        self.relays[relay].is_down = true;
        self.relays[relay].events.clear();
        for phone in 0..self.phones.len() {
            if self.phones[phone].sockets[relay].take().is_some() {
                self.report(phone, relay, SocketEvent::Closed);
            }
        }
    }

    pub fn with_page<T>(&mut self, phone: usize, work: impl FnOnce(&mut Page, Millis) -> T) -> T {
        let now = self.time(phone);
        let result = work(self.phones[phone].page.as_mut().unwrap(), now);
        self.send(phone, RemoteEvent::Tick);
        result
    }

    /// A new phone sets up a game.
    pub fn invite(&mut self, terms: &Terms) -> usize {
        let phone = self.add(Device::default());
        self.invite_from(phone, terms);
        phone
    }

    pub fn invite_from(&mut self, phone: usize, terms: &Terms) {
        let (seeds, listed) = ([self.seed(), self.seed()], self.listed);
        self.with_page(phone, |page, now| {
            let id = page
                .games_mut()
                .invite(terms, &URLS.map(str::to_owned)[..listed], seeds, now)
                .unwrap();
            page.show(&id, now);
        });
    }

    pub fn follow(&mut self, phone: usize, link: &str) -> Result<(), FollowError> {
        let (seed, (kind, code)) = (self.seed(), LinkKind::find(link).unwrap());
        self.with_page(phone, |page, now| {
            let id = page.follow_link(kind, code, seed, now)?;
            page.show(&id, now);
            Ok(())
        })
    }

    /// A new phone opens that phone's link.
    pub fn visit(&mut self, from: usize, kind: LinkKind) -> usize {
        let (link, phone) = (self.held(from).link(kind), self.add(Device::default()));
        self.follow(phone, &link).unwrap();
        phone
    }

    pub fn try_act(&mut self, phone: usize, action: RemoteAction) -> Result<(), ActionError> {
        self.with_page(phone, |page, now| page.act(action, now))
    }

    /// Acts, whether or not the game allows it.
    pub fn act(&mut self, phone: usize, action: RemoteAction) {
        self.try_act(phone, action).ok();
    }

    /// Acts, and lets the news arrive.
    pub fn tell(&mut self, phone: usize, action: RemoteAction) {
        self.act(phone, action);
        self.run(100);
    }

    /// The host and the guest make those moves, each on their own phone.
    pub fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            let mover = [HOST, GUEST].into_iter().find(|&phone| self.shown(phone).awaits_player());
            self.tell(mover.unwrap(), RemoteAction::Move(mv(text)));
        }
    }

    /// That phone moves, whether or not the other's page is open.
    pub fn play_as(&mut self, phone: usize, text: &str) {
        self.try_act(phone, RemoteAction::Move(mv(text))).unwrap();
        self.run(100);
    }

    pub fn games(&self, phone: usize) -> &RemoteGames {
        self.phones[phone].page.as_ref().unwrap().games()
    }

    pub fn held(&self, phone: usize) -> &RemoteGame {
        self.games(phone).current().unwrap()
    }

    pub fn shown(&self, phone: usize) -> Match {
        self.held(phone).to_match()
    }

    pub fn status(&self, phone: usize) -> RemoteStatus {
        self.games(phone).status(self.time(phone)).unwrap()
    }

    pub fn played(&self, phone: usize) -> String {
        let shown = self.shown(phone);
        let moves = shown.head_start().iter().copied().chain(shown.game().moves());
        moves.map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// How the game has ended on each of the two players' phones.
    pub fn outcomes(&self) -> [Option<Outcome>; 2] {
        [HOST, GUEST].map(|phone| self.shown(phone).outcome())
    }

    /// Lets a long time pass at once, as it does while every page sleeps, and then a little more.
    pub fn skip(&mut self, duration: Millis) {
        self.run(100);
        self.now += duration;
        self.run(2000);
    }

    /// Hands a phone an event as if a relay had sent it.
    pub fn deliver(&mut self, phone: usize, event: &Value) {
        self.send(phone, received(0, json!(["EVENT", "1", event]).to_string()));
    }

    fn report(&mut self, phone: usize, relay: usize, event: SocketEvent) {
        self.send(phone, RemoteEvent::Socket(URLS[relay].to_owned(), event));
    }

    pub fn send(&mut self, index: usize, event: RemoteEvent) {
        let now = self.time(index);
        let Phone { page: Some(page), game, .. } = &mut self.phones[index] else { return };
        let commands = page.update(event, now);
        *game = page.games().current().map(|game| game.id().to_owned());
        for command in commands {
            let (SocketCommand::Open(url)
            | SocketCommand::Send(url, _)
            | SocketCommand::Close(url)) = &command;
            let relay = URLS.iter().position(|known| known == url).unwrap();
            let socket = &mut self.phones[index].sockets[relay];
            match command {
                SocketCommand::Close(_) => *socket = None,
                SocketCommand::Send(_, text) => self.ship(index, relay, Load::Up(text)),
                SocketCommand::Open(_) => {
                    self.serial += 1;
                    *socket = Some(Socket { number: self.serial, ..Socket::default() });
                    self.relays[relay].dials.push(self.now);
                    self.ship(index, relay, Load::Dial);
                }
            }
        }
    }

    fn ship(&mut self, phone: usize, relay: usize, load: Load) {
        let Some(socket) = self.phones[phone].sockets[relay].as_ref().map(|socket| socket.number)
        else {
            return;
        };
        let copy = match &load {
            Load::Up(text) => Some(Load::Up(text.clone())),
            Load::Down(event @ SocketEvent::Received(_)) => Some(Load::Down(event.clone())),
            Load::Dial | Load::Down(_) => None,
        };
        if self.rng.f32() >= self.loss {
            self.queue(Packet { phone, relay, socket, load });
        }
        if let Some(load) = copy.filter(|_| self.rng.f32() < self.repeats) {
            self.queue(Packet { phone, relay, socket, load });
        }
    }

    fn queue(&mut self, packet: Packet) {
        self.serial += 1;
        let mut due = self.now + 5 + self.rng.u64(..=self.jitter);
        if let Some(socket) = &mut self.phones[packet.phone].sockets[packet.relay]
            && self.keeps_order
        {
            due = due.max(socket.busy_until);
            socket.busy_until = due;
        }
        self.packets.insert((due, self.serial), packet);
    }

    /// Lets that many milliseconds pass.
    pub fn run(&mut self, duration: Millis) {
        let end = self.now + duration;
        while self.now < end {
            let tick = (self.now + TICK).min(end);
            while let Some(first) = self.packets.first_entry().filter(|first| first.key().0 <= tick)
            {
                let ((due, _), packet) = first.remove_entry();
                self.now = due;
                self.arrive(packet);
            }
            self.now = tick;
            (0..self.phones.len()).for_each(|phone| self.send(phone, RemoteEvent::Tick));
        }
    }

    fn arrive(&mut self, Packet { phone, relay, socket, load }: Packet) {
        let Phone { sockets, is_offline, is_cut_from, .. } = &self.phones[phone];
        let is_open =
            sockets[relay].as_ref().is_some_and(|it| it.number == socket && !it.is_silent);
        match load {
            _ if !is_open || *is_offline => {}
            _ if is_cut_from[relay] => self.silence(phone, relay),
            Load::Dial if self.relays[relay].is_down => {
                self.report(phone, relay, SocketEvent::Closed)
            }
            Load::Dial => self.ship(phone, relay, Load::Down(SocketEvent::Opened)),
            Load::Up(_) if self.relays[relay].is_mute => {}
            Load::Up(text) => self.serve(phone, relay, &serde_json::from_str(&text).unwrap()),
            Load::Down(event) => self.report(phone, relay, event),
        }
    }

    fn answer(&mut self, phone: usize, relay: usize, frame: &Value) {
        self.ship(phone, relay, Load::Down(SocketEvent::Received(frame.to_string())));
    }

    fn serve(&mut self, phone: usize, relay: usize, frame: &Value) {
        match frame[0].as_str().unwrap() {
            "EVENT" => {
                let refusal = self.post(relay, &frame[1]).err();
                let answer =
                    json!(["OK", frame[1]["id"], refusal.is_none(), refusal.unwrap_or("")]);
                self.answer(phone, relay, &answer);
            }
            "REQ" => {
                let subscription = Some((frame[1].clone(), frame[2].clone()));
                if !frame[1].as_str().unwrap().starts_with("check") {
                    self.phones[phone].sockets[relay].as_mut().unwrap().subscription = subscription;
                }
                for event in self.relays[relay].events.values().cloned().collect::<Vec<_>>() {
                    if fits(&frame[2], &event) {
                        self.answer(phone, relay, &json!(["EVENT", frame[1], event]));
                    }
                }
                self.answer(phone, relay, &json!(["EOSE", frame[1]]));
            }
            other => assert_eq!(other, "CLOSE"),
        }
    }

    fn offer(&mut self, phone: usize, relay: usize, event: &Value) {
        let socket = self.phones[phone].sockets[relay].as_ref();
        if let Some((name, filter)) = socket.and_then(|socket| socket.subscription.as_ref())
            && fits(filter, event)
        {
            self.answer(phone, relay, &json!(["EVENT", name, event]));
        }
    }

    /// Offers a relay an event.
    pub fn post(&mut self, index: usize, event: &Value) -> Result<(), &'static str> {
        let (now, relay) = (self.now, &mut self.relays[index]);
        relay.offers.push(now);
        relay.refusal.map_or(Ok(()), Err)?;
        let date = |event: &Value| event["created_at"].as_u64().unwrap();
        if date(event) > now / 1000 + 900 {
            return Err("invalid: too far in the future");
        }
        let recent = relay.taken.iter().filter(|&&at| now - at < 60_000).count();
        if relay.posts_per_minute.is_some_and(|limit| recent >= limit) {
            return Err("rate-limited: slow down");
        }
        relay.taken.push(now);
        let key = [&event["pubkey"], &event["tags"][0][1], &event["kind"]].map(Value::to_string);
        let is_newer =
            |old: &Value| (date(event), old["id"].as_str()) > (date(old), event["id"].as_str());
        if !relay.drops_posts && relay.events.get(&key).is_none_or(is_newer) {
            relay.events.insert(key, event.clone());
            (0..self.phones.len()).for_each(|phone| self.offer(phone, index, event));
        }
        Ok(())
    }
}
