//! The kinds of error that a player can fall into, and what trains each.

use chuhe_rules::Role;

use crate::exercise::Theme;
use crate::review::{Advantage, Harm, Tactic};

/// A kind of error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Leaving a piece where it can be taken.
    Unguarded,
    /// Not answering a threat.
    IgnoredThreat,
    /// Walking into a fork, a pin or the like.
    Tactics,
    /// Giving more than one gets.
    BadExchange,
    /// Letting the guards fall, or the general be attacked.
    Palace,
    /// Allowing a mate.
    AllowedMate,
    /// Missing one.
    MissedMate,
    /// Not winning material that was there to be won.
    MissedGain,
    /// Letting a won ending go.
    Ending,
}

impl Habit {
    /// The kind of that harm, unless it is too slight or too rare to train.
    pub fn of(harm: &Harm) -> Option<Habit> {
        Some(match harm {
            Harm::AllowsMate(_) => Habit::AllowedMate,
            Harm::MissesMate(_) => Habit::MissedMate,
            Harm::LetsWinGo => Habit::Ending,
            Harm::Misses(Advantage::Material { .. }) => Habit::MissedGain,
            Harm::Allows(Advantage::HollowCannon | Advantage::Checks(_)) => Habit::Palace,
            Harm::Allows(Advantage::Material { taken, tactic, .. }) => match tactic {
                _ if matches!(taken.role, Role::Advisor | Role::Elephant) => Habit::Palace,
                Tactic::Unguarded => Habit::Unguarded,
                Tactic::Ignored => Habit::IgnoredThreat,
                Tactic::Exchange => Habit::BadExchange,
                _ => Habit::Tactics,
            },
            _ => return None,
        })
    }

    /// The address of the puzzles, or of the lesson, that train it.
    pub fn practice(self) -> String {
        let theme = match self {
            Habit::Unguarded | Habit::BadExchange | Habit::MissedGain => Theme::Material,
            Habit::IgnoredThreat => Theme::CheckAndTake,
            Habit::Tactics => Theme::Fork,
            Habit::Palace => Theme::ThroatCut,
            Habit::AllowedMate => Theme::Mate1,
            Habit::MissedMate => Theme::Mate2,
            Habit::Ending => return "#/lessons/chariot-ending".into(),
        };
        format!("#/puzzles?series={}", <&str>::from(theme))
    }
}
