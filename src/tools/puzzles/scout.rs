//! The positions of a master game in which puzzles are looked for.

use chuhe_engine::{Engine, SeededRng, exchange_gains};
use chuhe_game::material::points;
use chuhe_records::{Header, Record};
use chuhe_rules::{Game, GameResult, Move, Position};
use chuhe_study::puzzles::PuzzleSource;
use chuhe_uci::Limits;

use super::check_search::{CheckSearch, LONGEST_MATE};
use crate::collections::source;

/// Nothing is looked for before this ply.
const FIRST_PLY: usize = 24;
/// How far the engine plays on after the players stopped, and at how many nodes a move.
const FURTHER_PLIES: usize = 20;
const FURTHER_NODES: u64 = 250;
/// With such a lead every move wins, and none stands out.
const HOPELESS: i32 = 1400;
/// A capture that gains this much is of a piece that hangs.
const HANGING: i32 = 300;

/// A game from the usual start between named players.
pub struct NamedGame {
    pub source: PuzzleSource,
    is_drawn: bool,
    moves: Vec<Move>,
}

impl NamedGame {
    pub fn of(record: &Record) -> Option<NamedGame> {
        let name = |side| record.headers.get(side).filter(|name| !name.contains(['?', '|', '\t']));
        let date = record.headers.get(Header::Date).map_or(0, source::date);
        let known = [date / 10_000, date / 100 % 100, date % 100].into_iter().filter(|&it| it > 0);
        let source = PuzzleSource {
            players: [name(Header::Red)?.into(), name(Header::Black)?.into()],
            date: known.map(|part| format!("{part:02}")).collect::<Vec<_>>().join("."),
            was_played: true,
        };
        let is_drawn = record.outcome == Some(GameResult::Draw);
        let moves = record.main_line().collect();
        record.has_usual_start().then_some(NamedGame { source, is_drawn, moves })
    }
}

/// A position to look at.
#[derive(Clone)]
pub struct ScoutedPosition {
    pub position: Position,
    /// Whether it stood on the players' board.
    pub was_played: bool,
    /// The moves that followed it.
    pub sequel: Vec<Move>,
}

/// A puzzle has no history, so its counters start again.
pub fn afresh(position: &Position) -> Game {
    Game::new(position.setup().afresh().validate().expect("only the counters have changed"))
}

pub struct PuzzleScout {
    engine: Engine,
    pub checks: CheckSearch,
    rng: SeededRng,
}

impl PuzzleScout {
    pub fn new(seed: u64) -> PuzzleScout {
        let (engine, checks) = (Engine::with_hash(1), CheckSearch::hasty());
        PuzzleScout { engine, checks, rng: SeededRng::new(seed) }
    }

    /// The game's positions after its opening. Masters resign before the blow falls, so the
    /// engine plays a won game on.
    pub fn positions(&mut self, game: &NamedGame) -> Vec<ScoutedPosition> {
        let (mut position, mut positions) = (Position::default(), Vec::new());
        let mut moves = game.moves.clone();
        for &mv in &moves {
            positions.push(position.clone());
            position.play_unchecked(mv);
        }
        let mut further = Game::new(position.clone());
        positions.push(position);
        while !game.is_drawn && further.plies().len() < FURTHER_PLIES {
            let best = self.engine.search(&further, &Limits::nodes(FURTHER_NODES)).remove(0);
            let Some(ply) = best.pv.first().and_then(|&mv| further.play(mv).ok()) else { break };
            moves.push(ply.mv);
            positions.push(further.position().clone());
            if points(best.score).abs() > HOPELESS && further.plies().len() > 4 {
                break;
            }
        }
        let scouted = |(ply, position): (usize, Position)| ScoutedPosition {
            position,
            was_played: ply <= game.moves.len(),
            sequel: moves[ply..].to_vec(),
        };
        positions.into_iter().enumerate().skip(FIRST_PLY).map(scouted).collect()
    }

    /// Whether the side to move would be mated by checks if it passed.
    pub fn is_threatened(&mut self, position: &Position) -> bool {
        position.passed().is_some_and(|passed| self.checks.mate_in(&passed, LONGEST_MATE).is_some())
    }

    /// Masters seldom allow a tactic, so these are the positions after the slips that the rest of
    /// us make: moves that leave no piece hanging, and overlook something else.
    pub fn slips(&mut self, position: &Position, most: usize) -> Vec<ScoutedPosition> {
        let (mut moves, mut slips) = (position.legal_moves(), Vec::new());
        while !moves.is_empty() && slips.len() < most {
            let after = position.after(moves.swap_remove(self.rng.below(moves.len())));
            let mut hangs = false;
            after.for_each_candidate(after.side(position.turn()), |mv| {
                hangs |= exchange_gains(&after, mv, HANGING);
            });
            if !after.in_check() && !hangs {
                slips.push(ScoutedPosition { position: after, was_played: false, sequel: vec![] });
            }
        }
        slips
    }
}
