//! Asks another engine whether a sample of the puzzles is sound.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use chuhe_game::material::points;
use chuhe_rules::{Game, Variant};
use chuhe_study::exercise::OnlyMove;
use chuhe_study::puzzles::Puzzle;
use chuhe_uci::{Limits, Score};

use super::proof::without;
use super::publish::PuzzleFolder;
use crate::arena::ExternalEngine;

/// By how much a solution must beat the second best move, where a horse is about 400.
const CLEAR_GAP: i32 = 150;
/// From this lead on, a game is neither drawn nor held.
const DECIDED: i32 = 250;

#[derive(clap::Args)]
pub struct CheckPuzzlesArgs {
    /// The command that starts the other engine
    engine: String,
    /// Whether that is Fairy-Stockfish
    #[arg(long)]
    fairy: bool,
    /// How many to check, evenly spread through the numbers
    #[arg(long, default_value = "500")]
    sample: NonZeroUsize,
    /// Nodes for the solution, and as many for the other moves
    #[arg(long, default_value_t = 60_000)]
    nodes: u64,
    #[command(flatten)]
    folder: PuzzleFolder,
}

/// The other engine's scores for the solution and for the best of the other moves.
fn scores(engine: &mut ExternalEngine, puzzle: &Puzzle, nodes: u64) -> Result<[Score; 2]> {
    let game = Game::new(puzzle.start().clone());
    let first = puzzle.solution.moves().next().context("no solution")?;
    let mut score = |limits| anyhow::Ok(engine.search(&game, limits)?.1.context("no score")?.score);
    Ok([
        score(Limits { search_moves: vec![first], ..Limits::nodes(nodes) })?,
        score(without(&game, first, nodes).context("only one move")?)?,
    ])
}

fn opinion(puzzle: &Puzzle, [ours, other]: [Score; 2]) -> &'static str {
    match (puzzle.mate_in().map(|moves| moves as i32), puzzle.aim, ours, other) {
        (Some(moves), _, _, Score::Mate(rival @ 1..)) if rival <= moves => "finds a mate as fast",
        (Some(_), _, Score::Cp(_) | Score::Mate(..=0), _) => "finds no mate",
        (Some(moves), _, Score::Mate(found), _) if found < moves => "shortens the solution",
        (Some(_), _, _, Score::Mate(1..)) => "agrees, and finds a slower mate too",
        _ if points(ours) < points(other) => "prefers another move",
        _ if points(ours) < points(other) + CLEAR_GAP => "finds another move close",
        (_, Some(OnlyMove::Win), ..) if points(ours) < DECIDED => "finds no win",
        (_, Some(OnlyMove::Win), ..) if points(other) >= DECIDED => "finds a second win",
        (_, Some(OnlyMove::Draw), ..) if points(ours).abs() >= DECIDED => "finds no draw",
        (_, Some(OnlyMove::Defence), ..) if points(ours) <= -DECIDED => "finds it lost anyway",
        _ => "agrees",
    }
}

fn kind(puzzle: &Puzzle) -> &'static str {
    match (puzzle.aim, puzzle.mate_in()) {
        (Some(aim), _) => aim.theme().into(),
        (_, Some(..5)) => "mate in 1 to 4",
        (_, Some(_)) => "mate in 5 to 12",
        _ => "material",
    }
}

pub fn run(args: &CheckPuzzlesArgs) -> Result<()> {
    let set = args.folder.whole_set()?;
    let puzzles: Vec<_> = set.generated().collect();
    let mut engine =
        ExternalEngine::start(&args.engine, args.fairy, None, Limits::default(), Variant::Xiangqi)?;
    let (sample, mut tally) = (args.sample.get().min(puzzles.len()), BTreeMap::new());
    for (number, puzzle) in (0..sample).map(|n| &puzzles[n * puzzles.len() / sample]) {
        let scores = scores(&mut engine, puzzle, args.nodes).context(format!("puzzle {number}"))?;
        let (kind, opinion) = (kind(puzzle), opinion(puzzle, scores));
        eprintln!("{number}, {kind}: {opinion} {scores:?}");
        *tally.entry((kind, opinion)).or_insert(0) += 1;
    }
    println!("| Kind | The other engine | Puzzles |\n|---|---|---|");
    for ((kind, opinion), count) in tally {
        println!("| {kind} | {opinion} | {count} |");
    }
    Ok(())
}
