//! The terms of a game, as games, reviews and settings store them.

use chuhe_game::CaptureView;
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_rules::RuleSet;
use serde::{Deserialize, Serialize};

frozen_enum! {
    HandicapV1 for Handicap {
        None = "none",
        TwoMoves = "two-moves",
        ThreeMoves = "three-moves",
        Horse = "horse",
        Cannon = "cannon",
        TwoHorses = "two-horses",
        Chariot = "chariot",
        NinePieces = "nine-pieces",
    }
}

frozen_enum! {
    PaceV1 for Pace {
        Increment = "increment",
        MoveLimit = "move-limit",
        Byoyomi = "byoyomi",
    }
}

frozen_enum! {
    RuleSetV1 for RuleSet { Wxf = "wxf", Cxa = "cxa", Tiantian = "tiantian", }
}

frozen_enum! {
    CaptureViewV1 for CaptureView { Capturer = "capturer", Both = "both", }
}

impl RuleSetV1 {
    /// The WXF's is left out, as it was before there were others.
    pub(super) fn freeze(rules: RuleSet) -> Option<RuleSetV1> {
        (rules != RuleSet::Wxf).then(|| rules.into())
    }

    pub(super) fn thaw(stored: Option<RuleSetV1>) -> RuleSet {
        stored.map_or(RuleSet::Wxf, RuleSet::from)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TimeControlV1 {
    minutes: u32,
    pace: PaceV1,
    seconds: u32,
}

impl From<TimeControl> for TimeControlV1 {
    fn from(TimeControl { minutes, pace, seconds }: TimeControl) -> TimeControlV1 {
        TimeControlV1 { minutes, pace: pace.into(), seconds }
    }
}

impl From<TimeControlV1> for TimeControl {
    fn from(TimeControlV1 { minutes, pace, seconds }: TimeControlV1) -> TimeControl {
        TimeControl { minutes, pace: pace.into(), seconds }
    }
}
