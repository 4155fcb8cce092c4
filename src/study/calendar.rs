//! Days as the player counts them, which end at their own midnight.

use chuhe_game::Millis;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// The present moment, in the player's time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calendar {
    /// The time.
    pub now: Millis,
    /// How many minutes the player's clock is ahead of UTC.
    pub utc_offset: i64,
}

impl Calendar {
    /// The day, counted from 1970, of so many seconds since then.
    pub fn day_of(self, second: u64) -> u64 {
        second.saturating_add_signed(self.utc_offset * 60) / SECONDS_A_DAY
    }

    /// The present day.
    pub fn today(self) -> u64 {
        self.day_of(self.now / 1000)
    }
}
