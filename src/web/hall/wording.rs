//! The hall's names and terms in the reader's language.

use chuhe_game::clock::{Pace, TimeControl};
use chuhe_hall::{Alias, HallName, HallNotice, OfferTerms};
use chuhe_rules::Variant;

use crate::text::Text;
use crate::words;

pub fn alias(Alias { adjective, piece, number }: Alias) -> String {
    let word = |list: Text, index| list.get().split(',').nth(index).unwrap_or_default().to_owned();
    let (adjective, noun) =
        (word(Text::HallAdjectives, adjective), word(Text::HallNouns, piece.role as usize));
    Text::HallAlias.with(&[&adjective, &noun, &format!("{number:02}")])
}

pub fn name(name: &HallName) -> String {
    name.given.clone().unwrap_or_else(|| alias(Alias::of(&name.key)))
}

/// As short as players say it: 10 + 5, or 3 days.
pub fn clock(OfferTerms { control, .. }: OfferTerms) -> String {
    match (control.days(), control) {
        (Some(days), _) => words::days(days),
        (None, TimeControl { minutes, pace: Pace::Increment, seconds }) => {
            format!("{minutes} + {seconds}")
        }
        (None, _) => words::control(Some(control)),
    }
}

/// An offer's clock, in those words, and its rule set or that it is jieqi.
pub fn with_rules(clock: String, terms: OfferTerms) -> String {
    match terms.variant {
        Variant::Xiangqi => clock + " · " + &words::rules(terms.rules),
        Variant::Jieqi => words::variant(terms.variant) + " · " + &clock,
    }
}

pub fn notice(notice: &HallNotice) -> String {
    match notice {
        HallNotice::Taken(host) => Text::HallTaken.with(&[&name(host)]),
        HallNotice::Gone(host) => Text::HallGone.with(&[&name(host)]),
        HallNotice::Expired => Text::HallExpired.get(),
        HallNotice::OtherTab => Text::HallOtherTab.get(),
    }
}
