//! What a player chooses for a game: its rules, handicap and clock, and how its moves are written.

use chuhe_game::Match;
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_game::settings::MoveStyle;
use chuhe_rules::{RuleSet, Variant};

use super::jieqi;
use crate::text::Text;

/// A rule set's name.
pub fn rules(rules: RuleSet) -> String {
    match rules {
        RuleSet::Wxf => Text::RulesWxf,
        RuleSet::Cxa => Text::RulesCxa,
        RuleSet::Tiantian => Text::RulesTiantian,
    }
    .get()
}

pub fn handicap(handicap: Handicap) -> String {
    match handicap {
        Handicap::None => Text::HandicapNone,
        Handicap::TwoMoves => Text::HandicapTwoMoves,
        Handicap::ThreeMoves => Text::HandicapThreeMoves,
        Handicap::Horse => Text::HandicapHorse,
        Handicap::Cannon => Text::HandicapCannon,
        Handicap::TwoHorses => Text::HandicapTwoHorses,
        Handicap::Chariot => Text::HandicapChariot,
        Handicap::NinePieces => Text::HandicapNinePieces,
    }
    .get()
}

pub fn pace(pace: Pace) -> String {
    [Text::ClockIncrement, Text::ClockMoveLimit, Text::ClockByoyomi][pace as usize].get()
}

/// A number of days.
pub fn days(days: u32) -> String {
    if days == 1 { Text::ClockDay.get() } else { Text::ClockDays.with_number(days as usize) }
}

/// A time control in a few words.
pub fn control(control: Option<TimeControl>) -> String {
    if let Some(count) = control.and_then(TimeControl::days) {
        return Text::ClockWithDays.with(&[&days(count)]);
    }
    let Some(TimeControl { minutes, pace, seconds }) = control else {
        return Text::ClockNone.get();
    };
    let text =
        [Text::ClockWithIncrement, Text::ClockWithMoveLimit, Text::ClockWithByoyomi][pace as usize];
    text.with(&[&minutes.to_string(), &seconds.to_string()])
}

/// A game's variant, rule set, clock and handicap, where they are not the usual ones. If that is cut short,
/// the board shows the last two.
pub fn terms(current: &Match) -> Option<String> {
    let rules = Some(current.game().rules()).filter(|&rules| rules != RuleSet::Wxf);
    let variant = Some(current.variant()).filter(|&variant| variant != Variant::Xiangqi);
    let mut terms = Vec::from_iter(variant.map(jieqi::variant).or(rules.map(self::rules)));
    terms.extend(current.clock.as_ref().map(|clock| control(Some(clock.control))));
    terms.extend((current.handicap() != Handicap::None).then(|| handicap(current.handicap())));
    (!terms.is_empty()).then(|| terms.join(" · "))
}

pub fn move_style(style: MoveStyle) -> String {
    match style {
        MoveStyle::Usual => Text::NotationUsual,
        MoveStyle::Chinese => Text::NotationChinese,
        MoveStyle::Wxf => Text::NotationWxf,
        MoveStyle::Vietnamese => Text::NotationVietnamese,
        MoveStyle::Iccs => Text::NotationIccs,
    }
    .get()
}
