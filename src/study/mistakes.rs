//! Slips as things to solve: at once, and later among the missed puzzles.

use chuhe_rules::{Game, Variant};

use crate::chances::{Severity, chances};
use crate::exercise::{AS_GOOD, Task};
use crate::puzzles::Puzzle;
use crate::review::{Harm, Review, Slip};

/// So that one bad game does not bury the other missed puzzles.
const MOST_KEPT: usize = 3;
/// A longer mate is too much to ask: its first move will do.
const LONGEST_MATE: u32 = 5;

impl Review {
    /// Whether its slips can be set as tasks. In jieqi a solution would hang on what turns up.
    pub fn has_tasks(&self) -> bool {
        self.game().variant() == Variant::Xiangqi
    }

    /// The position before a slip, with the better move for its solution.
    pub fn puzzle(&self, slip: &Slip) -> Puzzle {
        let start = Game::new(self.game().truncated(slip.ply).position().clone());
        let whole = Puzzle::unrated(start.followed_by(&slip.better));
        match slip.harm {
            Harm::MissesMate(..=LONGEST_MATE) if whole.mate_in().is_some() => whole,
            _ => Puzzle::unrated(whole.solution.truncated(1)),
        }
    }

    /// The same with the game's history, and with the slip itself ruled out.
    pub fn task(&self, slip: &Slip) -> Task {
        Task {
            game: self.game().truncated(slip.ply),
            mistake: Some(self.game().plies()[slip.ply].mv),
            ..self.puzzle(slip).task()
        }
    }

    /// The worst few mistakes among the slips that are the player's own, to keep as puzzles.
    pub fn worst_mistakes(&self, is_own: impl Fn(&Slip) -> bool) -> Vec<Puzzle> {
        let mut own: Vec<(f64, Slip)> = Vec::new();
        for slip in self.slips().into_iter().filter(|slip| self.has_tasks() && is_own(slip)) {
            let (before, after) = self.leads(slip.ply).unwrap_or_default();
            // A puzzle takes any move that is nearly as good, which must not be the mistake itself.
            if slip.severity >= Severity::Mistake && before - after > 2 * AS_GOOD {
                let loss = chances(before) - chances(after);
                own.insert(own.partition_point(|other| other.0 >= loss), (loss, slip));
            }
        }
        own.iter().take(MOST_KEPT).map(|(_, slip)| self.puzzle(slip)).collect()
    }
}
