//! Time at a distance. A turn begins when the move before it reaches a relay.
//!
//! A relay does not say when that was, and the devices' clocks may be hours apart. So a device that
//! was not listening takes the mover's word, corrected by how the two clocks compared before, and
//! kept within what it has seen for itself.

use chuhe_game::Millis;
use chuhe_game::clock::Clock;
use chuhe_game::outcome::Cause;
use chuhe_rules::Move;

use super::RemoteGame;
use crate::replay::{LogStep, Replay};
use crate::statement::{TimedMove, TurnMark};
use crate::terms::Party;

/// A clock that is out by more than this is set to another time zone, and not merely adrift.
pub(super) const MOST_DRIFT: Millis = 25 * 60_000;

/// How a message came to this device.
#[derive(Clone, Copy)]
pub struct Receipt {
    /// The seat that wrote it.
    pub author: Party,
    /// When its relay last showed that it did not have it.
    pub absent_at: Millis,
    /// Whether it has only just reached that relay.
    pub is_fresh: bool,
}

impl RemoteGame {
    /// How long the present move has taken, by this device's count.
    fn elapsed(&self, now: Millis) -> Option<u64> {
        self.notes.since.map(|since| now.saturating_sub(since))
    }

    pub(super) fn timed(&self, mv: Move, now: Millis) -> TimedMove {
        let tenths = self.elapsed(now).filter(|_| self.replay.is_timed()).unwrap_or(0) / 100;
        TimedMove { from: mv.from as u8, to: mv.to as u8, tenths: tenths as u32 }
    }

    /// What this device tells others of the present turn. One that has not begun begins as the
    /// message arrives.
    pub(crate) fn mark(&self, now: Millis) -> TurnMark {
        let (plies, age) = (self.replay.log.plies.len() as u32, self.elapsed(now).unwrap_or(0));
        TurnMark { plies, written: now, age, skew: self.notes.skew }
    }

    /// When a mark's turn began by this device's clock, and the skew that this assumes.
    pub(super) fn read_mark(&self, mark: TurnMark, author: Party) -> (i64, i64) {
        // Skews are measured against the opponent's clock, and a watcher's against the host's.
        let is_reference = author == self.party().map_or(Party::Host, Party::other);
        let (began, theirs) =
            (mark.written.saturating_sub(mark.age) as i64, mark.skew.unwrap_or(0));
        let (offset, skew) = match (is_reference, self.notes.skew) {
            (true, Some(skew)) => (skew, skew),
            (true, None) => (theirs.saturating_neg(), theirs.saturating_neg()),
            (false, Some(skew)) => (skew.saturating_sub(theirs), skew),
            (false, None) => (0, theirs),
        };
        (began.saturating_add(offset), skew)
    }

    /// Works out when the present turn began from the first message that brings it.
    pub(crate) fn time_turn(&mut self, mark: TurnMark, receipt: Receipt, now: Millis) {
        // Until it was updated, a seat that last wrote in version 1 could not hear the move.
        let mover = self.terms().party(self.replay.played.turn());
        let was_deaf = self.party() == Some(mover) && self.view.of(mover).is_version_1;
        if self.notes.since.is_some() || self.replay.log.plies.is_empty() || was_deaf {
            return;
        }
        let (stated, skew) = self.read_mark(mark, receipt.author);
        // Only the mover's own event shows that the move is new to the relay.
        let is_from_mover = self.terms().side(receipt.author) != self.replay.played.turn();
        let absent_at = if is_from_mover { receipt.absent_at } else { 0 };
        let not_before = self.notes.not_before.max(absent_at).min(now);
        let since = match receipt.is_fresh && is_from_mover {
            true => now,
            false => (stated.max(0) as Millis).clamp(not_before, now),
        };
        if since as i64 != stated && self.party() != Some(receipt.author) {
            self.notes.skew = Some(skew.saturating_add((since as i64).saturating_sub(stated)));
        }
        (self.notes.since, self.notes.not_before, self.notes.not_after) =
            (Some(since), not_before, now);
    }

    /// Takes over the count of the device that wrote a seat link, once the link's turn is here.
    pub(super) fn take_over_clock(&mut self) {
        let plies = self.replay.log.plies.len() as u32;
        let Some((mark, opened)) = self.handover.take_if(|(mark, _)| mark.plies == plies) else {
            return;
        };
        let gap = (opened as i64).saturating_sub(mark.written as i64);
        let taken = mark.age.saturating_add_signed(gap);
        let is_long_gone = |allowance: u64| taken > allowance + MOST_DRIFT;
        // A flag that fell long ago, and was not claimed, is likelier this device's wrong clock.
        let is_clock_wrong = gap < 0
            || self.terms().is_one_sitting() && self.replay.allowance().is_some_and(is_long_gone);
        if is_clock_wrong {
            self.notes.skew = Some(mark.skew.unwrap_or(0).saturating_add(gap));
        }
        if mark.age > 0 {
            let since = opened.saturating_sub(if is_clock_wrong { mark.age } else { taken });
            (self.notes.since, self.notes.not_after) = (Some(since), opened);
        }
    }

    /// Begins a turn that no message has dated: the opponent's once our move has reached a relay,
    /// and the player's own, which came by link or under version 1, once it is before their eyes.
    pub(crate) fn start_clock(&mut self, in_view: bool, now: Millis) {
        let is_own_move = self.side().is_none_or(|side| side == self.replay.played.turn());
        let has_begun = if is_own_move { in_view } else { self.notes.sent };
        if has_begun && self.notes.since.is_none() && self.replay.has_begun() && !self.is_over() {
            (self.notes.since, self.notes.not_after) = (Some(now), now);
        }
    }

    /// Gives the side to move its whole time again, since it may not have been able to use it.
    pub(crate) fn restart_turn(&mut self, now: Millis) {
        (self.notes.since, self.notes.not_after) = (Some(now), now);
    }

    /// Whether the side to move has used up its time, by this device's count.
    pub(super) fn has_flag_fallen(&self, now: Millis) -> bool {
        self.elapsed(now).zip(self.replay.allowance()).is_some_and(|(used, had)| used >= had)
    }

    /// Admits it if this seat's own time has run out.
    pub(crate) fn admit_fallen_flag(&mut self, now: Millis) {
        if let Some(party) = self.party().filter(|_| self.has_flag_fallen(now)) {
            // This is refused where the time is the opponent's, or the game has ended.
            self.step(party, LogStep::AdmitFlag, now).ok();
        }
    }

    /// Moves the clock of the replay that is shown to this device's time of day.
    pub(super) fn set_to_device_time(&self, clock: &mut Clock, shown: &Replay) {
        (clock.since, clock.banked) = match self.outcome() {
            None => (self.notes.since.filter(|_| shown.is_timed() && !self.is_over()), 0),
            Some(outcome) => (None, self.unfinished_move_time(outcome.cause, shown).unwrap_or(0)),
        };
    }

    /// What the move that was never made had taken when the game ended, if that is known.
    fn unfinished_move_time(&self, cause: Cause, shown: &Replay) -> Option<u64> {
        let allowance = shown.allowance()?;
        if cause == Cause::Timeout {
            return Some(allowance);
        }
        // News that comes after the flag would have fallen does not say when the game ended.
        let taken = self.elapsed(self.notes.ended?).filter(|&taken| taken < allowance);
        taken.filter(|_| shown.played.game().verdict().is_none())
    }
}
