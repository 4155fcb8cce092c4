//! The engine from outside. Every search is limited by nodes or depth, so no test depends on speed.

#[path = "../../../../tests/corpus.rs"]
mod corpus;

mod book;
mod characters;
mod coach;
mod dialogue;
mod endings;
mod evaluation;
mod jieqi;
mod levels;
mod mates;
mod repetition;
mod rule_sets;
mod tactics;

use std::cell::Cell;

use chuhe_engine::{Engine, SearchHost, SeededRng, run_to_end};
use chuhe_rules::{Game, Move, Position};
use chuhe_uci::{Info, Limits, Score, Setting};

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap());
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    game
}

fn best_line(game: &Game, limits: &Limits) -> Info {
    Engine::with_hash(1).search(game, limits).remove(0)
}

fn engine_at(level: u8) -> Engine {
    let mut engine = Engine::with_hash(1);
    engine.set(Setting::Level(level));
    engine
}

#[derive(Default)]
struct LastScore(Cell<Option<Score>>);

impl SearchHost for LastScore {
    fn now(&self) -> u64 {
        0
    }

    fn report(&self, info: &Info) {
        self.0.set(Some(info.score));
    }
}

/// The move played within that many nodes, and the last score reported.
fn play(engine: &mut Engine, game: &Game, nodes: u64, seed: u32) -> (Move, Option<Score>) {
    let host = LastScore::default();
    engine.set(Setting::Seed(seed));
    (run_to_end(engine.play(game, &Limits::nodes(nodes), &host)).unwrap(), host.0.get())
}

/// The positions of that many games of random moves.
fn random_positions(games: u64) -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let (mut position, mut rng) = (Position::default(), SeededRng::new(seed));
        for _ in 0..200 {
            let moves = position.legal_moves();
            if moves.is_empty() {
                break;
            }
            positions.push(position.clone());
            position.play_unchecked(moves[rng.below(moves.len())]);
        }
    }
    positions
}
