//! A watcher's request for the guest's seat, and the host's answer.

use chuhe_game::{Millis, Seat};
use chuhe_nostr::SigningError;

use super::RemoteGame;
use crate::refusal::ActionError;
use crate::statement::{ChainWord, SignedStatement, Statement, View};
use crate::terms::Party;

/// The host remembers this many answered requests.
const ANSWERS_KEPT: usize = 16;

fn fingerprint(request: &SignedStatement) -> u32 {
    let [a, b, c, d, ..] = request.signature;
    u32::from_le_bytes([a, b, c, d])
}

impl RemoteGame {
    fn next_seating(&self) -> u32 {
        self.view.seating().max(1).saturating_add(1)
    }

    pub(super) fn ask_for_seat(&mut self, name: &str) -> Result<(), SigningError> {
        let last = self.seat_request.as_ref().map_or(0, |request| request.statement.count);
        let statement = Statement {
            // A request that was declined is not stored, and the next must differ from it.
            count: last.max(self.notes.refused.len() as u32),
            seating: self.next_seating(),
            guest: Some(self.key.public()),
            name: Seat::person(name).name,
            log: self.replay.log.clone(),
            chain: self.new_chain(Party::Guest, self.next_seating()),
            ..Statement::default()
        };
        self.seat_request = Some(self.sign(Party::Guest, statement)?);
        (self.notes.sent, self.notes.keeps_watching) = (false, false);
        Ok(())
    }

    /// The request, while it still fits the game and has not been answered.
    pub(super) fn open_seat_request(&self) -> Option<&SignedStatement> {
        self.seat_request.as_ref().filter(|request| self.is_open(request))
    }

    fn is_open(&self, request: &SignedStatement) -> bool {
        let known = &request.statement.log.plies;
        // The host may have moved meanwhile, but only the old guest's key vouches for more.
        let guests_last = self.replay.last_ply_of(self.terms().side(Party::Guest));
        // The old guest may have seen what a move that has landed turns over, and a new key would
        // draw it again. Nor has the newcomer signed any draw that it did not know of.
        let has_new_draw = self.replay.landed_ply().is_some()
            || self.replay.log.reveals != request.statement.log.reveals;
        self.outcome().is_none()
            && !has_new_draw
            && self.standing().called_off_by().is_none()
            && !self.terms().is_anonymous
            && self.replay.log.plies.starts_with(known)
            && guests_last.is_none_or(|last| last < known.len())
            && request.statement.seating == self.next_seating()
            && !self.notes.refused.contains(&fingerprint(request))
    }

    /// Relays keep old requests, and those must not hide a new one.
    pub(super) fn receive_seat_request(&mut self, request: &SignedStatement) {
        if self.party() == Some(Party::Host) && self.is_open(request) {
            self.seat_request = Some(request.clone());
        }
    }

    /// As the host, notes that the request has been answered, and gives it.
    fn close_seat_request(&mut self) -> Result<SignedStatement, ActionError> {
        let request = self.open_seat_request().filter(|_| self.party() == Some(Party::Host));
        let request = request.ok_or(ActionError::NothingAsked)?.clone();
        if self.notes.refused.len() == ANSWERS_KEPT {
            self.notes.refused.remove(0);
        }
        self.notes.refused.push(fingerprint(&request));
        Ok(request)
    }

    pub(super) fn refuse_seat(&mut self, now: Millis) -> Result<(), ActionError> {
        let declined = Some(fingerprint(&self.close_seat_request()?));
        self.amend(Party::Host, now, |said| said.declined = declined)
    }

    /// As a watcher, notes it if the host has turned this device's request down.
    pub(super) fn note_declined(&mut self) {
        let own = self.open_seat_request().filter(|_| self.party().is_none()).map(fingerprint);
        let declined = own.filter(|_| own == self.view.of(Party::Host).declined);
        self.notes.refused.extend(declined);
    }

    /// A seat that was handed back goes to the next visitor, who has that name, with no questions.
    /// What cannot be signed now is tried again.
    pub(crate) fn fill_vacancy(&mut self, name: &str, now: Millis) {
        match (self.is_vacant(), self.party(), self.open_seat_request()) {
            (true, None, None) if !self.notes.keeps_watching => _ = self.ask_for_seat(name),
            (true, Some(Party::Host), Some(_)) => _ = self.grant_seat(now),
            _ => {}
        }
    }

    pub(super) fn grant_seat(&mut self, now: Millis) -> Result<(), ActionError> {
        let request = self.close_seat_request()?;
        let (Statement { seating, guest, chain, .. }, said) =
            (&request.statement, self.restated(Party::Host));
        let pinned = chain.map(|theirs| theirs.commitment);
        let chain = said.chain.map(|own| ChainWord { pinned, ..own });
        let seated = Statement { seating: *seating, guest: *guest, chain, offer: None, ..said };
        let seats = [Some(self.sign(Party::Host, seated)?), Some(request)];
        let view = View { seats, resignation: None };
        // The newcomer may bring no steps of their own.
        let replay = view.replay(self.terms(), &self.replay);
        let replay = replay.filter(|replay| replay.log == self.replay.log);
        self.adopt(view, replay.ok_or(ActionError::Unbelievable)?, now);
        Ok(())
    }
}
