//! `referee-cost`: what the referee adds to a move, early and late in a game.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use chuhe_rules::{Game, Move, Role};
use fastrand::Rng;

pub fn run() -> Result<()> {
    println!("| Position | Ply 10 | Ply 1,000 |\n|---|---|---|");
    // Plies played after a single four-ply loop, if there is one.
    let cases = [
        ("Nothing has repeated", None),
        ("An earlier position has repeated", Some(6)),
        ("Second occurrence", Some(0)),
    ];
    for (name, since_loop) in cases {
        let [early, late] = [10, 1000].map(|plies| game(plies, since_loop).map(cost));
        println!("| {name} | {:.2?} | {:.2?} |", early?, late?);
    }
    Ok(())
}

/// A game without a capture: the worst case, since every earlier position can still come back.
fn game(plies: usize, since_loop: Option<usize>) -> Result<Game> {
    let (mut game, mut rng) = (Game::default(), Rng::with_seed(1));
    if let Some(since_loop) = since_loop {
        wander(&mut game, plies - since_loop - 2, &mut rng)?;
        let out: Vec<Move> = game.moves().skip(plies - since_loop - 4).collect();
        for mv in out {
            game.play(Move::new(mv.to, mv.from))?;
        }
    }
    wander(&mut game, plies, &mut rng)?;
    Ok(game)
}

/// Plays on to that ply, with reversible moves that neither capture, check nor repeat.
fn wander(game: &mut Game, plies: usize, rng: &mut Rng) -> Result<()> {
    while game.plies().len() < plies {
        let mut moves = game.position().legal_moves();
        rng.shuffle(&mut moves);
        let is_idle = |&mv: &Move| {
            let mut game = game.clone();
            game.play(mv).is_ok_and(|ply| {
                let is_new = game.plies().iter().filter(|seen| seen.key == ply.key).count() == 1
                    && ply.key != game.start().key();
                is_new && !ply.check && ply.captured().is_none() && ply.piece.role != Role::Soldier
            })
        };
        let mv = moves.into_iter().find(is_idle).context("no idle move is left")?;
        game.play(mv)?;
    }
    Ok(())
}

/// The time to play the last move and ask the referee everything. The best of many short batches,
/// so that other work on the machine does not count.
fn cost(mut game: Game) -> Duration {
    const BATCH: u32 = 20;
    let mut batch = || {
        let started = Instant::now();
        for _ in 0..BATCH {
            black_box(game.undo().map(|ply| game.play(ply.mv)));
            black_box((game.verdict(), game.warning(), game.forfeiting_moves()));
        }
        started.elapsed() / BATCH
    };
    (0..200).map(|_| batch()).min().unwrap_or_default()
}
