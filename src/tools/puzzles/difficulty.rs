//! Measures a puzzle's difficulty by how many of the weak characters fail to solve it.

use std::io::{Write, stdin, stdout};

use anyhow::Result;
use chuhe_engine::{Engine, Manner, Strength};
use chuhe_rules::Game;
use chuhe_uci::{Character, Limits, Setting};

use super::check_search::CheckSearch;
use super::finds::PuzzleFind;

/// Every character up to this one tries each puzzle.
const STRONGEST: Character = Character::ClubChampion;
/// These keep the scale on which players have earned their ratings: the first 2,050 puzzles have
/// about the mean and the spread that they were released with.
const EASIEST: usize = 500;
const EACH_FAILURE: usize = 50;
/// For each move, and for each piece on the board. It parts puzzles that the same number fail at.
const EACH_MOVE: usize = 50;
const EACH_PIECE: usize = 4;

pub struct DifficultyJury {
    engine: Engine,
    checks: CheckSearch,
}

impl Default for DifficultyJury {
    fn default() -> DifficultyJury {
        DifficultyJury { engine: Engine::with_hash(1), checks: CheckSearch::hasty() }
    }
}

impl DifficultyJury {
    /// Whether it finds each of the solver's moves, or else another that mates in time.
    fn solves(&mut self, character: Character, solution: &Game) -> bool {
        self.engine.set(Setting::Character(character));
        // Each has blind spots of its own.
        self.engine.set(Setting::Seed(character as u32));
        // With no limit, some would search far deeper in an ending.
        let nodes = Manner::from(character).skill.map(|skill| Strength::at(skill).nodes.into());
        let (limits, plies) = (Limits { nodes, ..Limits::default() }, solution.plies());
        let mates = solution.position().count_legal_moves() == 0;
        for ply in (0..plies.len()).step_by(2) {
            let game = solution.truncated(ply);
            let Some(mv) = self.engine.choose(&game, &limits) else { return false };
            if mv != plies[ply].mv {
                let left = ((plies.len() - ply) / 2 + 1) as u8;
                return mates && self.checks.mate_after(game.position(), mv, left).is_some();
            }
        }
        true
    }

    pub fn measure(&mut self, solution: &Game) -> u16 {
        self.engine.new_game();
        let jury = Character::ALL.iter().filter(|&&character| character <= STRONGEST);
        let failures = jury.filter(|&&character| !self.solves(character, solution)).count();
        (EASIEST
            + EACH_FAILURE * failures
            + EACH_MOVE * (solution.plies().len() / 2)
            + EACH_PIECE * solution.start().occupied().len() as usize) as u16
    }
}

pub fn run() -> Result<()> {
    let mut jury = DifficultyJury::default();
    for line in stdin().lines() {
        let mut find = PuzzleFind::read(&line?)?;
        find.puzzle.difficulty = jury.measure(&find.puzzle.solution);
        writeln!(stdout(), "{find}")?;
    }
    Ok(())
}

#[test]
fn a_long_sacrificial_mate_is_far_harder_than_a_mate_in_one() {
    let measure = |line| {
        let puzzle = chuhe_study::puzzles::Puzzle::read(line).unwrap();
        DifficultyJury::default().measure(&puzzle.solution)
    };
    let classics = include_str!("../../../public/packs/puzzles/classics.txt");
    let easy = measure("4k4/R8/9/9/9/9/9/1r7/r8/3K4R w\ti0i9\t0");
    assert!(easy < 700 && measure(classics.lines().last().unwrap()) > easy + 600);
}
