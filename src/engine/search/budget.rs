//! How long to think.

use chuhe_rules::Side;
use chuhe_uci::Limits;

/// Kept on the clock for the move to travel, in milliseconds.
const RESERVE: u64 = 50;
/// How many more moves a game is taken to last.
const HORIZON: u32 = 28;
/// The nodes spent on a mate that is asked for with no other limit. There may be none to find.
const MATE_NODES: u64 = 5_000_000;

/// The limits of one search, with the clocks turned into times for this move.
pub struct SearchBudget {
    pub nodes: u64,
    /// The search is broken off after this many milliseconds.
    pub deadline: u64,
    /// No iteration starts after about this many.
    target: u64,
}

impl SearchBudget {
    pub fn new(limits: &Limits, side: Side) -> SearchBudget {
        let mut budget = SearchBudget {
            nodes: limits.nodes.unwrap_or(u64::MAX),
            deadline: limits.move_time.map_or(u64::MAX, u64::from),
            target: u64::MAX,
        };
        if let Some(clock) = limits.time[side] {
            let left = u64::from(clock).saturating_sub(RESERVE);
            let moves = limits.moves_to_go.map_or(HORIZON, |moves| moves.clamp(1, HORIZON));
            let share = left / u64::from(moves) + u64::from(limits.increment[side].unwrap_or(0));
            budget.deadline = budget.deadline.min(3 * share).min(left * 2 / 3);
            budget.target = share * 3 / 5;
        }
        let is_open_ended = !budget.is_timed() && limits.depth.is_none() && !limits.infinite;
        if limits.mate.is_some() && is_open_ended {
            budget.nodes = limits.nodes.unwrap_or(MATE_NODES);
        }
        budget
    }

    pub fn is_timed(&self) -> bool {
        self.deadline < u64::MAX
    }

    /// Whether to start another iteration. A best move that has stood for many needs less time.
    pub fn allows_iteration(&self, elapsed: u64, stable_iterations: u64) -> bool {
        elapsed < self.target.saturating_mul(14 - stable_iterations.min(7)) / 10
    }
}
