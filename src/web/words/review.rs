//! Slips and guesses.

use chuhe_model::guess::Merit;
use chuhe_model::review::{Harm, Severity, Slip};

use super::{role, side};
use crate::text::Text;

pub fn severity(severity: Severity) -> String {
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

/// How a guess, if there was one, compares with the game's move.
pub fn merit(merit: Merit, guess: Option<String>, played: &str) -> String {
    let Some(guess) = guess else { return Text::GuessShown.with(&[played]) };
    let texts = [
        Text::GuessSame,
        Text::GuessBetter,
        Text::GuessEqual,
        Text::GuessPlayable,
        Text::GuessPoor,
    ];
    format!("{} +{}", texts[merit as usize].with(&[played, &guess]), merit.points())
}
