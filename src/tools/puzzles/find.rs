//! Goes through master games in search of one kind of puzzle.

use std::collections::HashSet;
use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use chuhe_engine::SeededRng;
use chuhe_rules::Game;
use chuhe_study::puzzles::{Puzzle, PuzzleSource};

use super::finds::PuzzleFind;
use super::mates::MateFinder;
use super::only_moves::{self, is_ending};
use super::proof::{PuzzleProver, plies_to_gain};
use super::scout::{NamedGame, PuzzleScout, ScoutedPosition};
use crate::collections::source;

/// An ending's positions are much alike, so only one in so many is looked at.
const ENDING_STRIDE: usize = 2;
/// How many slips are tried in each such position, and in any other in search of a threat.
const ENDING_SLIPS: usize = 3;
const THREAT_SLIPS: usize = 2;
/// A tactic is looked for where the game took at least so many plies to win material.
const TACTIC_PLIES: usize = 5;

/// Each has a cheap test for the positions that are worth a proof.
#[derive(Clone, Copy, clap::ValueEnum)]
enum PuzzleHunt {
    /// Mates by checks
    Mates,
    /// Mates that begin with a quiet move
    QuietKeys,
    /// Only moves where the game went on to win material
    Tactics,
    /// Only moves where a mate is threatened
    Defences,
    /// Only moves in endings
    Endings,
}

#[derive(clap::Args)]
pub struct FindPuzzlesArgs {
    /// What to look for
    hunt: PuzzleHunt,
    /// A file or a folder of games
    games: PathBuf,
    /// How many of the games to pass over, in the order that the seed gives
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// How many games to search
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    take: usize,
    /// The fewest moves that a mate by checks may take
    #[arg(long, default_value_t = 1)]
    shortest: u8,
    /// Decides the order of the games, and the slips
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct PuzzleFinder {
    scout: PuzzleScout,
    prover: PuzzleProver,
    mates: MateFinder,
}

impl PuzzleFinder {
    /// The first of these that is a puzzle. One for each game is enough, since the next are like it.
    fn only_move(&mut self, positions: Vec<ScoutedPosition>) -> Option<(Puzzle, bool)> {
        let prove = |it: ScoutedPosition| {
            Some((only_moves::prove(&mut self.prover, &it.position)?, it.was_played))
        };
        positions.into_iter().find_map(prove)
    }

    /// A game's puzzles, each with whether its position was played.
    fn find(&mut self, hunt: PuzzleHunt, game: &NamedGame) -> Vec<(Puzzle, bool)> {
        let PuzzleFinder { scout, prover, mates } = self;
        let mut positions = scout.positions(game);
        Vec::from_iter(match hunt {
            PuzzleHunt::Mates => return mates.by_checks(scout, prover, positions),
            PuzzleHunt::QuietKeys => mates.by_quiet_key(scout, prover, positions),
            PuzzleHunt::Tactics => {
                let gain = |it: &ScoutedPosition| {
                    plies_to_gain(&Game::new(it.position.clone()), &it.sequel)
                };
                positions.retain(|it| gain(it).is_some_and(|plies| plies >= TACTIC_PLIES));
                self.only_move(positions)
            }
            PuzzleHunt::Defences => {
                let slips = positions.iter().flat_map(|it| scout.slips(&it.position, THREAT_SLIPS));
                positions.extend(Vec::from_iter(slips));
                positions.retain(|it| scout.is_threatened(&it.position));
                self.only_move(positions)
            }
            PuzzleHunt::Endings => {
                positions.retain(|it| is_ending(&it.position));
                let few = positions.iter().step_by(ENDING_STRIDE);
                let slips: Vec<_> =
                    few.clone().flat_map(|it| scout.slips(&it.position, ENDING_SLIPS)).collect();
                self.only_move(few.cloned().chain(slips).collect())
            }
        })
    }
}

pub fn run(args: &FindPuzzlesArgs) -> Result<()> {
    let mut games = source::read(&args.games, |record, _| NamedGame::of(&record))?;
    let mut rng = SeededRng::new(args.seed);
    games.sort_by_cached_key(|_| rng.below(usize::MAX));
    let mut finder = PuzzleFinder {
        scout: PuzzleScout::new(args.seed),
        prover: PuzzleProver::default(),
        mates: MateFinder::new(args.shortest),
    };
    let mut seen = HashSet::new();
    for (game, searched) in games.iter().zip(1..).skip(args.skip).take(args.take) {
        for (puzzle, was_played) in finder.find(args.hunt, game) {
            if seen.insert(puzzle.key()) {
                let source = Some(PuzzleSource { was_played, ..game.source.clone() });
                writeln!(stdout(), "{}", PuzzleFind { source, puzzle })?;
            }
        }
        if searched % 500 == 0 {
            eprintln!("{searched} of {} games: {} puzzles", games.len(), seen.len());
        }
    }
    Ok(())
}
