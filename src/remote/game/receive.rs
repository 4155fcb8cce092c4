//! How a game takes in what others say, and another copy of itself.

use chuhe_game::Millis;

use super::RemoteGame;
use crate::replay::Replay;
use crate::statement::{Offer, SeatClaim, Statement, View};
use crate::terms::Party;
use crate::wire::{SeatKey, WireError};

impl RemoteGame {
    /// Takes in a view from anywhere, unless a signature does not hold.
    pub(crate) fn receive(&mut self, view: &View, now: Millis) -> Result<(), WireError> {
        if !view.is_signed(self.terms(), &self.view) {
            return Err(WireError::Damaged);
        }
        match &view.seats {
            [_, Some(request)] if view.is_seat_request() => self.receive_seat_request(request),
            _ if self.keeps_seat_against(view) || self.is_recalled_by(view) => {}
            _ => self.absorb(view, now),
        }
        self.take_over_clock();
        Ok(())
    }

    fn has_rival_guest(&self, view: &View) -> bool {
        self.party() == Some(Party::Guest)
            && view.guest().is_some_and(|guest| guest != self.key.public())
    }

    /// A guest who has been heard does not give way to a rival until the host has chosen, and a
    /// host cannot take a finished game from its guest.
    fn keeps_seat_against(&self, view: &View) -> bool {
        let stands = match view.seating() {
            0 => self.notes.announced,
            _ => self.outcome().is_some() && self.view.seating() > 0,
        };
        self.has_rival_guest(view) && stands
    }

    /// Merges a view whose signatures hold, and says what this seat then has to say.
    fn absorb(&mut self, view: &View, now: Millis) {
        let (before, party) = (self.view.clone(), self.party());
        let is_latecomer = !self.notes.announced && before.seating() == 0;
        if is_latecomer && self.has_rival_guest(view) {
            let mut fresh = View::default();
            let Some(replay) = fresh.merge(view, self.terms(), &self.replay) else { return };
            self.view = fresh;
            self.advance(replay);
        } else if let Some(replay) = self.view.merge(view, &self.invitation.terms, &self.replay) {
            self.notes.overruled |= self.is_overruled_by(&replay);
            self.advance(replay);
        }
        if self.view == before {
            return;
        }
        self.note_change(now);
        self.note_declined();
        // A guest who is not pinned yet drops out of the view if the host's opening changes.
        let Some(party) = self.party().or(party.filter(|_| self.view.guest().is_none())) else {
            return;
        };
        if party == Party::Guest && self.seat_request.take().is_some() {
            self.notes.announced = true;
        }
        let own = party as usize;
        self.notes.sent |= view.seats[own] == self.view.seats[own]
            && view.resignation == self.view.resignation
            || view.log().weight > before.log().weight && self.view.of(party).result.is_none();
        let (old, new) = (before.of(party.other()), self.view.of(party.other()));
        // The opponent could not play while they claimed the game, or before they had updated.
        let is_back = old.claim == Some(SeatClaim::Time) && new.claim.is_none()
            || old.is_version_1 && !new.is_version_1;
        if is_back && self.notes.since.is_some() && self.side() != Some(self.replay.played.turn()) {
            self.restart_turn(now);
        }
        self.follow_up(party, before.of(party), now);
    }

    /// Whether that game has another move where this seat's stood.
    fn is_overruled_by(&self, replay: &Replay) -> bool {
        let mut pairs = self.replay.log.plies.iter().zip(&replay.log.plies);
        let fork = pairs.position(|(old, new)| old.mv() != new.mv());
        fork.is_some_and(|ply| self.side().is_some() && self.replay.mover(ply) == self.side())
    }

    /// Speaks only where the view calls for it, since relays dislike chatter: a move is its own
    /// acknowledgement of the last. What cannot be said now is tried again after the next news.
    fn follow_up(&mut self, party: Party, last: &Statement, now: Millis) {
        let (said, mut next) = (self.view.of(party), self.restated(party));
        let pins_guest = party == Party::Host && next.seating == 0 && next.guest.is_some();
        let seals_ending = next.log.end.is_some() && said.log != next.log
            || said.result != self.outcome().map(|outcome| outcome.result);
        let was_outrun =
            last.count > said.count && last.guest.is_none_or(|key| Some(key) == next.guest);
        let must_speak = pins_guest || seals_ending || was_outrun || said.count == 0;
        if pins_guest {
            next.seating = 1;
        }
        if was_outrun {
            (next.count, next.name, next.phrase) = (last.count, last.name.clone(), last.phrase);
        }
        if must_speak {
            self.declare(party, next, now).ok();
        }
        if self.both_offer(Offer::Draw) {
            self.accept(party, now).ok();
        }
    }

    /// Takes in another copy of this game. The views merge as those from a relay do, and the key
    /// that then has a seat is kept.
    pub(crate) fn merge_copy(&mut self, other: &RemoteGame) {
        let now = self.notes.updated.max(other.notes.updated);
        let mut both = self.view.clone();
        both.merge(&other.view, self.terms(), &self.replay);
        let seat =
            |key: &SeatKey| (key.public() == self.terms().host, both.guest() == Some(key.public()));
        if seat(&other.key) > seat(&self.key) {
            (self.key, self.seat_request) = (other.key.clone(), None);
        }
        if self.key.public() == other.key.public() {
            self.notes.merge(&other.notes);
            if self.party() == Some(Party::Host) || self.seat_request.is_none() {
                self.seat_request = other.seat_request.clone().or(self.seat_request.take());
            }
        }
        let (was_sent, before) = (self.notes.sent, self.outgoing());
        self.absorb(&other.view, now);
        let after = self.outgoing();
        self.notes.sent =
            (was_sent && before == after) || (other.notes.sent && other.outgoing() == after);
        if self.replay.log.plies == other.replay.log.plies {
            self.is_vouched_for |= other.is_vouched_for;
            let is_own_turn = self.side() == Some(self.replay.played.turn());
            let (own, others) = (&mut self.notes, &other.notes);
            own.not_before = own.not_before.max(others.not_before);
            // Of two counts, the one stands that is less to the player's advantage, unless it is from
            // before the turn was restarted.
            let counts = [(own.since, own.not_after), (others.since, others.not_after)];
            let begun = counts.into_iter().filter(|(since, _)| since.is_some());
            let count = match is_own_turn {
                true => begun.min_by_key(|&(since, _)| (since < Some(own.not_before), since)),
                false => begun.max(),
            };
            (own.since, own.not_after) = count.unwrap_or_default();
        }
        self.outdated |= other.outdated;
    }
}
