//! What is said of a slip.

use chuhe_study::chances::Severity;
use chuhe_study::review::{Harm, Slip};

use crate::text::Text;
use crate::words::{role, side};

/// What so bad a move is called.
pub fn severity_name(severity: Severity) -> String {
    [Text::ReviewInaccuracy, Text::ReviewMistake, Text::ReviewBlunder][severity as usize].get()
}

/// What a slip does.
pub fn harm(slip: &Slip) -> String {
    match slip.harm {
        Harm::Forfeits => Text::HarmForfeits.get(),
        Harm::AllowsMate(moves) => Text::HarmAllowsMate.with_number(moves as usize),
        Harm::MissesMate(moves) => Text::HarmMissesMate.with_number(moves as usize),
        Harm::Loses(lost, None) => Text::HarmLoses.with(&[&role(lost)]),
        Harm::Loses(lost, Some(got)) => Text::HarmLosesFor.with(&[&role(lost), &role(got)]),
        Harm::MissesGain(won, None) => Text::HarmMissesGain.with(&[&role(won)]),
        Harm::MissesGain(won, Some(paid)) => {
            Text::HarmMissesGainFor.with(&[&role(won), &role(paid)])
        }
        Harm::Weakens(before, after) => {
            Text::HarmWeakens.with(&[&side(slip.side), &before.to_string(), &after.to_string()])
        }
    }
}
