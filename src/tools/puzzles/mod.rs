//! Finds puzzles in master games and in self-play from them.
//!
//! Every search is limited by nodes, so the same engine, games and seed give the same set.

pub mod check;
mod checks;
pub mod compositions;
mod difficulty;
mod proof;
mod quota;
pub mod starter;

use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use chuhe_engine::{Engine, SeededRng, exchange_gains};
use chuhe_game::material::points;
use chuhe_rules::{Game, GameResult, Move, Position, Setup};
use chuhe_study::exercise::Theme;
use chuhe_study::puzzles::Puzzle;
use chuhe_uci::{Info, Limits, Score};

use crate::games::{self, MasterGame};
use checks::mate_by_checks;
use proof::PuzzleProver;
use quota::PuzzleQuota;

/// Nodes for a first look at a position.
const FIRST_SEARCH_NODES: u64 = 400;
/// How much of a game is looked at, before its end.
const LAST_PLIES: usize = 6;
/// How far the engine plays on after the players stopped.
const FURTHER_PLIES: usize = 16;
/// With such a lead every move wins, and none stands out.
const HOPELESS: i32 = 900;
/// The plies in which tactics are looked for.
const MIDDLE_GAME: Range<usize> = 28..80;
/// How many slips are tried in a position.
const MATE_SLIPS: usize = 10;
const TACTIC_SLIPS: usize = 5;
/// A capture that gains this much is of a piece that hangs.
const HANGING: i32 = 300;
/// A game whose lines keep failing the proof is given up.
const PROOFS_A_GAME: usize = 5;

#[derive(clap::Args)]
pub struct PuzzlesArgs {
    /// The table of games
    games: PathBuf,
    /// How many puzzles to find
    #[arg(long, default_value_t = 2050)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &PuzzlesArgs) -> Result<()> {
    let mut games = games::read(&args.games)?;
    games.retain(|game| game.result != GameResult::Draw);
    let mut finder = PuzzleFinder {
        scout: Engine::with_hash(1),
        prover: PuzzleProver::default(),
        quota: PuzzleQuota::new(args.count),
        rng: SeededRng::new(args.seed),
        proofs_left: 0,
    };
    let mut searched = 0;
    while !finder.quota.is_met() && !games.is_empty() {
        let game = games.swap_remove(finder.rng.below(games.len()));
        finder.find_mate(&game);
        if finder.quota.lacks(Theme::Material) {
            finder.find_tactic(&game);
        }
        searched += 1;
        if searched % 200 == 0 {
            eprintln!("{searched} games: {}", finder.quota);
        }
    }
    ensure!(finder.quota.is_met(), "the games hold too few puzzles: {}", finder.quota);
    eprintln!("{searched} games: {}", finder.quota);
    let mut puzzles = finder.quota.into_puzzles();
    puzzles.sort_by_key(|puzzle| puzzle.difficulty);
    puzzles.iter().for_each(|puzzle| println!("{puzzle}"));
    Ok(())
}

struct PuzzleFinder {
    scout: Engine,
    prover: PuzzleProver,
    quota: PuzzleQuota,
    rng: SeededRng,
    proofs_left: usize,
}

/// A puzzle has no history, so its counters start again.
fn afresh(position: &Position) -> Game {
    let setup = Setup { quiet_plies: 0, move_number: 1, ..position.setup() };
    Game::new(setup.validate().expect("only the counters have changed"))
}

impl PuzzleFinder {
    fn first_search(&mut self, position: &Position) -> Info {
        self.scout.search(&afresh(position), &Limits::nodes(FIRST_SEARCH_NODES)).remove(0)
    }

    /// Masters seldom allow a tactic, so these are the positions after the slips that the rest of
    /// us make: moves that leave no piece hanging, and overlook something else.
    fn slips(&mut self, position: &Position, most: usize) -> Vec<Position> {
        let (mut moves, mut slips) = (position.legal_moves(), Vec::new());
        while !moves.is_empty() && slips.len() < most {
            let mut after = position.clone();
            after.play_unchecked(moves.swap_remove(self.rng.below(moves.len())));
            let hangs =
                |mv: Move| after.piece_at(mv.to).is_some() && exchange_gains(&after, mv, HANGING);
            if !after.in_check() && !after.legal_moves().into_iter().any(hangs) {
                slips.push(after);
            }
        }
        slips
    }

    /// Looks at the end of a game, and at the engine's play from there. It takes one puzzle at
    /// most, so that no two are alike.
    fn find_mate(&mut self, played: &MasterGame) {
        let first = played.moves.len().saturating_sub(LAST_PLIES);
        let Some((mut position, _)) = played.turns().nth(first) else { return };
        self.proofs_left = PROOFS_A_GAME;
        for ply in first..played.moves.len() + FURTHER_PLIES {
            let first_line = self.first_search(&position);
            let Some(&best) = first_line.pv.first() else { return };
            if self.take(&position, &first_line) || self.proofs_left == 0 {
                return;
            }
            let (next, lead) = (played.moves.get(ply).copied(), points(first_line.score));
            if (-HOPELESS..0).contains(&lead) {
                for slip in self.slips(&position, MATE_SLIPS) {
                    let Some(pv) = mate_by_checks(&slip) else { continue };
                    let score = Score::Mate(pv.len() as i32 / 2 + 1);
                    if self.take(&slip, &Info { score, pv, ..first_line.clone() }) {
                        return;
                    }
                }
            } else if lead < 0 && next.is_none() {
                return;
            }
            position.play_unchecked(next.unwrap_or(best));
        }
    }

    /// Looks at the middle game, where the sides are still level. It too takes one at most.
    fn find_tactic(&mut self, played: &MasterGame) {
        self.proofs_left = PROOFS_A_GAME;
        for (position, _) in played.turns().take(MIDDLE_GAME.end).skip(MIDDLE_GAME.start).step_by(5)
        {
            for slip in self.slips(&position, TACTIC_SLIPS) {
                let first_line = self.first_search(&slip);
                if self.take(&slip, &first_line) {
                    return;
                }
            }
        }
    }

    fn take(&mut self, position: &Position, first_line: &Info) -> bool {
        let game = afresh(position);
        // A check leaves too few moves to choose among.
        if position.in_check()
            || self.proofs_left == 0
            || proof::ceiling(&game, first_line).is_none()
            || !self.quota.may_want(&game, first_line)
        {
            return false;
        }
        self.proofs_left -= 1;
        self.prover.solution(&game, first_line).is_some_and(|solution| {
            let difficulty = difficulty::estimate(&solution);
            self.quota.offer(Puzzle { solution, difficulty, title: String::new() }).is_ok()
        })
    }
}
