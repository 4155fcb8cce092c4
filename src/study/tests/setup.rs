//! Short ways to write the moves, games and records that the tests begin from.

use chuhe_game::outcome::{Cause, Outcome};
use chuhe_links::game_link;
use chuhe_records::{Record, read};
use chuhe_rules::{Game, GameResult, Move, Side};
use chuhe_study::chances::CHANCES_SCALE;
use chuhe_study::openings::Explorer;
use chuhe_uci::{Info, Reply};
use proptest::test_runner::{Config, RngSeed};

pub const EXPLORER: &str = include_str!("../../../public/openings/explorer.txt");

pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(mv).collect()
}

/// A lead that it is an inaccuracy, and no more, to give away in a level game.
pub fn inaccuracy() -> i32 {
    (0.6 * CHANCES_SCALE) as i32
}

/// Those moves from the usual start.
pub fn game(moves: &str) -> Game {
    game_link::read("", moves).unwrap()
}

pub fn record(text: &str) -> Record {
    read::all(text.as_bytes()).unwrap().remove(0)
}

pub fn ended(winner: Option<Side>, cause: Cause) -> Option<Outcome> {
    Some(Outcome { result: GameResult::of(winner), cause })
}

/// A line of the engine's, as UCI writes it.
pub fn info(text: &str) -> Info {
    let Ok(Reply::Info(info)) = text.parse() else { panic!("{text}") };
    info
}

/// The explorer that ships.
pub fn masters() -> Explorer {
    Explorer::read(EXPLORER).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
