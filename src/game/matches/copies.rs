//! How two copies of one match compare, as another tab or a backup may hold one.

use chuhe_rules::Move;

use super::Match;

impl Match {
    /// Whether it has every move of the other, and any result.
    pub fn continues(&self, other: &Match) -> bool {
        (self.game.start(), self.game.rules()) == (other.game.start(), other.game.rules())
            && self.open_moves().starts_with(&other.open_moves())
            && (other.outcome.is_none() || other.outcome == self.outcome)
    }

    /// The moves without their captured pieces, which the end of a game of jieqi may add.
    fn open_moves(&self) -> Vec<Move> {
        self.game.moves().map(|mv| mv.with_captured(None)).collect()
    }

    /// How many of the other's moves it lacks. An ending that no move brought about counts as one.
    pub(crate) fn lacks(&self, other: &Match) -> u32 {
        let moves = |it: &Match| [it.head_start.as_slice(), &it.open_moves()].concat();
        let (own, others): (Vec<Move>, Vec<Move>) = (moves(self), moves(other));
        let shared = own.iter().zip(&others).take_while(|(own, other)| own == other).count();
        let lacks_ending = other.has_declared_ending() && other.outcome != self.outcome;
        (others.len() - shared) as u32 + u32::from(lacks_ending)
    }

    /// Whether it lacks more of an earlier state of the same game than has been taken back since.
    pub fn has_missed(&self, earlier: &Match) -> bool {
        self.lacks(earlier) > self.undone.saturating_sub(earlier.undone)
    }
}
