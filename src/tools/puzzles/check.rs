//! Asks another engine whether a sample of the puzzles is sound.

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use chuhe_game::material::points;
use chuhe_rules::Game;
use chuhe_study::puzzles::Puzzle;
use chuhe_uci::{Limits, Score};

use super::proof::without;
use crate::arena::ExternalEngine;

/// By how much a tactic must beat the second best move. Fairy-Stockfish puts a horse at about 400.
const CLEAR_GAP: i32 = 150;

#[derive(clap::Args)]
pub struct CheckPuzzlesArgs {
    /// The file of puzzles
    puzzles: PathBuf,
    /// The command that starts Fairy-Stockfish
    fairy: String,
    /// How many to check, evenly spread through the file
    #[arg(long, default_value = "300")]
    sample: NonZeroUsize,
    /// Nodes for the solution, and as many for the other moves
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
}

fn score(engine: &mut ExternalEngine, game: &Game, limits: Limits) -> Result<Score> {
    Ok(engine.search(game, limits)?.1.context("no score")?.score)
}

/// What the other engine makes of a puzzle.
fn opinion(engine: &mut ExternalEngine, puzzle: &Puzzle, nodes: u64) -> Result<&'static str> {
    let game = Game::new(puzzle.start().clone());
    let first = puzzle.solution.moves().next().context("no solution")?;
    let mate = puzzle.mate_in().map(|moves| moves as u32);
    let ours =
        score(engine, &game, Limits { search_moves: vec![first], mate, ..Limits::nodes(nodes) })?;
    let other = score(engine, &game, without(&game, first, nodes).context("only one move")?)?;
    Ok(match (mate, ours, other) {
        (Some(_), Score::Cp(_) | Score::Mate(..=0), _) => "finds no mate",
        (Some(moves), Score::Mate(found), _) if found != moves as i32 => "finds another length",
        (Some(_), _, Score::Mate(1..)) => "finds a second mate",
        _ if points(ours) < points(other) => "prefers another move",
        _ if points(ours) < points(other) + CLEAR_GAP => "finds another move close",
        _ => "agrees",
    })
}

pub fn run(args: &CheckPuzzlesArgs) -> Result<()> {
    let text =
        fs::read_to_string(&args.puzzles).with_context(|| args.puzzles.display().to_string())?;
    let lines: Vec<&str> = text.lines().collect();
    let mut engine = ExternalEngine::start(&args.fairy, true, None, Limits::default())?;
    let (sample, mut tally) = (args.sample.get().min(lines.len()), BTreeMap::new());
    for index in (0..sample).map(|n| n * lines.len() / sample) {
        let name = || format!("puzzle {}", index + 1);
        let puzzle = Puzzle::read(lines[index]).with_context(name)?;
        let opinion = opinion(&mut engine, &puzzle, args.nodes).with_context(name)?;
        let kind = puzzle.mate_in().map_or("material".into(), |moves| format!("mate in {moves}"));
        if opinion != "agrees" {
            eprintln!("{}, {kind}: {opinion}", name());
        }
        *tally.entry((kind, opinion)).or_insert(0) += 1;
    }
    println!("| Kind | Fairy-Stockfish | Puzzles |\n|---|---|---|");
    for ((kind, opinion), count) in tally {
        println!("| {kind} | {opinion} | {count} |");
    }
    Ok(())
}
