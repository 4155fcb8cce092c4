//! Fifty players in one hall, over bad networks.

use std::collections::BTreeMap;

use chuhe_game::Millis;
use chuhe_hall::OfferTerms;
use chuhe_rules::{RuleSet, Variant};

use super::world::{World, blitz};

const PLAYERS: usize = 50;
const LEAVERS: usize = 5;
/// They come within this time, or all at once.
const ARRIVALS: Millis = 60_000;
const LONGEST: Millis = 6 * 60_000;

/// Players come, and each taps a clock or an offer, again if told that it failed. Some close the
/// page at any moment. Gives how long each of the others waited.
fn run(seed: u64) -> Vec<Millis> {
    let mut world = World::new(seed, 3);
    (world.jitter, world.silence) = (world.rng.u64(100..1_500), world.rng.f32() * 0.003);
    // One relay accepts and drops, one dies for a while, and two players share each strict limit.
    (world.relays[0].drops, world.relays[1].is_strict, world.relays[2].is_strict) =
        (true, true, true);
    let (start, death) = (world.now, world.rng.u64(..ARRIVALS / 1000));
    let spread = if seed.is_multiple_of(2) { ARRIVALS / 1000 } else { 1 };
    let mut plans = Vec::new();
    for player in 0..PLAYERS {
        world.enter();
        world.players[player].address = player / 2;
        if player % 16 == 15 {
            world.players[player].skew = world.rng.i64(-9..=9) * 3_600_000;
        }
        let taps = 3 + world.rng.u64(..spread);
        let leaves = (player < LEAVERS).then(|| taps + world.rng.u64(..10));
        plans.push((
            taps,
            leaves,
            OfferTerms::common(Variant::Xiangqi, RuleSet::Wxf)[world.rng.usize(..3)],
        ));
    }
    let mut waits = BTreeMap::new();
    for second in 0..LONGEST / 1000 {
        if second == death {
            world.kill(1);
        }
        world.relays[1].is_down &= second < death + 30;
        for (player, &(taps, leaves, terms)) in plans.iter().enumerate() {
            if leaves == Some(second) {
                world.close(player);
            } else if !world.players[player].begun.is_empty() {
                world.with(player, |hall, _| hall.visit(None));
                waits.entry(player).or_insert(world.now - start - taps * 1000);
            } else if second >= taps
                && !world.players[player].is_closed
                && world.status(player).is_none()
            {
                match world.listed(player).first().filter(|_| world.rng.u8(..4) == 0) {
                    Some(&host) => world.with(player, |hall, now| hall.take(host, now)),
                    None => world.seek(player, terms),
                }
            }
        }
        if second > death + 30 && second > spread + 15 && left_waiting(&world).is_some() {
            break;
        }
        world.run(1000);
    }
    check(&world, seed);
    waits.into_values().collect()
}

/// The terms of those who have no game, if each has an offer up that fits no other.
fn left_waiting(world: &World) -> Option<Vec<OfferTerms>> {
    let mut waiting = Vec::new();
    for player in (LEAVERS..PLAYERS).filter(|&player| world.players[player].begun.is_empty()) {
        let status = world.status(player).filter(|status| status.with.is_none())?;
        waiting.push(Some(status.terms).filter(|terms| !waiting.contains(terms))?);
    }
    Some(waiting)
}

fn check(world: &World, seed: u64) {
    assert!(left_waiting(world).is_some(), "seed {seed}: two who fit each other still wait");
    for (index, player) in world.players.iter().enumerate().skip(LEAVERS) {
        let [id] = &player.begun[..] else {
            assert!(player.begun.is_empty(), "seed {seed}: {index} began two games");
            continue;
        };
        assert_eq!(
            player.games.iter().count(),
            1,
            "seed {seed}: {index} keeps a game that never began"
        );
        let holders =
            world.players.iter().enumerate().filter(|(_, other)| other.games.get(id).is_some());
        let others: Vec<_> =
            holders.map(|(other, _)| other).filter(|&other| other != index).collect();
        let [other] = others[..] else { panic!("seed {seed}: {index} plays {others:?}") };
        if other >= LEAVERS {
            world.assert_paired(index, other);
        }
    }
}

#[test]
fn fifty_who_tap_one_clock_at_once_on_a_good_network_all_play_within_15_seconds() {
    let mut world = World::in_hall(PLAYERS);
    world.jitter = 100;
    (0..PLAYERS).for_each(|player| world.seek(player, blitz()));
    world.run(15_000);
    assert_eq!(left_waiting(&world), Some(Vec::new()));
    check(&world, 1);
}

#[test]
fn fifty_players_on_bad_networks_pair_off_and_each_game_has_two() {
    let mut waits: Vec<_> = (0..4).flat_map(run).collect();
    waits.sort_unstable();
    let [median, longest] = [waits.len() / 2, waits.len() - 1].map(|index| waits[index] / 1000);
    println!("{} were seated: the median in {median} s, and all within {longest} s", waits.len());
}
