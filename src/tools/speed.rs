//! Compares the nodes a second of two engines on positions from master games.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chuhe_rules::Game;

use crate::arena::Entrant;
use crate::games;

/// Opening, middle game and ending.
const PLIES: [usize; 3] = [12, 40, 80];

#[derive(clap::Args)]
pub struct Args {
    /// The table of games
    games: PathBuf,
    /// The engines, as `match` names them
    first: Entrant,
    second: Entrant,
    /// Positions for each stage of the game
    #[arg(long, default_value = "20")]
    positions: std::num::NonZeroUsize,
}

pub fn run(args: &Args) -> Result<()> {
    let mut masters = games::read(&args.games)?;
    masters.retain(|game| game.moves.len() > PLIES[2]);
    let stride = masters.len().div_ceil(args.positions.get()).max(1);
    let mut engines = [args.first.start()?, args.second.start()?];
    let mut overall = [(0, 0); 2];
    for ply in PLIES {
        let mut work = [(0, 0); 2];
        for (position, _) in masters.iter().step_by(stride).flat_map(|it| it.turns().nth(ply)) {
            // The engines take turns, so that other load on the machine slows both alike.
            for (i, engine) in engines.iter_mut().enumerate() {
                engine.new_game(0)?;
                let info = engine.choose(&Game::new(position.clone()))?.1.context("no info")?;
                for total in [&mut work[i], &mut overall[i]] {
                    *total = (total.0 + info.nodes, total.1 + info.time);
                }
            }
        }
        println!("Ply {ply}: {}", compare(work));
    }
    println!("All: {}", compare(overall));
    Ok(())
}

/// Words two players' nodes and milliseconds.
pub fn compare(work: [(u64, u64); 2]) -> String {
    let [first, second] = work.map(|(nodes, time)| nodes * 1000 / time.max(1));
    format!("{first} nodes a second against {second}, {:.2} times", first as f64 / second as f64)
}
