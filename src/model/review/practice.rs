//! Slips as things to solve: at once, and later among the missed puzzles.

use chuhe_rules::Game;

use super::{Harm, Review, SavedReview, Severity, Slip, chances};
use crate::Millis;
use crate::attempt::{AS_GOOD, Task};
use crate::puzzles::{Progress, Puzzle};
use crate::saved::SavedGame;
use crate::store::Store;

/// So that one bad game does not bury the other missed puzzles.
const MOST_KEPT: usize = 3;
/// A longer mate is too much to ask: its first move will do.
const LONGEST_MATE: u32 = 5;

impl Review {
    /// The position before a slip, with the better move for its solution.
    pub fn puzzle(&self, slip: &Slip) -> Puzzle {
        let mut solution = Game::new(self.game.truncated(slip.ply).position().clone());
        slip.better.iter().try_for_each(|&mv| solution.play(mv).map(drop)).ok();
        let whole = Puzzle::unrated(solution);
        match slip.harm {
            Harm::MissesMate(..=LONGEST_MATE) if whole.mate_in().is_some() => whole,
            _ => Puzzle::unrated(whole.solution.truncated(1)),
        }
    }

    /// The same with the game's history, and with the slip itself ruled out.
    pub fn task(&self, slip: &Slip) -> Task {
        Task {
            game: self.game.truncated(slip.ply),
            mistake: Some(self.game.plies()[slip.ply].mv),
            ..self.puzzle(slip).task()
        }
    }

    /// Stores a finished review with the game or the record of that id. The worst mistakes that
    /// were made on this device join the missed puzzles.
    pub fn keep(&self, store: &Store, id: &str, now: Millis) {
        SavedReview::write(store, id, self);
        let Some(Ok(played)) = store.read::<SavedGame>(id) else { return };
        let mut own: Vec<(f64, Slip)> = Vec::new();
        for slip in self.slips() {
            let (before, after) = self.leads(slip.ply).unwrap_or_default();
            // A puzzle takes any move that is nearly as good, which must not be the mistake itself.
            let is_clear = slip.severity >= Severity::Mistake && before - after > 2 * AS_GOOD;
            if is_clear && slip.ply < played.plies() && played.seats()[slip.side].is_here() {
                let loss = chances(before) - chances(after);
                own.insert(own.partition_point(|other| other.0 >= loss), (loss, slip));
            }
        }
        for (_, slip) in own.iter().take(MOST_KEPT) {
            store.change_single(|it: &mut Progress| it.keep_mistake(&self.puzzle(slip), now));
        }
    }
}
