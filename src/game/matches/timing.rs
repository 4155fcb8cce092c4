//! What a match's clock says.

use chuhe_rules::Side;

use super::Match;
use crate::Millis;
use crate::clock::{Clock, ClockReading};
use crate::outcome::Cause;

impl Match {
    /// What that side's clock shows.
    pub fn reading(&self, side: Side, now: Millis) -> Option<ClockReading> {
        Some(self.clock.as_ref()?.reading(side, self.turn(), now))
    }

    /// The limit on a move, in seconds, if the game was lost by that with time still in hand.
    pub fn broken_move_limit(&self) -> Option<u32> {
        self.outcome.filter(|outcome| outcome.cause == Cause::Timeout)?;
        let left = self.reading(self.turn(), self.updated)?;
        (left.total > 0 && left.this_move == Some(0))
            .then_some(self.clock.as_ref()?.control.seconds)
    }

    /// Whether time is being counted.
    pub fn is_clock_running(&self) -> bool {
        self.clock.as_ref().is_some_and(Clock::is_running)
    }

    /// Whether a player may stop the clock. Neither of two distant players can stop the other's.
    pub fn allows_pause(&self) -> bool {
        self.is_refereed_here()
    }

    /// Whether the players have stopped the clock.
    pub fn is_paused(&self) -> bool {
        self.outcome.is_none()
            && self.allows_pause()
            && self.clock.as_ref().is_some_and(Clock::is_paused)
    }

    /// Whether the side to move has run out of time, and it is for this device to say so.
    pub fn flag_has_fallen(&self, now: Millis) -> bool {
        self.is_refereed_here()
            && self.is_clock_running()
            && self.reading(self.turn(), now).is_some_and(|reading| reading.until_flag == 0)
    }
}
