//! Compares the nodes a second of two engines on positions from master games.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chuhe_rules::Game;

use crate::arena::{PlayerSpec, SearchWork, compare_speeds};
use crate::games;

/// Opening, middle game and ending.
const PLIES: [usize; 3] = [12, 40, 80];

#[derive(clap::Args)]
pub struct SpeedArgs {
    /// The table of games
    games: PathBuf,
    /// The engines, as `match` names them
    first: PlayerSpec,
    second: PlayerSpec,
    /// Positions for each phase of the game
    #[arg(long, default_value = "20")]
    positions: std::num::NonZeroUsize,
}

pub fn run(args: &SpeedArgs) -> Result<()> {
    let mut masters = games::read(&args.games)?;
    masters.retain(|game| game.moves.len() > PLIES[2]);
    let stride = masters.len().div_ceil(args.positions.get()).max(1);
    let mut engines = [args.first.start()?, args.second.start()?];
    let mut overall = [SearchWork::default(); 2];
    for ply in PLIES {
        let mut work = [SearchWork::default(); 2];
        for (position, _) in masters.iter().step_by(stride).flat_map(|it| it.turns().nth(ply)) {
            // The engines take turns, so that other load on the machine slows both alike.
            for (i, engine) in engines.iter_mut().enumerate() {
                engine.new_game(0)?;
                let info = engine.choose(&Game::new(position.clone()))?.1.context("no info")?;
                work[i] += SearchWork::of(&info);
                overall[i] += SearchWork::of(&info);
            }
        }
        println!("Ply {ply}: {}", compare_speeds(work));
    }
    println!("All: {}", compare_speeds(overall));
    Ok(())
}
