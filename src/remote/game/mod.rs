//! One remote game as this device holds it, and how its seat speaks.

mod actions;
mod claims;
mod clock;
mod links;
mod news;
mod notes;
mod receive;
mod reveals;
mod seat_request;
mod snapshot;
mod start;
mod status;

use std::borrow::Cow;

use chuhe_game::outcome::Outcome;
use chuhe_game::{Match, MatchHold, Millis, Seat};
use chuhe_nostr::SigningError;
use chuhe_rules::{BySide, Side};

pub use actions::RemoteAction;
pub use claims::{ABANDONED_AFTER, GRACE, Hearing, LONGEST_GRACE};
pub use clock::Receipt;
pub use news::{GameNews, Tidings};
pub use notes::DeviceNotes;
pub use snapshot::RemoteSnapshot;
pub use start::Introduction;
pub use status::{Closure, Delivery, RemotePlace, RemoteStatus};

use crate::ending::Standing;
use crate::refusal::ActionError;
use crate::replay::Replay;
use crate::statement::{Offer, SignedStatement, Statement, TurnMark, View};
use crate::terms::Party;
use crate::wire::{EncodedTerms, Invitation, SeatKey, statement_hash};

/// A game between two devices: one of them, or a watcher's.
#[derive(Clone)]
pub struct RemoteGame {
    pub(crate) invitation: Invitation,
    pub(crate) key: SeatKey,
    pub(crate) view: View,
    /// The view's log, played out.
    pub(crate) replay: Replay,
    pub(crate) notes: DeviceNotes,
    /// A watcher's request for the guest's seat: this device's own, or the last that the host heard.
    seat_request: Option<SignedStatement>,
    /// Whether the opponent has written in a later version of the protocol.
    pub(crate) outdated: bool,
    /// Whether a relay has shown that this seat's last step was published in time. It is not
    /// stored, since the relays may have lost the step by the next visit.
    pub(crate) is_vouched_for: bool,
    /// When the player last asked to take back a move that had turned a piece over.
    barred_takeback: Option<Millis>,
    /// The clock in the seat link that was opened here, and when it was opened.
    handover: Option<(TurnMark, Millis)>,
    /// The time at the last update, and the player's own relays then. Links carry both.
    pub(crate) present: Millis,
    pub(crate) own_relays: Vec<String>,
}

impl RemoteGame {
    /// The id under which it is stored, the same on every device.
    pub fn id(&self) -> &str {
        &self.terms().id
    }

    /// The side that this device plays, unless it watches.
    pub fn side(&self) -> Option<Side> {
        self.party().map(|party| self.terms().side(party))
    }

    /// The id that its rematch would have.
    pub fn rematch_id(&self) -> String {
        self.terms().rematch().id
    }

    /// Whether the host has pinned a guest, and this device has one of the two seats.
    pub fn has_met(&self) -> bool {
        self.party().is_some() && self.view.seating() > 0
    }

    pub(crate) fn standing(&self) -> Standing<'_> {
        Standing { view: &self.view, terms: self.terms(), replay: &self.replay }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.standing().outcome(self.party())
    }

    /// Whether there is no more to play here, with a result or without.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some() || self.closure().is_some()
    }

    /// The match as this device shows it. Nobody can move in one that is over without a result.
    pub fn to_match(&self) -> Match {
        let replay = self.decisive_replay();
        let mut shown = replay.played.clone();
        shown.seats = self.seats();
        shown.set_outcome(self.outcome());
        shown.hold = shown.hold.or(self.lacks_commitment().then_some(MatchHold::Start));
        shown.bottom = self.side().unwrap_or(Side::Red);
        (shown.created, shown.updated) = (self.notes.created, self.notes.updated);
        shown.clock.iter_mut().for_each(|clock| self.set_to_device_time(clock, &replay));
        shown
    }

    /// The same as the library keeps it, without a last move that was never turned over.
    pub fn to_kept_match(&self) -> Match {
        let mut kept = self.to_match();
        kept.lift();
        kept
    }

    /// The game without any move that came too late.
    fn decisive_replay(&self) -> Cow<'_, Replay> {
        let claimant = self.standing().winning_claimant(self.party());
        let claimed = claimant.and_then(|party| self.replay.to(&self.view.of(party).log).ok());
        claimed.map_or(Cow::Borrowed(&self.replay), Cow::Owned)
    }

    fn seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| {
            let party = self.terms().party(side);
            let (is_own, name) = (self.party() == Some(party), self.name_of(party));
            if is_own && self.closure().is_none() { Seat::person(name) } else { Seat::remote(name) }
        })
    }

    /// What a stranger calls themselves is never shown.
    fn name_of(&self, party: Party) -> &str {
        let said = self.view.of(party);
        if self.terms().is_anonymous {
            let index = usize::from(self.party() != Some(party));
            self.notes.aliases.as_ref().map_or("", |aliases| &aliases[index])
        } else if party == Party::Host && said.count == 0 {
            &self.invitation.host_name
        } else if party == Party::Guest && self.is_vacant() {
            ""
        } else {
            &said.name
        }
    }

    /// Whether nothing more is to be sent, awaited or shown.
    pub(crate) fn is_settled(&self) -> bool {
        let is_done = |party| {
            let awaits_rematch =
                self.offer_of(party) == Some(Offer::Rematch) && !self.notes.rematched;
            self.notes.sent && !awaits_rematch && !self.awaits_acknowledgement()
        };
        self.is_over() && self.party().is_none_or(is_done) && self.unseen_news().is_none()
    }

    /// Whether the game has a result that the opponent has not signed. Under version 1 nobody did.
    fn awaits_acknowledgement(&self) -> bool {
        self.party().is_some_and(|party| {
            let (said, theirs) = (self.view.of(party), self.view.of(party.other()));
            let has_ended_it = self.view.resignation.is_some_and(|given| given.party != party)
                || theirs.log.end.is_some();
            said.result.is_some() && theirs.count > 0 && theirs.result.is_none() && !has_ended_it
        })
    }

    pub(crate) fn terms(&self) -> &EncodedTerms {
        &self.invitation.terms
    }

    /// This device's seat, unless it watches.
    pub(crate) fn party(&self) -> Option<Party> {
        if self.key.public() == self.terms().host {
            return Some(Party::Host);
        }
        (self.view.guest() == Some(self.key.public())).then_some(Party::Guest)
    }

    /// What this device has to tell others. A watcher has nothing, unless it asks for the seat.
    pub(crate) fn outgoing(&self) -> Option<View> {
        if self.party().is_some() {
            return Some(self.view.clone());
        }
        Some(View { seats: [None, Some(self.open_seat_request()?.clone())], resignation: None })
    }

    /// What that seat is asking of the other.
    fn offer_of(&self, party: Party) -> Option<Offer> {
        let (said, replay, side) = (self.view.of(party), &self.replay, self.terms().side(party));
        said.offer.filter(|&offer| match offer {
            Offer::Rematch => self.outcome().is_some(),
            Offer::TimeClaim => false,
            // Neither of these could be answered.
            Offer::Takeback if replay.is_bound_by_reveal(side) => false,
            _ if replay.landed_ply().is_some() && replay.played.turn() == side => false,
            _ => !self.is_over() && replay.log.keeps_offer_of(&said.log),
        })
    }

    pub(crate) fn both_offer(&self, offer: Offer) -> bool {
        Party::ALL.map(|party| self.offer_of(party)) == [Some(offer); 2]
    }

    /// What the seat would say now if it had nothing to add.
    fn restated(&self, party: Party) -> Statement {
        let (said, standing) = (self.view.of(party), self.standing());
        let (claim, seating) = (standing.claim_of(party), self.view.seating().max(party as u32));
        Statement {
            seating,
            guest: if party == Party::Guest { Some(self.key.public()) } else { self.view.guest() },
            name: said.name.clone(),
            log: if claim.is_some() { &said.log } else { &self.replay.log }.clone(),
            // The opponent's log may rest on the offer that stood when the claim was made.
            offer: if claim.is_some() { said.offer } else { self.offer_of(party) },
            claim,
            contests: said.contests.filter(|_| standing.is_contested(party.other())),
            chain: self.restated_chain(party, seating),
            is_version_1: false,
            ..*said
        }
    }

    fn sign(&self, party: Party, mut said: Statement) -> Result<SignedStatement, SigningError> {
        said.count = said.count.saturating_add(1);
        let signature = self.key.pair.sign(&statement_hash(self.terms(), party, &said))?;
        Ok(SignedStatement { statement: said, signature })
    }

    /// Signs a statement and puts it in the view, unless the opponent would not believe it.
    fn declare(
        &mut self,
        party: Party,
        mut said: Statement,
        now: Millis,
    ) -> Result<(), ActionError> {
        let (mut view, terms) = (self.view.clone(), self.terms());
        view.seats[party as usize] = Some(SignedStatement::draft(said.clone()));
        let replay = view.replay(terms, &self.replay).ok_or(ActionError::Unbelievable)?;
        let outcome = Standing { view: &view, terms, replay: &replay }.outcome(Some(party));
        said.result = outcome.map(|outcome| outcome.result);
        view.seats[party as usize] = Some(self.sign(party, said)?);
        self.adopt(view, replay, now);
        Ok(())
    }

    /// Goes on from a view that was made here, and so has yet to be sent.
    fn adopt(&mut self, view: View, replay: Replay, now: Millis) {
        if replay.log.plies != self.replay.log.plies {
            self.notes.not_before = now;
        }
        self.view = view;
        self.advance(replay);
        self.notes.sent = false;
        self.note_change(now);
    }

    fn advance(&mut self, replay: Replay) {
        if replay.log.plies != self.replay.log.plies {
            (self.notes.since, self.is_vouched_for) = (None, false);
        }
        self.replay = replay;
    }

    fn note_change(&mut self, now: Millis) {
        self.notes.updated = now;
        self.notes.ended = self.outcome().and(self.notes.ended.or(Some(now)));
    }
}
