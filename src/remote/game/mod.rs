//! One remote game as this device holds it, and how its seat speaks.

mod actions;
mod clock;
mod links;
mod receive;
mod seat_request;
mod snapshot;
mod status;

use chuhe_game::outcome::{Cause, Outcome};
use chuhe_game::{Match, Millis, Seat, Terms};
use chuhe_nostr::SigningError;
use chuhe_rules::{BySide, GameResult, Side};

pub use actions::RemoteAction;
pub use clock::GRACE;
pub use snapshot::RemoteSnapshot;
pub use status::{Delivery, RemotePlace, RemoteStatus};

use crate::refusal::ActionError;
use crate::replay::Replay;
use crate::statement::{Offer, SignedStatement, Statement, View};
use crate::terms::{GameTerms, Party, Seed};
use crate::wire::{EncodedTerms, Invitation, SeatKey, statement_hash};

/// What this device keeps about a game besides its view. None of it is sent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeviceNotes {
    /// When this device came to the game.
    pub created: Millis,
    /// When the view last changed.
    pub updated: Millis,
    /// When this device began to count the present move's time.
    pub since: Option<Millis>,
    /// When this device saw the game end, and so stopped counting.
    pub ended: Option<Millis>,
    /// Whether this seat's last statement is known to have left the device.
    pub sent: bool,
    /// Whether others may have heard of this key, so that it no longer yields the seat unasked.
    pub announced: bool,
    /// Whether the player wants a link after each move.
    pub by_link: bool,
    /// Whether a move made here gave way to one from the seat's other device.
    pub overruled: bool,
    /// Whether the rematch has been set up.
    pub rematched: bool,
    /// The requests for the seat that the host has answered, by their signatures' first bytes.
    pub refused: Vec<u32>,
    /// Whether a watcher has put away the notice that they are one.
    pub keeps_watching: bool,
}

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
}

impl RemoteGame {
    fn blank(invitation: Invitation, key: SeatKey, now: Millis) -> RemoteGame {
        RemoteGame {
            replay: Replay::start(&invitation.terms),
            invitation,
            key,
            view: View::default(),
            notes: DeviceNotes { created: now, updated: now, ..DeviceNotes::default() },
            seat_request: None,
            outdated: false,
        }
    }

    /// A game with no moves, in which that seat has made its first statement.
    fn opened(mut self, party: Party, first: Statement) -> Result<RemoteGame, SigningError> {
        self.view.seats[party as usize] = Some(self.sign(party, first)?);
        Ok(self)
    }

    /// A new game that waits for its guest. `seeds` become its secret and the host's key.
    pub(crate) fn host(
        terms: &Terms,
        name: &str,
        relays: &[String],
        [secret, seed]: [Seed; 2],
        now: Millis,
    ) -> Result<RemoteGame, SigningError> {
        let (key, name) = (SeatKey::new(seed), Seat::person(name).name);
        let terms = EncodedTerms::new(GameTerms {
            secret,
            host: key.public(),
            host_side: if terms.seats[Side::Red].is_here() { Side::Red } else { Side::Black },
            handicap: terms.handicap,
            control: terms.control,
        });
        RemoteGame::blank(Invitation::new(terms, &name, relays), key, now)
            .opened(Party::Host, Statement { name, ..Statement::default() })
    }

    /// Takes the guest's seat, until it turns out that somebody else has it.
    pub(crate) fn join(
        invitation: Invitation,
        seed: Seed,
        name: &str,
        now: Millis,
    ) -> Result<RemoteGame, SigningError> {
        let (key, name) = (SeatKey::new(seed), Seat::person(name).name);
        let first = Statement { seating: 1, guest: Some(key.public()), name, ..Default::default() };
        RemoteGame::blank(invitation, key, now).opened(Party::Guest, first)
    }

    /// The rematch as this seat would begin it, once it has asked for one.
    pub(crate) fn rematch(&self, now: Millis) -> Option<Result<RemoteGame, SigningError>> {
        let party = self.party().filter(|&party| self.offer_of(party) == Some(Offer::Rematch))?;
        let (terms, host) = (self.terms().rematch(), &self.view.of(Party::Host).name);
        let invitation = Invitation::new(terms, host, &self.invitation.relays);
        let mut game = RemoteGame::blank(invitation, self.key.clone(), now);
        (game.notes.announced, game.notes.by_link) = (true, self.notes.by_link);
        let (name, guest) = (self.view.of(party).name.clone(), self.view.guest());
        Some(game.opened(party, Statement { seating: 1, guest, name, ..Statement::default() }))
    }

    /// The id under which it is stored, the same on every device.
    pub fn id(&self) -> &str {
        &self.terms().id
    }

    /// The side that this device plays, unless it watches.
    pub fn side(&self) -> Option<Side> {
        self.party().map(|party| self.terms().side(party))
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let ended = self.replay.played.outcome();
        let Some(resignation) = self.view.resignation else { return ended };
        let result = GameResult::Win(!self.terms().side(resignation.party));
        // A resignation that crosses the mate leaves it a mate.
        ended
            .filter(|ended| ended.result == result)
            .or(Some(Outcome { result, cause: Cause::Resignation }))
    }

    /// The match as this device shows it and keeps it in the library.
    pub fn to_match(&self) -> Match {
        let mut shown = self.replay.played.clone();
        shown.seats = self.seats();
        shown.set_outcome(self.outcome());
        shown.bottom = self.side().unwrap_or(Side::Red);
        (shown.created, shown.updated) = (self.notes.created, self.notes.updated);
        shown.clock.iter_mut().for_each(|clock| self.set_to_device_time(clock));
        shown
    }

    fn seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| {
            let party = self.terms().party(side);
            let said = self.view.of(party);
            let is_unheard = party == Party::Host && said.count == 0;
            let name = if is_unheard { &self.invitation.host_name } else { &said.name };
            if self.party() == Some(party) { Seat::person(name) } else { Seat::remote(name) }
        })
    }

    /// Whether nothing more is to be sent or awaited.
    pub(crate) fn is_settled(&self) -> bool {
        let awaits_rematch =
            |party| self.offer_of(party) == Some(Offer::Rematch) && !self.notes.rematched;
        self.outcome().is_some()
            && self.party().is_none_or(|party| self.notes.sent && !awaits_rematch(party))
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
        let said = self.view.of(party);
        said.offer.filter(|&offer| match offer {
            Offer::Rematch => self.outcome().is_some(),
            _ => self.outcome().is_none() && said.log == self.replay.log,
        })
    }

    pub(crate) fn both_offer(&self, offer: Offer) -> bool {
        Party::ALL.map(|party| self.offer_of(party)) == [Some(offer); 2]
    }

    /// What the seat would say now if it had nothing to add.
    fn restated(&self, party: Party) -> Statement {
        let said = self.view.of(party);
        Statement {
            seating: self.view.seating().max(party as u32),
            guest: if party == Party::Guest { Some(self.key.public()) } else { self.view.guest() },
            name: said.name.clone(),
            log: self.replay.log.clone(),
            offer: self.offer_of(party),
            ..*said
        }
    }

    fn sign(&self, party: Party, mut said: Statement) -> Result<SignedStatement, SigningError> {
        said.count = said.count.saturating_add(1);
        let signature = self.key.pair.sign(&statement_hash(self.terms(), party, &said))?;
        Ok(SignedStatement { statement: said, signature })
    }

    /// Signs a statement and puts it in the view, unless the opponent would not believe it.
    fn declare(&mut self, party: Party, said: Statement, now: Millis) -> Result<(), ActionError> {
        let mut view = self.view.clone();
        view.seats[party as usize] = Some(self.sign(party, said)?);
        let replay = view.replay(self.terms(), &self.replay).ok_or(ActionError::Unbelievable)?;
        self.adopt(view, replay, now);
        Ok(())
    }

    /// Goes on from a view that was made here, and so has yet to be sent.
    fn adopt(&mut self, view: View, replay: Replay, now: Millis) {
        self.view = view;
        self.advance(replay);
        self.notes.sent = false;
        self.note_change(now);
    }

    fn advance(&mut self, replay: Replay) {
        if replay.log.plies != self.replay.log.plies {
            self.notes.since = None;
        }
        self.replay = replay;
    }

    fn note_change(&mut self, now: Millis) {
        self.notes.updated = now;
        self.notes.ended = self.outcome().and(self.notes.ended.or(Some(now)));
    }
}
