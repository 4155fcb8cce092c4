//! What a face-down piece turns out to be in an exercise, where luck must decide nothing.

use chuhe_rules::Move;

use super::Attempt;

impl Attempt {
    /// The player's move with its reveal. The solution turns up what it names. Any other move turns
    /// up the likeliest piece that does not end the game, so that a gamble never passes.
    pub(super) fn with_reveal(&self, bare: Move) -> Move {
        let position = self.game.position();
        match self.plan.first() {
            Some(&planned) if planned.bare() == bare => planned,
            _ if !position.face_down().contains(bare.from) => bare,
            _ => {
                let goes_on = |mv| self.game.clone().followed_by(&[mv]).verdict().is_none();
                let drawn = position.outcomes(bare).max_by_key(|&(mv, count)| (goes_on(mv), count));
                drawn.map_or(bare, |(mv, _)| mv)
            }
        }
    }
}
