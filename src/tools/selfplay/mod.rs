//! Self-play: the engine plays itself on every core, and its scores are kept for the trainer.

pub mod file;
mod starts;

use std::cell::Cell;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result};
use chuhe_engine::{Engine, SearchHost, SearchIdea, SeededRng, run_to_end};
use chuhe_rules::{Game, Position, Side, Variant};
use chuhe_uci::{Info, Limits, Score};

use crate::arena::read_variant;
use crate::{files, games, progress};
use file::{ScoredGame, WIN};

/// A game ends once the score has been beyond this, or within the next, for a while.
const DECIDED: i16 = 1400;
const DECIDED_PLIES: usize = 4;
const LEVEL: i16 = 12;
const LEVEL_PLIES: usize = 12;
/// It is drawn after so many plies without a capture.
const IDLE_PLIES: u16 = 50;
/// It is broken off after so many in all, since a new game has more to teach than a long one.
const LONGEST_GAME: usize = 90;
/// A game of jieqi has further to go, since all begin at the start.
const LONGEST_JIEQI_GAME: usize = 160;
/// One game in this many ignores those limits on score and length, to show how a win is finished.
const PLAYED_OUT: usize = 12;

#[derive(clap::Args)]
pub struct SelfplayArgs {
    /// The table of games to begin from. Jieqi needs none
    games: Option<PathBuf>,
    /// `xiangqi` or `jieqi`
    #[arg(long, default_value = "xiangqi", value_parser = read_variant)]
    variant: Variant,
    /// Where the games are kept; by default, in the user's cache folder
    #[arg(long)]
    folder: Option<PathBuf>,
    /// Stop when the folder holds this many positions
    #[arg(long, default_value_t = 100_000_000)]
    positions: u64,
    /// A search goes no deeper once it has taken this many nodes
    #[arg(long, default_value_t = 150)]
    nodes: u64,
    /// Play with the network in this file
    #[arg(long)]
    network: Option<PathBuf>,
}

pub fn run(args: &SelfplayArgs) -> Result<()> {
    let masters = match args.variant {
        Variant::Xiangqi => games::read(args.games.as_ref().context("name a table of games")?)?,
        Variant::Jieqi => Vec::new(),
    };
    let network = args.network.as_deref().map(files::read_network).transpose()?;
    let folder = args.folder.clone().map_or_else(|| file::default_folder(args.variant), Ok)?;
    fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
    let bar = progress::bar(args.positions, "positions");
    for path in file::list(&folder)? {
        bar.inc(file::count_positions(&path)?);
    }
    bar.reset_eta();

    // Each thread of each run has a seed and a file of its own, so no game is played twice, and
    // nothing is ever written after a game that was cut short.
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_micros() as u64;
    let outcomes = rayon::broadcast(|thread| {
        if bar.position() >= args.positions {
            return Ok(());
        }
        let seed = now + thread.index() as u64;
        let path = folder.join(format!("{seed}.{}", file::EXTENSION));
        let mut output = File::create_new(&path).with_context(|| path.display().to_string())?;
        let (mut engine, mut rng) = (Engine::with_hash(1), SeededRng::new(seed));
        network.iter().for_each(|network| engine.use_network(network.clone()));
        // It would take most of the time of a lost game.
        engine.switch_off(SearchIdea::Prover);
        while bar.position() < args.positions {
            let start = match args.variant {
                Variant::Xiangqi => starts::random(&masters, &mut rng),
                Variant::Jieqi => starts::random_jieqi(&mut rng),
            };
            let game = play(&mut engine, start, args.nodes, &mut rng)?;
            output.write_all(&game.to_bytes())?;
            bar.inc(game.plies.len() as u64);
        }
        Ok(())
    });
    // Finishing the bar would set its count to the goal.
    bar.abandon();
    outcomes.into_iter().collect::<Result<()>>()?;
    println!("{} positions in {}", bar.position(), folder.display());
    Ok(())
}

/// Stops a search between two iterations, so that no work is wasted and the score is exact.
struct WholeIterationsHost {
    nodes: u64,
    searched: Cell<u64>,
}

impl SearchHost for WholeIterationsHost {
    fn now(&self) -> u64 {
        0
    }

    fn report(&self, info: &Info) {
        self.searched.set(info.nodes);
    }

    fn wants_stop(&self) -> bool {
        self.searched.get() >= self.nodes
    }
}

fn play(
    engine: &mut Engine,
    start: Position,
    nodes: u64,
    rng: &mut SeededRng,
) -> Result<ScoredGame> {
    let to_the_end = rng.below(PLAYED_OUT) == 0;
    let longest = if start.variant() == Variant::Jieqi { LONGEST_JIEQI_GAME } else { LONGEST_GAME };
    let (mut game, mut plies) = (Game::new(start.clone()), Vec::new());
    let limits = Limits::nodes(nodes.saturating_mul(16));
    let last_score = loop {
        if let Some(verdict) = game.verdict() {
            break verdict.winner.map_or(0, |side| if side == Side::Red { WIN } else { -WIN });
        }
        let host = WholeIterationsHost { nodes, searched: Cell::new(0) };
        let line = run_to_end(engine.analyse(&game, &limits, &host)).remove(0);
        let score = match line.score {
            Score::Cp(points) => points.clamp((-WIN).into(), WIN.into()) as i16,
            Score::Mate(moves) => WIN * moves.signum() as i16,
        };
        let for_red = if game.position().turn() == Side::Red { score } else { -score };
        let mv = starts::drawn(game.position(), line.pv[0], rng);
        game.play(mv)?;
        plies.push((mv, for_red));

        let held = |count: usize, test: fn(i16) -> bool| {
            plies.iter().rev().take(count).filter(|ply| test(ply.1.abs())).count() == count
        };
        let is_enough = plies.len() >= longest || held(DECIDED_PLIES, |it| it >= DECIDED);
        if for_red.abs() == WIN || (is_enough && !to_the_end) {
            break for_red;
        }
        if held(LEVEL_PLIES, |it| it <= LEVEL) || game.position().quiet_plies() >= IDLE_PLIES {
            break 0;
        }
    };
    Ok(ScoredGame { start, plies, last_score })
}
