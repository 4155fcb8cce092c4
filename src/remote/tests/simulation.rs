//! Seeded games of xiangqi and of jieqi over a bad network, some with a peer that forges. Nobody claims a win on
//! time here, since these sockets lose single frames, as no real one does. `endings` has the claims.

use chuhe_game::Terms;
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_links::LinkKind;
use chuhe_remote::{Offer, Phrase, RemoteAction, RemotePlace};
use chuhe_rules::{Move, RuleSet, Side, Variant};
use strum::VariantArray;

use super::draw_cheat::{DrawCheat, Tricks};
use super::forger::{AGREED, FLAGGED, Forger, LIMIT, RULED};
use super::network::{GUEST, HOST, Network, START, hosted_as};

const TURNS: usize = 40;

/// What the games went through, so that a simulation in which nothing happens cannot pass.
#[derive(Debug, Default)]
struct Tally {
    moves: usize,
    takebacks: usize,
    crossings: usize,
    forks: usize,
    forgeries: usize,
    endings: Vec<Cause>,
    reveals: usize,
    tricks: Tricks,
}

struct Run<'a> {
    network: Network,
    tally: &'a mut Tally,
    /// The side that is played on two devices.
    doubled: Option<Side>,
    cheat: Option<usize>,
    /// The cheat's earlier views, with what the opponent had signed by then.
    hoard: Vec<Forger>,
    /// The same peer's attempts on jieqi's draws.
    draw_cheat: Option<DrawCheat>,
    /// Each game that a device showed, up to the last piece that was turned over in it.
    turned: Vec<Vec<Move>>,
    /// Each move that a device took from its player, as the game up to it.
    accepted: Vec<(Side, Vec<Move>)>,
    /// Each granted takeback or draw: the game before it, and how many plies it left.
    granted: Vec<(Vec<Move>, usize)>,
    resigned: Vec<Side>,
    wanted_draw: Vec<Side>,
}

impl Run<'_> {
    fn start(seed: u64, variant: Variant, tally: &mut Tally) -> Run<'_> {
        let mut network = Network::new(seed);
        let rng = &mut network.rng;
        let pace = rng.choice([Pace::Increment, Pace::MoveLimit, Pace::Byoyomi]).unwrap();
        let seats = hosted_as(rng.choice(Side::ALL).unwrap()).seats;
        let terms = Terms {
            rules: RuleSet::ALL[seed as usize / 3 % 3],
            seats,
            from: None,
            handicap: *rng.choice(Handicap::VARIANTS).unwrap(),
            control: seed.is_multiple_of(3).then_some(TimeControl {
                minutes: 1,
                pace,
                seconds: 20,
            }),
            variant,
            ..Terms::default()
        };
        (network.loss, network.repeats, network.jitter) =
            (rng.f32() * 0.2, rng.f32() * 0.3, rng.u64(..1500));
        network.relays[0].posts_per_minute = rng.bool().then_some(6);
        network.invite(&terms);
        network.visit(HOST, LinkKind::Join);
        let (mut doubled, mut cheat) = (None, None);
        let someone = network.rng.usize(..2);
        match seed % 4 {
            0 => {
                network.visit(someone, LinkKind::Seat);
                doubled = network.held(someone).side();
            }
            1 => cheat = Some(someone),
            _ => {}
        }
        for phone in 0..network.phones.len() {
            let hours = network.rng.choice([0, 0, -9, 3]).unwrap();
            network.phones[phone].skew = hours * 3_600_000 + network.rng.i64(-90_000..90_000);
            network.open(phone);
        }
        let draw_cheat = cheat.filter(|_| variant == Variant::Jieqi).map(DrawCheat::new);
        let (hoard, turned, accepted, granted, resigned, wanted_draw) = Default::default();
        Run {
            network,
            tally,
            doubled,
            cheat,
            hoard,
            draw_cheat,
            turned,
            accepted,
            granted,
            resigned,
            wanted_draw,
        }
    }

    fn line(&self, phone: usize) -> Vec<Move> {
        let shown = self.network.shown(phone);
        let moves = shown.game().moves().map(Move::bare).chain(shown.landed());
        shown.head_start().iter().copied().chain(moves).collect()
    }

    /// The game on that phone, up to the last piece that was turned over.
    fn turned_line(&self, phone: usize) -> Vec<Move> {
        let mut moves: Vec<_> = self.network.shown(phone).game().moves().collect();
        while moves.pop_if(|mv| *mv == mv.bare()).is_some() {}
        moves
    }

    fn mishap(&mut self) {
        let network = &mut self.network;
        let (phone, relay) = (network.rng.usize(..network.phones.len()), network.rng.usize(..2));
        match network.rng.u32(..40) {
            0 => network.set_offline(phone, true),
            1..=8 if network.phones[phone].is_offline => network.set_offline(phone, false),
            9 => network.open(phone),
            10 => network.kill(relay),
            11..=20 => network.relays[relay].is_down = false,
            _ => {}
        }
    }

    fn turn(&mut self, phone: usize) {
        let (shown, status) = (self.network.shown(phone), self.network.status(phone));
        let (side, before) = (self.network.held(phone).side().unwrap(), self.line(phone));
        self.turned.push(self.turned_line(phone));
        let rng = &mut self.network.rng;
        let action = match (rng.u32(..200), status.asked) {
            (..30, Some(Offer::Draw)) | (..120, Some(Offer::Takeback)) => RemoteAction::Accept,
            (120..170, Some(_)) => RemoteAction::Decline,
            (0..3, _) => RemoteAction::Offer(Offer::Draw),
            (3..9, _) => RemoteAction::Offer(Offer::Takeback),
            (9..12, _) => RemoteAction::Say(*rng.choice(Phrase::VARIANTS).unwrap()),
            (12, _) if rng.bool() => RemoteAction::Resign,
            (100.., _) if shown.awaits_player() => {
                let position = shown.game().position();
                let (down, moves) = (position.face_down(), position.legal_moves());
                let mv = rng.choice(moves.clone()).unwrap();
                // Moves that turn nothing over would be too few for takebacks.
                let is_quiet = |mv: &Move| !down.contains(mv.from) && !down.contains(mv.to);
                let quiet =
                    moves.into_iter().find(is_quiet).filter(|_| !is_quiet(&mv) && rng.bool());
                RemoteAction::Move(quiet.unwrap_or(mv))
            }
            _ => return,
        };
        if let (Some(cheat), RemoteAction::Move(mv)) = (&mut self.draw_cheat, &action) {
            cheat.before_move(&self.network, phone, *mv);
        }
        self.network.act(phone, action.clone());
        let after = self.line(phone);
        match action {
            RemoteAction::Move(_) if after.len() > before.len() => {
                self.accepted.push((side, after))
            }
            RemoteAction::Resign => self.resigned.push(side),
            RemoteAction::Accept | RemoteAction::Offer(Offer::Draw) => {
                self.tally.takebacks += usize::from(after.len() < before.len());
                if action != RemoteAction::Accept || status.asked == Some(Offer::Draw) {
                    self.wanted_draw.push(side);
                }
                self.granted.push((before, after.len()));
            }
            _ => {}
        }
        let [host, guest] = [HOST, GUEST].map(|phone| self.network.status(phone));
        self.tally.crossings += usize::from(host.offered.is_some() && guest.offered.is_some());
    }

    /// The cheat signs something that it has no right to. The opponent's game must not stir.
    fn forge(&mut self, cheat: usize) {
        let (shown, forger) = (self.network.shown(cheat), Forger::of(self.network.held(cheat)));
        self.hoard.push(forger.clone());
        // A forgery carries the cheat's honest news too, so that goes first.
        self.network.deliver(1 - cheat, &forger.event(self.network.now));
        let is_asking = self.network.status(1 - cheat).offered.is_some();
        let rng = &mut self.network.rng;
        let Some(mv) = rng.choice(shown.game().position().legal_moves()) else { return };
        let old = rng.choice(&self.hoard).unwrap().clone();
        let (is_free, is_waiting) =
            (forger.theirs().offer.is_none() && !is_asking, shown.own_side() != Some(shown.turn()));
        let end = |end, weight| {
            forger.clone().says(|said| (said.end, said.weight) = (Some(end), said.weight + weight))
        };
        let kind = rng.u32(..9);
        let forgery = match kind {
            0 if is_waiting => forger.says(|said| said.add(mv)),
            1 => forger.misquotes(|said| said.add(mv)),
            2 => old.says(|said| said.weight += 1000),
            3 if is_free => forger.says(|said| {
                said.plies.pop();
                said.weight += if shown.variant() == Variant::Jieqi { 7 } else { 11 };
            }),
            4 if is_free => end(AGREED, 9),
            5 if is_waiting => end(FLAGGED, 1),
            6 => end(LIMIT, 1),
            7 => end(RULED, 5),
            _ => forger.resigns_for_opponent(),
        };
        let game = |run: &Run<'_>| (run.line(1 - cheat), run.network.shown(1 - cheat).outcome());
        let (event, before) = (forgery.event(self.network.now), game(self));
        self.network.deliver(1 - cheat, &event);
        assert_eq!(game(self), before, "forgery {kind} was believed");
        self.network.post(1, &event).ok();
        self.tally.forgeries += 1;
    }

    /// The network mends, and everybody opens the game once more.
    fn settle(&mut self) {
        let network = &mut self.network;
        (network.loss, network.repeats, network.jitter) = (0.0, 0.0, 0);
        network.relays[1].is_down = false;
        network.run(2000);
        for phone in 0..network.phones.len() {
            network.phones[phone].is_offline = false;
            network.open(phone);
        }
        network.run(20_000);
        // A flag may fall at any moment, and that news must arrive too.
        let mut quiet = 0;
        while quiet < 2 {
            network.run(500);
            let is_quiet = (0..network.phones.len()).all(|phone| network.status(phone).notes.sent);
            quiet = if is_quiet { quiet + 1 } else { 0 };
            assert!(network.now < START + 900_000, "something is never sent");
        }
    }

    fn check(&mut self) {
        let (game, outcome) = (self.line(HOST), self.network.shown(HOST).outcome());
        for phone in 0..self.network.phones.len() {
            assert_eq!(
                (self.line(phone), self.network.shown(phone).outcome()),
                (game.clone(), outcome)
            );
            assert_eq!(self.turned_line(phone), self.turned_line(HOST));
            assert_eq!(self.network.status(phone).place, RemotePlace::Seated);
        }
        for (side, line) in &self.accepted {
            // What is granted may cross one move of the asker's.
            let was_given_up = |(before, left): &(Vec<Move>, usize)| {
                line.len() > *left && before.starts_with(&line[..line.len() - 1])
            };
            if !game.starts_with(line) && !self.granted.iter().any(was_given_up) {
                assert_eq!(Some(*side), self.doubled, "{line:?} is lost from {game:?}");
                self.tally.forks += 1;
            }
        }
        // A draw that one device of a seat agrees to may cross what its other device has turned over.
        let is_crossed =
            self.doubled.is_some() && outcome.is_some_and(|it| it.cause == Cause::Agreement);
        let turned = self.turned_line(HOST);
        for line in self.turned.iter().filter(|_| !is_crossed) {
            assert!(turned.starts_with(line), "{line:?} was drawn again in {turned:?}");
        }
        self.tally.reveals += turned.iter().filter(|mv| **mv != mv.bare()).count();
        if let Some(cheat) = &self.draw_cheat {
            cheat.score_guesses(&turned, &mut self.tally.tricks);
        }
        self.tally.moves += self.accepted.len();
        let Some(outcome) = outcome else { return };
        match outcome.cause {
            Cause::Resignation => assert!(self.resigned.contains(&!outcome.winner().unwrap())),
            Cause::Agreement => {
                assert!(Side::ALL.iter().all(|side| self.wanted_draw.contains(side)))
            }
            Cause::Timeout => assert!(self.network.shown(HOST).clock.is_some()),
            _ => assert!(self.network.shown(HOST).game().verdict().is_some()),
        }
        self.tally.endings.push(outcome.cause);
    }
}

/// Names the seed if its game fails.
pub struct Seeded(pub u64);

impl Drop for Seeded {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("seed {}", self.0);
        }
    }
}

fn simulate(seeds: std::ops::Range<u64>, variant: Variant) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let _seeded = Seeded(seed);
        let mut run = Run::start(seed, variant, &mut tally);
        for _ in 0..TURNS {
            run.mishap();
            (0..run.network.phones.len()).for_each(|phone| run.turn(phone));
            if let Some(cheat) = run.cheat.filter(|_| run.network.rng.u8(..5) == 0) {
                run.forge(cheat);
            }
            if let Some(cheat) = &mut run.draw_cheat {
                cheat.try_tricks(&mut run.network, &mut run.tally.tricks);
            }
            let pause = run.network.rng.u64(..5000);
            run.network.run(pause);
        }
        run.settle();
        run.check();
    }
    let Tally { moves, takebacks, crossings, forks, forgeries, endings, .. } = &tally;
    println!(
        "{moves} moves, {takebacks} takebacks, {crossings} crossings, {forks} forks, {forgeries} forgeries, {} endings",
        endings.len()
    );
    for cause in [Cause::Resignation, Cause::Agreement, Cause::Timeout] {
        assert!(endings.contains(&cause), "{cause:?}");
    }
    tally
}

fn simulate_xiangqi(seeds: std::ops::Range<u64>) {
    let Tally { moves, takebacks, crossings, forks, forgeries, .. } =
        simulate(seeds, Variant::Xiangqi);
    assert!(moves > 3000 && takebacks > 100 && crossings > 20 && forks > 20 && forgeries > 500);
}

#[test]
fn in_jieqi_nobody_peeks_draws_again_or_lies_about_a_piece() {
    let Tally { takebacks, forks, forgeries, reveals, tricks, .. } =
        simulate(1..301, Variant::Jieqi);
    println!("{reveals} reveals, {tricks:?}");
    assert!(reveals > 1000 && takebacks > 10 && forks > 10 && forgeries > 400);
    assert!(tricks.lies > 200 && tricks.redraws > 200 && tricks.guesses > 100);
    assert!(tricks.is_guessing_blind(), "{tricks:?}");
}

#[test]
fn honest_players_agree_and_lose_no_move_in_games_1_to_500() {
    simulate_xiangqi(1..501);
}

#[test]
fn honest_players_agree_and_lose_no_move_in_games_501_to_1000() {
    simulate_xiangqi(501..1001);
}
