//! How a game ended.

use chuhe_rules::{Conduct, Reason, Side, Verdict};

use crate::named::named_enum;

named_enum! {
    /// Why a game ended. The names are the page's `data-reason`.
    Cause {
        Checkmate = "checkmate",
        Stalemate = "stalemate",
        PerpetualCheck = "perpetual-check",
        PerpetualChase = "perpetual-chase",
        /// A loop in which neither side was the more to blame.
        Repetition = "repetition",
        NoAttackers = "insufficient-material",
        /// Claimed or automatic.
        MoveLimit = "move-limit",
        Resignation = "resignation",
        Agreement = "agreement",
        Timeout = "timeout",
        /// A record gives the result, and no reason.
        Recorded = "recorded",
    }
}

named_enum! {
    /// A result as records write it, and as the page's `data-result`.
    Score {
        Unfinished = "*",
        RedWins = "1-0",
        BlackWins = "0-1",
        Draw = "1/2-1/2",
    }
}

impl Score {
    /// The score of a game that has that outcome, or none yet.
    pub fn of(outcome: Option<Outcome>) -> Score {
        Score::recorded(outcome.map(|outcome| chuhe_rules::GameResult::of(outcome.winner)))
    }

    /// The score that a record states.
    pub fn recorded(outcome: Option<chuhe_rules::GameResult>) -> Score {
        match outcome.map(|outcome| outcome.winner()) {
            None => Score::Unfinished,
            Some(Some(Side::Red)) => Score::RedWins,
            Some(Some(Side::Black)) => Score::BlackWins,
            Some(None) => Score::Draw,
        }
    }

    /// The side that won, if one did.
    pub fn winner(self) -> Option<Side> {
        match self {
            Score::RedWins => Some(Side::Red),
            Score::BlackWins => Some(Side::Black),
            Score::Unfinished | Score::Draw => None,
        }
    }
}

/// Who won, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why.
    pub cause: Cause,
}

impl From<&Verdict> for Outcome {
    fn from(verdict: &Verdict) -> Outcome {
        let cause = match &verdict.reason {
            Reason::Checkmate => Cause::Checkmate,
            Reason::Stalemate => Cause::Stalemate,
            Reason::NoAttackers => Cause::NoAttackers,
            Reason::MoveLimit => Cause::MoveLimit,
            Reason::Repetition(repetition) => match repetition.loser() {
                Some(loser) if repetition.conduct[loser] == Conduct::Check => Cause::PerpetualCheck,
                Some(_) => Cause::PerpetualChase,
                None => Cause::Repetition,
            },
        };
        Outcome { winner: verdict.winner, cause }
    }
}
