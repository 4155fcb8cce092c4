//! Games and records for the tests to store.

use chuhe_game::outcome::{Cause, Outcome};
use chuhe_game::{Match, Step, Terms};
use chuhe_records::{Record, read};
use chuhe_rules::{GameResult, Move, Side};
use chuhe_storage::current_game::GameSlot;
use chuhe_storage::store::Store;
use proptest::test_runner::{Config, RngSeed};

pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn record(text: &str) -> Record {
    read::all(text.as_bytes()).unwrap().remove(0)
}

pub fn ended(winner: Option<Side>, cause: Cause) -> Option<Outcome> {
    Some(Outcome { result: GameResult::of(winner), cause })
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Two at one device, after those moves from the usual start.
pub fn played(moves: &str) -> Match {
    let mut game = Match::new(Terms::default(), 1000);
    for text in moves.split_whitespace() {
        game.apply(Step::Move(mv(text)), 1000).unwrap();
    }
    game
}

/// The moves, as [`played`] takes them.
pub fn line(played: &Match) -> String {
    played.game().moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

/// The game that `#/` opens.
pub fn current(store: &Store) -> Match {
    GameSlot::open_current(store).unwrap().unwrap().1
}
