//! How a game ended.

use chuhe_rules::{Conduct, GameResult, MoveLabel, Reason, Repetition, Side, Verdict};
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
    /// The loser threatened mate, or mixed checks, mate threats and chases, all through a loop.
    PerpetualAttack,
    /// Red did not leave a loop that would have been drawn, in the first 25 moves.
    EarlyRepetition,
    /// Every legal move of the loser's would have passed a limit on checks or chases.
    AllRefused,
    /// Both sides kept checking, up to the limit.
    MutualChecks,
    /// Both sides kept chasing, up to the limit.
    MutualChases,
    /// The game has lasted as long as any may.
    GameLimit,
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

impl From<&Repetition> for Cause {
    /// Why the loop would end a game.
    fn from(repetition: &Repetition) -> Cause {
        let Some(loser) = repetition.loser() else { return Cause::Repetition };
        let is_chase = |label| matches!(label, Some(MoveLabel::Chase | MoveLabel::JointChase));
        match repetition.conduct[loser] {
            Conduct::Check => Cause::PerpetualCheck,
            Conduct::EarlyRepetition => Cause::EarlyRepetition,
            Conduct::Chase(_) | Conduct::PinnedChariotChase => Cause::PerpetualChase,
            _ if repetition.labels(loser).all(is_chase) => Cause::PerpetualChase,
            _ => Cause::PerpetualAttack,
        }
    }
}

impl From<&Verdict> for Outcome {
    fn from(verdict: &Verdict) -> Outcome {
        let cause = match &verdict.reason {
            Reason::Checkmate => Cause::Checkmate,
            Reason::Stalemate => Cause::Stalemate,
            Reason::NoAttackers => Cause::NoAttackers,
            Reason::MoveLimit => Cause::MoveLimit,
            Reason::Repetition(repetition) => repetition.into(),
            Reason::MutualChecks => Cause::MutualChecks,
            Reason::MutualChases => Cause::MutualChases,
            Reason::GameLimit => Cause::GameLimit,
            Reason::AllRefused(_) => Cause::AllRefused,
        };
        Outcome { result: GameResult::of(verdict.winner), cause }
    }
}
