//! How a game ended.

use chuhe_rules::{Conduct, GameResult, Reason, Side, Verdict};
use strum::{EnumString, IntoStaticStr};

/// The header in which a played game's record gives the name of its [`Cause`].
pub const CAUSE_TAG: &str = "Termination";

/// Why a game ended. The names are the page's `data-reason`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// The loser's general is in check, with no way out.
    Checkmate,
    /// The loser has no legal move.
    Stalemate,
    /// The loser checked all through a loop.
    PerpetualCheck,
    /// The loser chased all through a loop.
    PerpetualChase,
    /// A loop in which neither side was the more to blame.
    Repetition,
    /// Neither side has a piece that can cross the river.
    #[strum(serialize = "insufficient-material")]
    NoAttackers,
    /// Claimed or automatic.
    MoveLimit,
    /// The loser gave up.
    Resignation,
    /// Both wanted a draw.
    Agreement,
    /// The loser's time ran out.
    Timeout,
    /// A record gives the result, and no reason.
    Recorded,
}

/// Who won, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// A win or a draw.
    pub result: GameResult,
    /// Why.
    pub cause: Cause,
}

impl Outcome {
    /// The side that won, if one did.
    pub fn winner(self) -> Option<Side> {
        self.result.winner()
    }
}

impl From<&Verdict> for Outcome {
    fn from(verdict: &Verdict) -> Outcome {
        let cause = match &verdict.reason {
            Reason::Checkmate => Cause::Checkmate,
            Reason::Stalemate => Cause::Stalemate,
            Reason::NoAttackers => Cause::NoAttackers,
            Reason::MoveLimit | Reason::GameLimit => Cause::MoveLimit,
            Reason::MutualChecks | Reason::MutualChases => Cause::Repetition,
            Reason::AllRefused(_) => Cause::Stalemate,
            Reason::Repetition(repetition) => match repetition.loser() {
                Some(loser) if repetition.conduct[loser] == Conduct::Check => Cause::PerpetualCheck,
                Some(_) => Cause::PerpetualChase,
                None => Cause::Repetition,
            },
        };
        Outcome { result: GameResult::of(verdict.winner), cause }
    }
}
