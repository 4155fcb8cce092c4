//! Writes positions from self-play: on each line a FEN, the search's score and the result, for Red.
//!
//! Games begin anywhere in a master game, after a random move or two. That gives the lopsided
//! positions that a search meets all the time, and that masters never reach.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use chuhe_engine::{Engine, SeededRng};
use chuhe_rules::{Game, GameResult, Position, Side};
use chuhe_uci::{Limits, Score};

use crate::games::{self, MasterGame};

/// A game is over once the score has been beyond this, or within the next, for a while.
const WON: i32 = 1300;
const LEVEL: i32 = 15;
/// A game is also drawn after so many plies without a capture.
const IDLE_PLIES: u16 = 70;

#[derive(clap::Args)]
pub struct SelfplayArgs {
    /// The table of games to begin from
    games: PathBuf,
    /// How many games to play
    #[arg(long, default_value_t = 10_000)]
    count: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 2500)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &SelfplayArgs) -> Result<()> {
    let masters = games::read(&args.games)?;
    let (mut engine, mut rng) = (Engine::with_hash(1), SeededRng::new(args.seed));
    let mut output = BufWriter::new(io::stdout().lock());
    for _ in 0..args.count {
        let start = random_start(&masters[rng.below(masters.len())], &mut rng);
        let (scored, result) = play(&mut engine, start, &Limits::nodes(args.nodes))?;
        let red_points = result.points(Side::Red);
        for (position, score) in scored {
            writeln!(output, "{position}\t{score}\t{red_points}")?;
        }
        output.flush()?;
    }
    Ok(())
}

fn random_start(master: &MasterGame, rng: &mut SeededRng) -> Position {
    let plies = rng.below(master.moves.len().max(1)).min(rng.below(120));
    let mut position = master.turns().nth(plies).map(|turn| turn.0).unwrap_or_default();
    for _ in 0..=rng.below(2) {
        let moves = position.legal_moves();
        if !moves.is_empty() {
            position.play_unchecked(moves[rng.below(moves.len())]);
        }
    }
    position
}

/// The positions in which a quiet move was best, with their scores; and the result.
fn play(
    engine: &mut Engine,
    start: Position,
    limits: &Limits,
) -> Result<(Vec<(Position, i32)>, GameResult)> {
    let (mut game, mut scored) = (Game::new(start), Vec::new());
    let (mut won_plies, mut level_plies) = (0, 0);
    loop {
        if let Some(verdict) = game.verdict() {
            return Ok((scored, GameResult::of(verdict.winner)));
        }
        let (position, line) = (game.position().clone(), engine.search(&game, limits).remove(0));
        let score = match line.score {
            Score::Cp(points) => points.clamp(-3000, 3000),
            Score::Mate(moves) => 3000 * moves.signum(),
        };
        won_plies = if score.abs() >= WON { won_plies + 1 } else { 0 };
        level_plies = if score.abs() <= LEVEL { level_plies + 1 } else { 0 };
        if won_plies >= 6 {
            let leader = if score > 0 { position.turn() } else { !position.turn() };
            return Ok((scored, GameResult::Win(leader)));
        } else if level_plies >= 16 || position.quiet_plies() >= IDLE_PLIES {
            return Ok((scored, GameResult::Draw));
        }
        if game.play(line.pv[0])?.captured().is_none() {
            let for_red = if position.turn() == Side::Red { score } else { -score };
            scored.push((position, for_red));
        }
    }
}
