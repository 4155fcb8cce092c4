//! Ten thousand bad or stale offers, on relays that check nothing.

use chuhe_hall::HallPresence;
use chuhe_nostr::{Hash, hash};
use serde_json::Value;

use super::forger::{BLITZ, Forger, Says, content, has_work, unsigned};
use super::world::{World, blitz};

/// Rubbish, copies of a real card under other keys, offers without work, stale offers, and forgeries
/// of offers with work. `date` dates each one's event.
fn flood(world: &World, count: u64, date: impl Fn(u64) -> u64) -> Vec<Value> {
    let (now, says) = (world.now, Says::Offer(7, BLITZ.into()));
    let workers: Vec<_> = (1..=20).map(Forger::new).collect();
    let real = workers[0].offer(now, BLITZ);
    let event = |number: u64| {
        let (author, worker): (Hash, _) =
            (hash(&number.to_le_bytes()), &workers[number as usize / 5 % 20]);
        let (key, idle) = (worker.key.public(), u32::from(has_work(&author, 0)));
        match number % 5 {
            0 => unsigned(&author, date(number), &"rubbish".repeat(number as usize % 400)),
            1 => unsigned(&author, date(number), real["content"].as_str().unwrap()),
            2 => unsigned(&author, date(number), &content(&author, idle, now, "", &says)),
            3 => worker.offer(now - 3_600_000 + number * 10, BLITZ),
            _ => unsigned(&key, date(number), &content(&key, worker.work, now + number, "", &says)),
        }
    };
    (0..count).map(event).collect()
}

#[test]
fn a_flood_that_arrives_shows_nobody_and_does_not_hold_up_a_game() {
    let mut world = World::in_hall(2);
    world.offer(0, blitz());
    let today = world.now / 1000;
    flood(&world, 10_000, |number| today + number / 20)
        .iter()
        .for_each(|event| world.inject(event));
    world.run(250);
    assert_eq!(world.listed(1), [world.key(0)]);
    world.take(1, 0);
    world.run(2_000);
    world.assert_paired(0, 1);
    assert!(world.listed(1).is_empty());
}

#[test]
fn an_offer_under_a_stored_flood_is_reached_by_paging_or_else_at_its_renewal() {
    for (spread, wait) in [(600, 3_000), (1, 60_000)] {
        let mut world = World::in_hall(1);
        world.offer(0, blitz());
        // With a spread of 1 it all has the offer's own second, which no filter can divide.
        let first = world.now / 1000 - 1;
        for event in flood(&world, 17_000, |number| first + number % spread) {
            world.relays.iter_mut().for_each(|relay| _ = relay.keep(&event));
        }
        // A relay keeps only the last of each author's.
        assert!(world.relays[0].events.len() > 10_000);
        let late = world.enter();
        world.run(wait);
        assert_eq!(
            (world.listed(late), world.view(late).presence),
            (vec![world.key(0)], HallPresence::Connected)
        );
    }
}
