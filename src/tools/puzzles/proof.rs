//! The engine's part in a proof: what the other moves are worth, and the line against the best defence.

use chuhe_engine::Engine;
use chuhe_game::material::{material_gain, points};
use chuhe_rules::{Game, Move};
use chuhe_uci::{Info, Limits, Score};

/// Nodes for each later move of the line.
const LINE_NODES: u64 = 16_000;

/// A tactic must lead to at least this, where a chariot is 1,000.
pub const WINNING: i32 = 250;
/// By how much its later moves beat the second best.
const LATER_GAP: i32 = 150;

/// A tactic wins at least a horse for a soldier, in at most so many moves.
const LEAST_GAIN: i32 = 3;
const LONGEST_TACTIC: usize = 6;

pub struct PuzzleProver(Engine);

impl Default for PuzzleProver {
    fn default() -> PuzzleProver {
        PuzzleProver(Engine::with_hash(4))
    }
}

/// Limits a search to every move but one. `None` if there is no other.
pub fn without(game: &Game, mv: Move, nodes: u64) -> Option<Limits> {
    let search_moves: Vec<Move> =
        game.position().legal_moves().into_iter().filter(|&other| other != mv).collect();
    (!search_moves.is_empty()).then(|| Limits { search_moves, ..Limits::nodes(nodes) })
}

/// How many plies of a line it takes to win material that the next few do not give back.
pub fn plies_to_gain(game: &Game, pv: &[Move]) -> Option<usize> {
    let (mut line, solver) = (game.clone(), game.start().turn());
    pv.iter().take(2 * LONGEST_TACTIC + 2).try_for_each(|&mv| line.play(mv).map(drop)).ok()?;
    let plies = line.plies();
    let holds =
        |count: usize| material_gain(&plies[..count.min(plies.len())], solver) >= LEAST_GAIN;
    (1..=plies.len().min(2 * LONGEST_TACTIC))
        .step_by(2)
        .find(|&count| holds(count) && holds(count + 1) && holds(count + 3))
}

impl PuzzleProver {
    pub fn best(&mut self, game: &Game, nodes: u64) -> Info {
        self.0.search(game, &Limits::nodes(nodes)).remove(0)
    }

    pub fn second_best(&mut self, game: &Game, best: Move, nodes: u64) -> i32 {
        without(game, best, nodes)
            .map_or(i32::MIN / 2, |limits| points(self.0.search(game, &limits)[0].score))
    }

    /// Whether it finds a shorter mate at any turn of that one, with so many nodes for each move
    /// that is left. It works backwards, since a quiet move near the end is hard to see from afar.
    pub fn mates_sooner(&mut self, mate: &Game, nodes: u64) -> bool {
        let moves = mate.plies().len() as u32 / 2 + 1;
        (2..=moves).any(|left| {
            let game = mate.truncated(2 * (moves - left) as usize);
            let limits = Limits { mate: Some(left - 1), ..Limits::nodes(nodes * u64::from(left)) };
            matches!(self.0.search(&game, &limits)[0].score,
                Score::Mate(found @ 1..) if (found as u32) < left)
        })
    }

    /// A mate played out, in which every search agrees on how many moves are left.
    pub fn mating_line(&mut self, game: &Game, moves: i32, nodes: u64) -> Option<Game> {
        let mut line = game.clone();
        for left in (0..moves).rev() {
            let limits = Limits { mate: Some(left as u32 + 1), ..Limits::nodes(nodes) };
            let attack = self.0.search(&line, &limits).remove(0);
            line.play(*attack.pv.first()?).ok()?;
            let deep_enough = Some(2 * left as u32 + 8);
            let defence = self
                .0
                .search(&line, &Limits { depth: deep_enough, ..Limits::nodes(nodes) })
                .remove(0);
            if attack.score != Score::Mate(left + 1) || defence.score != Score::Mate(-left) {
                return None;
            }
            if let Some(&mv) = defence.pv.first() {
                line.play(mv).ok()?;
            }
        }
        Some(line)
    }

    /// In how many moves the side to move mates, if the search finds that it does.
    pub fn mate_in(&mut self, game: &Game, nodes: u64) -> Option<i32> {
        match self.best(game, nodes).score {
            Score::Mate(moves @ 1..) => Some(moves),
            _ => None,
        }
    }

    /// A tactic played out until the material is won. Only the last move may have an equal.
    pub fn winning_line(&mut self, game: &Game, first: Move) -> Option<Game> {
        let mut line = game.clone();
        line.play(first).ok()?;
        while line.plies().len() < 2 * LONGEST_TACTIC - 1 {
            let defence = self.best(&line, LINE_NODES);
            line.play(*defence.pv.first()?).ok()?;
            let best = self.best(&line, LINE_NODES);
            let Score::Cp(lead @ WINNING..) = best.score else { return None };
            let is_last = plies_to_gain(&line, &best.pv)? == line.plies().len() + 1;
            if !is_last && self.second_best(&line, best.pv[0], LINE_NODES) > lead - LATER_GAP {
                return None;
            }
            line.play(best.pv[0]).ok()?;
            if is_last {
                return Some(line);
            }
        }
        None
    }
}
