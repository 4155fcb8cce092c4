//! Seeded games on the clock, each played to its end: over sockets that go silent and relays that
//! drop, forget and ration events, with players who leave and peers who lie.

use chuhe_game::Terms;
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::outcome::Cause;
use chuhe_links::LinkKind;
use chuhe_remote::{RemoteAction, RemotePlace};
use chuhe_rules::{Side, Variant};

use super::forger::{FLAGGED, Forger};
use super::network::{GUEST, HOST, Network, START, hosted_as};
use super::simulation::Seeded;

/// What the games went through, so that a simulation in which nothing happens cannot pass.
#[derive(Debug, Default)]
struct Tally {
    moves: usize,
    silences: usize,
    departures: usize,
    claims: usize,
    called_off: usize,
    lies: usize,
    disputes: usize,
}

fn start(seed: u64, variant: Variant) -> Network {
    let mut network = Network::new(seed);
    let rng = &mut network.rng;
    let (pace, seconds) = rng.choice([(Pace::Increment, 0), (Pace::MoveLimit, 30)]).unwrap();
    let control = Some(TimeControl { minutes: 1, pace, seconds });
    let terms = Terms { control, variant, ..hosted_as(rng.choice(Side::ALL).unwrap()) };
    (network.jitter, network.keeps_order) = (rng.u64(..800), true);
    network.relays[0].posts_per_minute = rng.bool().then_some(8);
    network.relays[1].drops_posts = rng.u8(..4) == 0;
    network.invite(&terms);
    network.visit(HOST, LinkKind::Join);
    for phone in [HOST, GUEST] {
        let hours = network.rng.choice([0, 0, 0, -9, 3]).unwrap();
        network.phones[phone].skew = hours * 3_600_000 + network.rng.i64(-90_000..90_000);
        network.open(phone);
    }
    network.run(20_000);
    assert_eq!(network.status(GUEST).place, RemotePlace::Seated);
    network
}

fn mishap(network: &mut Network, tally: &mut Tally) {
    let (phone, relay) = (network.rng.usize(..2), network.rng.usize(..2));
    match network.rng.u32(..100) {
        0..8 => {
            network.silence(phone, relay);
            tally.silences += 1;
        }
        8..12 => network.phones[phone].is_cut_from[relay] = true,
        12..20 => network.phones[phone].is_cut_from[relay] = false,
        20..24 if network.phones[phone].page.is_some() => {
            network.close(phone);
            tally.departures += 1;
        }
        24..30 => network.open(phone),
        30 => network.kill(relay),
        31..45 => network.relays[relay].is_down = false,
        _ => {}
    }
}

/// What an honest player does: moves after a while, and claims as soon as the app allows.
fn attend(network: &mut Network, phone: usize, tally: &mut Tally) {
    if network.phones[phone].page.is_none() {
        return;
    }
    let (shown, status) = (network.shown(phone), network.status(phone));
    let has_waited = network.now > START + 200_000;
    let (action, count) = if status.grace == Some(0) {
        (RemoteAction::ClaimWin, &mut tally.claims)
    } else if shown.awaits_player() && network.rng.bool() {
        let mv = network.rng.choice(shown.game().position().legal_moves()).unwrap();
        (RemoteAction::Move(mv), &mut tally.moves)
    } else if status.may_call_off && has_waited {
        (RemoteAction::CallOff, &mut tally.called_off)
    } else {
        return;
    };
    *count += usize::from(network.try_act(phone, action).is_ok());
}

/// The network mends, and those phones play on until the game is over on each.
fn finish(network: &mut Network, phones: &[usize], tally: &mut Tally) {
    network.relays.iter_mut().for_each(|relay| relay.is_down = false);
    for &phone in phones {
        network.phones[phone].is_cut_from = [false; 2];
        network.open(phone);
    }
    let mut calm = 0;
    while calm < 15 {
        network.run(5000);
        phones.iter().for_each(|&phone| attend(network, phone, tally));
        let is_over = phones.iter().all(|&phone| network.held(phone).is_over());
        calm = if is_over { calm + 1 } else { 0 };
        assert!(network.now < START + 3_600_000, "the game never ends");
    }
}

fn play_honestly(seed: u64, variant: Variant, tally: &mut Tally) {
    let mut network = start(seed, variant);
    for _ in 0..80 {
        mishap(&mut network, tally);
        [HOST, GUEST].into_iter().for_each(|phone| attend(&mut network, phone, tally));
        network.run(4000);
    }
    finish(&mut network, &[HOST, GUEST], tally);
    let end = |phone| {
        let (game, status) = (network.held(phone), network.status(phone));
        (game.outcome(), game.outcome().map(|_| network.played(phone)), status.is_disputed)
    };
    assert_eq!(end(HOST), end(GUEST));
    assert!(!end(HOST).2, "the result is disputed");
}

/// One peer claims a win though the other has time, or has moved, and then says no more.
fn play_with_liar(seed: u64, tally: &mut Tally) {
    let mut network = start(seed, Variant::Xiangqi);
    let (liar, plies) = (network.rng.usize(..2), network.rng.usize(2..8));
    let honest = 1 - liar;
    while network.shown(honest).game().plies().len() < plies
        || !network.held(honest).awaits_player()
    {
        if network.held(honest).is_over() {
            return;
        }
        [HOST, GUEST].into_iter().for_each(|phone| attend(&mut network, phone, tally));
        network.run(2500);
    }
    let lie = Forger::of(network.held(liar)).claims();
    network.close(liar);
    attend(&mut network, honest, tally);
    network.run(2000);
    // A move that a relay's limit holds back has not been published, so the claim may well be true.
    let is_safe = network.held(honest).awaits_player() || network.status(honest).notes.sent;
    if !is_safe || network.held(honest).is_over() {
        return;
    }
    network.deliver(honest, &lie.event(network.now));
    tally.lies += 1;
    assert_eq!(network.shown(honest).outcome(), None);
    attend(&mut network, honest, tally);
    finish(&mut network, &[honest], tally);
    let (outcome, own) = (network.held(honest).outcome().unwrap(), network.held(honest).side());
    assert_eq!(outcome.cause, Cause::Timeout);
    if outcome.winner() == own {
        assert!(network.status(honest).is_disputed);
        tally.disputes += 1;
    } else {
        // This player dawdles at random, and may really run out of time.
        Forger::of(network.held(honest)).says(|said| assert_eq!(said.end, Some(FLAGGED)));
    }
}

#[test]
fn every_timed_game_ends_and_honest_players_agree() {
    let mut tally = Tally::default();
    for seed in 1..=300 {
        let _seeded = Seeded(seed);
        play_honestly(seed, Variant::Xiangqi, &mut tally);
    }
    println!("{tally:?}");
    assert!(tally.moves > 1500 && tally.silences > 1000 && tally.departures > 300);
    assert!(tally.claims > 100 && tally.called_off > 0);
}

#[test]
fn every_timed_game_of_jieqi_ends_and_honest_players_agree() {
    let mut tally = Tally::default();
    for seed in 1..=100 {
        let _seeded = Seeded(seed);
        play_honestly(seed, Variant::Jieqi, &mut tally);
    }
    println!("{tally:?}");
    assert!(tally.moves > 500 && tally.departures > 100 && tally.claims > 30);
}

#[test]
fn a_false_claim_wins_no_game_and_the_honest_device_ends_with_a_result() {
    let mut tally = Tally::default();
    for seed in 1..=100 {
        let _seeded = Seeded(seed);
        play_with_liar(seed, &mut tally);
    }
    println!("{tally:?}");
    assert!(tally.lies > 80 && tally.disputes > 75);
}
