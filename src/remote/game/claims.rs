//! Ending a game without the opponent: the claim on time, how it is contested and withdrawn, and
//! calling a game off.

use chuhe_game::Millis;

use super::RemoteGame;
use super::clock::{MOST_DRIFT, Receipt};
use crate::refusal::ActionError;
use crate::statement::{SeatClaim, Statement, TurnMark, View};
use crate::terms::Party;

/// How long after the flag a win can be claimed.
pub const GRACE: Millis = 20_000;
/// The same while some relay has yet to answer.
pub const LONGEST_GRACE: Millis = 28_000;
/// A move that was made in time may reach a relay this long after the flag.
const TRANSIT: Millis = 10_000;
/// The relays are asked once more this long after the flag, and one must answer.
const LAST_CALL: Millis = 15_000;
/// A claim gives way to a move that was in time by its maker's count, if that comes within this.
const CROSSING: Millis = 60_000;
/// A game with no clock is abandoned once a move has been awaited so long.
pub const ABANDONED_AFTER: Millis = 21 * 86_400_000;

/// What the relays that both seats use have lately shown.
#[derive(Clone, Default)]
pub struct Hearing {
    /// The last moment for which one of them has given all that it had.
    pub latest: Option<Millis>,
    /// Each that has answered and holds this device's view, with that moment.
    pub holders: Vec<(String, Millis)>,
    /// Whether one may be about to answer the last call.
    pub is_asking: bool,
    /// Whether one may be about to answer at all.
    pub is_reading: bool,
}

impl RemoteGame {
    /// The time for the present move, if it can be lost on a clock. Version 1 cannot be heard on time.
    fn claimable_allowance(&self) -> Option<Millis> {
        let mover = self.terms().party(self.replay.played.turn());
        self.replay.allowance().filter(|_| !self.view.of(mover).is_version_1)
    }

    /// How long the present move is waited for.
    fn patience(&self) -> Millis {
        self.claimable_allowance().unwrap_or(ABANDONED_AFTER)
    }

    /// Whether a claim would close an abandoned game, and not call a fallen flag.
    pub(super) fn is_claim_for_absence(&self) -> bool {
        self.claimable_allowance().is_none()
    }

    /// When the opponent's time is up. Another device's word on when it began is not relied on to
    /// the minute.
    fn opponents_flag(&self) -> Option<Millis> {
        let is_waiting = self.side()? != self.replay.played.turn() && self.replay.has_begun();
        let since = self.notes.since.filter(|_| is_waiting && !self.is_over())?;
        Some(self.notes.not_after.clamp(since, since + MOST_DRIFT) + self.patience())
    }

    /// When the relays are to be asked whether a move has come after all.
    pub(crate) fn last_call(&self) -> Option<Millis> {
        self.opponents_flag().map(|flag| flag + LAST_CALL)
    }

    /// What is left of the grace, once the opponent's time is up. It does not run out until this
    /// device has proved that it can hear, since the silence may be its own.
    pub(crate) fn grace(&self, hearing: &Hearing, now: Millis) -> Option<Millis> {
        let flag = self.opponents_flag().filter(|&flag| flag <= now)?;
        let grace = if hearing.is_asking { LONGEST_GRACE } else { GRACE };
        let is_proved = hearing.latest >= Some(flag + LAST_CALL);
        let left = (flag + GRACE).saturating_sub(now);
        Some(left.max((!is_proved || now < flag + grace).into()))
    }

    pub(super) fn claim(
        &mut self,
        party: Party,
        hearing: &Hearing,
        now: Millis,
    ) -> Result<(), ActionError> {
        let last_call = self.last_call().filter(|_| self.grace(hearing, now) == Some(0));
        let last_call = last_call.ok_or(ActionError::NotOpen)?;
        self.amend(party, now, |said| said.claim = Some(SeatClaim::Time))?;
        let witnesses = hearing.holders.iter().filter(|(_, heard)| *heard >= last_call);
        self.notes.witnesses = witnesses.map(|(url, _)| url.clone()).collect();
        self.notes.claimed = Some(now);
        Ok(())
    }

    /// Notes by when a step that this seat now takes must reach a relay.
    pub(super) fn note_due(&mut self, now: Millis) {
        if self.side() == Some(self.replay.played.turn()) {
            self.notes.due = self.notes.since.unwrap_or(now) + self.patience() + TRANSIT;
        }
    }

    /// Notes it if a relay shows this seat's last step, published in time and before any claim.
    pub(crate) fn note_evidence(&mut self, view: &View, mark: TurnMark, receipt: Receipt) {
        self.is_vouched_for |= self.party() == Some(receipt.author)
            && view.of(receipt.author.other()).claim.is_none()
            && view.log().end == self.replay.log.end
            && self.read_mark(mark, receipt.author).0 <= self.notes.due as i64;
    }

    /// Denies the opponent's claim if this device knows it to be false, and withdraws its own if it
    /// may have missed a move. What cannot be signed now is tried again.
    pub(crate) fn weigh_claims(&mut self, hearing: &Hearing, now: Millis) {
        let (Some(party), standing) = (self.party(), self.standing()) else { return };
        let Some(claimant) = standing.winning_claimant(Some(party)) else { return };
        let is_answered = standing.is_answered(claimant);
        if claimant != party {
            let is_early = self.replay.log.end.is_none()
                && !self.has_flag_fallen(now)
                && now < self.notes.not_before + self.patience() + GRACE;
            let weight = self.view.of(claimant).log.weight;
            if if is_answered { self.is_vouched_for } else { is_early } {
                self.amend(party, now, |said| said.contests = Some(weight)).ok();
            }
        } else if is_answered && standing.is_contested(party) && self.may_have_missed(hearing, now)
        {
            self.withdraw_claim(party, now).ok();
        }
    }

    /// Whether a move can have been in time though this device claimed: it crossed the claim, or a
    /// relay is heard now that was not heard then.
    fn may_have_missed(&self, hearing: &Hearing, now: Millis) -> bool {
        let is_new = |(url, _): &(String, Millis)| !self.notes.witnesses.contains(url);
        self.notes.claimed.is_some_and(|claimed| {
            now.abs_diff(claimed) <= CROSSING || hearing.holders.iter().any(is_new)
        })
    }

    fn withdraw_claim(&mut self, party: Party, now: Millis) -> Result<(), ActionError> {
        let is_lost_since = self.standing().claims_time(party.other());
        let said = Statement { claim: None, log: self.replay.log.clone(), ..self.restated(party) };
        self.declare(party, Statement { offer: None, ..said }, now)?;
        (self.notes.claimed, self.notes.reopened) = (None, true);
        // This device missed the move, so it cannot deny a claim that was made meanwhile.
        self.notes.not_before = if is_lost_since { 0 } else { now };
        if !is_lost_since {
            self.restart_turn(now);
        }
        Ok(())
    }

    /// Whether this device's player may call the game off, or as its guest hand the seat back.
    pub(super) fn may_leave(&self, claim: SeatClaim) -> bool {
        let Some(side) = self.side().filter(|_| !self.is_over() && !self.replay.has_begun()) else {
            return false;
        };
        let is_new_guest = self.party() == Some(Party::Guest)
            && self.replay.last_ply_of(side).is_none()
            && self.replay.landed_ply().is_none()
            && !self.terms().is_anonymous;
        claim == SeatClaim::CallOff || is_new_guest
    }

    pub(super) fn leave(
        &mut self,
        party: Party,
        claim: SeatClaim,
        now: Millis,
    ) -> Result<(), ActionError> {
        if !self.may_leave(claim) {
            return Err(ActionError::NotOpen);
        }
        self.amend(party, now, |said| said.claim = Some(claim))
    }

    /// Whether the guest has handed the seat back.
    pub(super) fn is_vacant(&self) -> bool {
        self.standing().claim_of(Party::Guest) == Some(SeatClaim::Vacate)
    }
}
