//! Time at a distance. Each device counts the present move, and only its own seat's flag.

use chuhe_game::Millis;
use chuhe_game::clock::Clock;
use chuhe_game::outcome::Cause;
use chuhe_nostr::Reach;
use chuhe_rules::{Move, Side};

use super::RemoteGame;
use crate::replay::LogStep;
use crate::statement::{Offer, TimedMove};

/// How long an opponent whose time seems to be up is waited for, before a win can be claimed.
pub const GRACE: Millis = 60_000;

impl RemoteGame {
    /// How long the present move has taken, by this device's count.
    fn elapsed(&self, now: Millis) -> Option<u64> {
        self.notes.since.map(|since| now.saturating_sub(since))
    }

    pub(super) fn timed(&self, mv: Move, now: Millis) -> TimedMove {
        let tenths = self.elapsed(now).filter(|_| self.replay.is_timed()).unwrap_or(0) / 100;
        TimedMove { from: mv.from as u8, to: mv.to as u8, tenths: tenths as u32 }
    }

    /// Starts counting the present move. A player's own time runs from when the move is before
    /// their eyes, and the opponent's from when ours has left.
    pub(crate) fn start_clock(&mut self, in_view: bool, now: Millis) {
        let is_own_move = self.side().is_none_or(|side| side == self.replay.played.turn());
        let has_begun = if is_own_move { in_view } else { self.notes.sent };
        if has_begun && self.replay.is_timed() && self.outcome().is_none() {
            self.notes.since.get_or_insert(now);
        }
    }

    /// Admits it if this seat's own time has run out. Nobody else can.
    pub(crate) fn admit_fallen_flag(&mut self, now: Millis) {
        if let Some(party) = self.party()
            && self.elapsed(now).zip(self.replay.allowance()).is_some_and(|(used, had)| used >= had)
        {
            // This is refused where the time is the opponent's, or the game has ended.
            self.step(party, LogStep::AdmitFlag, now).ok();
        }
    }

    /// Moves a replayed clock to this device's time of day.
    pub(super) fn set_to_device_time(&self, clock: &mut Clock) {
        (clock.since, clock.banked) = match self.outcome() {
            None => (self.notes.since, 0),
            Some(outcome) => (None, self.unfinished_move_time(outcome.cause).unwrap_or(0)),
        };
    }

    /// What the move that was never made had taken when the game ended, if that is known.
    fn unfinished_move_time(&self, cause: Cause) -> Option<u64> {
        let allowance = self.replay.allowance()?;
        if cause == Cause::Timeout {
            return Some(allowance);
        }
        // News that comes after the flag would have fallen does not say when the game ended.
        self.elapsed(self.notes.ended?).filter(|&taken| taken < allowance)
    }

    /// The side that claims a win on time, which the other has not admitted.
    pub(crate) fn claimant(&self) -> Option<Side> {
        let waiting = !self.replay.played.turn();
        let claims = self.offer_of(self.terms().party(waiting)) == Some(Offer::TimeClaim);
        (claims && self.replay.is_timed()).then_some(waiting)
    }

    /// What is left of the grace, once the opponent's time seems to be up. It counts only while this
    /// device can hear, since the silence may be its own.
    pub(crate) fn grace(&self, reach: Reach, now: Millis) -> Option<Millis> {
        let Reach::Since(connected) = reach else { return None };
        let flag = self.notes.since? + self.replay.allowance()?;
        (flag <= now && self.may_offer(Offer::TimeClaim))
            .then(|| (flag.max(connected.0) + GRACE).saturating_sub(now))
    }
}
