//! An offer's terms as `name=value` pairs between ampersands.
//!
//! A new term gets a new name, and is written only where it differs from the default. A reader that
//! does not know a name or a value cannot play that game, and leaves the offer out.

use chuhe_game::clock::{Pace, TimeControl};
use chuhe_remote::is_playable;
use chuhe_rules::{RuleSet, Variant};

use crate::terms::OfferTerms;

fn pace_name(pace: Pace) -> &'static str {
    match pace {
        Pace::Increment => "increment",
        Pace::MoveLimit => "move-limit",
        Pace::Byoyomi => "byoyomi",
    }
}

fn read_clock(text: &str) -> Option<TimeControl> {
    let [name, minutes, seconds] = text.split(',').collect::<Vec<_>>()[..] else { return None };
    let paces = [Pace::Increment, Pace::MoveLimit, Pace::Byoyomi];
    let pace = paces.into_iter().find(|&pace| pace_name(pace) == name)?;
    Some(TimeControl { minutes: minutes.parse().ok()?, pace, seconds: seconds.parse().ok()? })
        .filter(|&control| is_playable(control))
}

impl OfferTerms {
    /// The terms as text, such as `clock=increment,5,3`.
    pub fn write(self) -> String {
        let TimeControl { minutes, pace, seconds } = self.control;
        let clock = format!("clock={},{minutes},{seconds}", pace_name(pace));
        match (self.variant, self.rules) {
            (Variant::Jieqi, _) => clock + "&variant=jieqi",
            (Variant::Xiangqi, RuleSet::Wxf) => clock,
            (Variant::Xiangqi, rules) => clock + "&rules=" + rules.name(),
        }
    }

    /// The terms in that text, if this version knows every one.
    pub fn read(text: &str) -> Option<OfferTerms> {
        let (mut control, mut rules, mut variant) = (None, RuleSet::Wxf, Variant::Xiangqi);
        for term in text.split('&') {
            match term.split_once('=')? {
                ("clock", value) => control = Some(read_clock(value)?),
                ("rules", name) => rules = RuleSet::from_name(name)?,
                ("variant", "jieqi") => variant = Variant::Jieqi,
                _ => return None,
            }
        }
        let is_possible = variant == Variant::Xiangqi || rules == RuleSet::Wxf;
        is_possible.then_some(OfferTerms { control: control?, rules, variant })
    }
}
