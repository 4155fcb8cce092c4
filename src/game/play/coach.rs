//! The coach: it looks at each of the player's moves before the computer answers, and offers a bad
//! one back.

use chuhe_rules::Move;
use chuhe_uci::Score;

use super::{EngineAnswer, Play, SearchPurpose};
use crate::settings::Settings;
use crate::{Match, Millis};

/// What is wrong with the player's last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoachWarning {
    /// The reply that punishes it: a capture, unless it begins a mate.
    pub reply: Move,
    /// Whether it does.
    pub mates: bool,
}

impl Play {
    /// Has the coach look at the move, if the player has just made one. That is help, so the game is
    /// no longer rated: even the coach's silence tells something.
    pub(super) fn call_coach(&mut self, before: &Match, settings: &Settings) {
        let has_moved = self.current.game().plies().len() > before.game().plies().len();
        let is_coached = settings.coach && before.awaits_player() && before.is_against_computer();
        if has_moved && is_coached && self.current.outcome().is_none() {
            self.current.assisted = true;
            self.engine.asked = Some(SearchPurpose::Coach);
        }
    }

    pub(super) fn hear_coach(&mut self, answer: EngineAnswer) {
        let warning =
            |score| CoachWarning { reply: answer.best, mates: matches!(score, Score::Mate(1..)) };
        self.engine.warning = answer.score.map(warning);
    }

    /// The player lets the move stand. The computer is not charged for the time that they took.
    pub(super) fn overrule_coach(&mut self, now: Millis) {
        if self.engine.warning.take().is_some() {
            self.forgive_move(now);
        }
    }
}
