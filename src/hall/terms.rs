//! What kind of game an offer is for.

use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::{CaptureView, Seat, Terms};
use chuhe_rules::{RuleSet, Side, Variant};

/// The terms of an offer. Colours are drawn when it is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfferTerms {
    /// The clock.
    pub control: TimeControl,
    /// The rule set, which in jieqi is the WXF's.
    pub rules: RuleSet,
    /// Which game is played.
    pub variant: Variant,
}

impl OfferTerms {
    /// Blitz, rapid and days. They are few, so that players who want the same meet.
    pub fn common(variant: Variant, rules: RuleSet) -> [OfferTerms; 3] {
        let rules = if variant == Variant::Jieqi { RuleSet::Wxf } else { rules };
        [
            TimeControl { minutes: 5, pace: Pace::Increment, seconds: 3 },
            TimeControl { minutes: 10, pace: Pace::Increment, seconds: 5 },
            TimeControl::days_per_move(3),
        ]
        .map(|control| OfferTerms { control, rules, variant })
    }

    /// The terms of such a game, in which this device plays that side.
    pub(crate) fn for_side(self, own: Side) -> Terms {
        let OfferTerms { control, rules, variant } = self;
        let (control, captures) = (Some(control), CaptureView::Both);
        let mut terms = Terms { control, rules, variant, captures, ..Terms::default() };
        terms.seats[!own] = Seat::remote("");
        terms
    }

    /// Whether a game is on these terms and no others, whoever plays it.
    pub(crate) fn describe(self, game: Terms) -> bool {
        game == Terms { seats: game.seats.clone(), ..self.for_side(Side::Red) }
    }
}
