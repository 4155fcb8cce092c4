//! How things stand around a remote game's match.

use chuhe_game::{Millis, Seat};
use chuhe_nostr::Reach;
use chuhe_rules::{BySide, Side};
use strum::IntoStaticStr;

use super::{DeviceNotes, Hearing, RemoteGame};
use crate::statement::{Offer, Phrase, SeatClaim};
use crate::terms::Party;

/// An answer that comes sooner than this is not waited for in words.
const USUAL_ANSWER: Millis = 1_500;
/// The answer to a tap stands this long, and then gives the line back to what it covered.
const READING_TIME: Millis = 6_000;

/// Where this device is in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemotePlace {
    /// The host, whose guest has not come.
    Inviting,
    /// A guest whom the host has yet to confirm.
    Joining,
    /// One of the two players.
    Seated,
    /// Came when the seat was taken.
    Watching,
    /// Joined at the same time as another, whom the host took.
    Beaten,
    /// Was the guest, until the host gave the seat to another device.
    Replaced,
    /// Has asked the host for the seat.
    Asking,
    /// Has asked, and the host has said no.
    Declined,
}

/// Why a game is over here with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closure {
    /// That side called it off.
    CalledOff(Side),
    /// This device has handed the guest's seat back.
    Vacated,
}

/// How far a move has got. The names are the page's `data-delivery`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Delivery {
    /// It has not left this device.
    Waiting,
    /// A relay has it.
    Sent,
    /// The opponent has replied to it.
    Answered,
}

/// All about a remote game that its match does not say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RemoteStatus {
    /// Where this device is.
    pub place: RemotePlace,
    /// Whether this device set the game up.
    pub is_host: bool,
    /// Whether messages can travel.
    pub reach: Reach,
    /// What this device has noted, such as whether its last statement has left.
    pub notes: DeviceNotes,
    /// How far this seat's last move has got.
    pub delivery: Option<Delivery>,
    /// What this seat is asking of the opponent.
    pub offered: Option<Offer>,
    /// What the opponent is asking.
    pub asked: Option<Offer>,
    /// What the opponent has just refused.
    pub refused: Option<Offer>,
    /// Whether a win has been claimed on time, and the other seat does not accept it.
    pub is_disputed: bool,
    /// When the opponent's time has run out by this device's count: the seconds of grace left.
    pub grace: Option<u64>,
    /// Whether that is a wait of weeks, and not the time on a clock.
    pub is_abandoned: bool,
    /// Why the game is over with no result, if it is.
    pub closure: Option<Closure>,
    /// Whether the player may call the game off.
    pub may_call_off: bool,
    /// Whether the player may hand the seat back.
    pub may_vacate: bool,
    /// Whether the opponent has yet to show that they know the result.
    pub awaits_acknowledgement: bool,
    /// Whether the players are strangers, between whom no name passes.
    pub is_anonymous: bool,
    /// Whether the player is to be asked for a name.
    pub wants_name: bool,
    /// Whether the browser may clear the seat before the game is over.
    pub is_seat_at_risk: bool,
    /// Whether the opponent last wrote in version 1, which does not hear this one.
    pub awaits_update: bool,
    /// Whether a move of jieqi has waited a while to be turned over.
    pub awaits_reveal: bool,
    /// Whether the player has just asked to take back a move across a reveal.
    pub is_takeback_barred: bool,
    /// The name of a watcher who asks this host for the guest's seat.
    pub asker: Option<String>,
    /// What each side has just said.
    pub phrases: BySide<Option<Phrase>>,
    /// Whether the opponent uses a later version of the protocol.
    pub outdated: bool,
}

impl RemoteGame {
    /// Whether the player at this device is to move, against somebody.
    pub fn awaits_player(&self) -> bool {
        !self.is_over()
            && self.side() == Some(self.replay.played.turn())
            && self.view.guest().is_some()
            && !self.is_vacant()
            && !self.lacks_commitment()
            && self.replay.landed_ply().is_none()
    }

    /// Why the game is over here with no result, if it is.
    pub fn closure(&self) -> Option<Closure> {
        let has_vacated = self.is_vacant() && self.party() == Some(Party::Guest);
        let called_off = self.standing().called_off_by().map(|party| self.terms().side(party));
        called_off.map(Closure::CalledOff).or(has_vacated.then_some(Closure::Vacated))
    }

    /// Whether a win has been claimed on time, and the other seat does not accept it.
    pub fn is_disputed(&self) -> bool {
        self.standing().is_disputed()
    }

    /// Where this device is.
    pub fn place(&self) -> RemotePlace {
        match (self.party(), self.view.seating()) {
            (Some(Party::Host), 0) => RemotePlace::Inviting,
            (Some(Party::Host), _) if self.is_vacant() => RemotePlace::Inviting,
            (Some(Party::Guest), 0) => RemotePlace::Joining,
            (Some(_), _) => RemotePlace::Seated,
            (None, _) if self.open_seat_request().is_some() => RemotePlace::Asking,
            (None, _) if !self.notes.refused.is_empty() => RemotePlace::Declined,
            (None, _) if !self.notes.announced => RemotePlace::Watching,
            (None, ..=1) => RemotePlace::Beaten,
            (None, _) => RemotePlace::Replaced,
        }
    }

    /// `wants_name` and `is_seat_at_risk` say what the game allows, and the caller narrows them.
    pub(crate) fn status(&self, reach: Reach, hearing: &Hearing, now: Millis) -> RemoteStatus {
        let (party, is_anonymous) = (self.party(), self.terms().is_anonymous);
        let phrase = |side: Side| {
            let (phrase, at) = self.view.of(self.terms().party(side)).phrase?;
            (self.replay.log.plies.len().abs_diff(at as usize) < 2).then_some(phrase)
        };
        let said = party.map(|party| self.view.of(party));
        let request = self.open_seat_request().filter(|_| party == Some(Party::Host));
        RemoteStatus {
            place: self.place(),
            is_host: party == Some(Party::Host),
            reach,
            notes: self.notes.clone(),
            delivery: self.delivery(),
            offered: party.and_then(|party| self.offer_of(party)),
            asked: party.and_then(|party| self.offer_of(party.other())),
            refused: said
                .filter(|said| self.replay.log.is_refusal_of(&said.log))
                .and_then(|said| said.offer),
            is_disputed: self.is_disputed(),
            grace: self.grace(hearing, now).map(|left| left.div_ceil(1000)),
            is_abandoned: self.is_claim_for_absence(),
            closure: self.closure(),
            may_call_off: self.may_leave(SeatClaim::CallOff),
            may_vacate: self.may_leave(SeatClaim::Vacate),
            awaits_acknowledgement: self.awaits_acknowledgement(),
            is_anonymous,
            wants_name: !is_anonymous && said.is_some_and(|said| said.name.is_empty()),
            is_seat_at_risk: !self.notes.knows_seat_link && !self.terms().is_one_sitting(),
            awaits_update: party.is_some_and(|party| self.view.of(party.other()).is_version_1),
            awaits_reveal: self.replay.landed_ply().is_some()
                && now.abs_diff(self.notes.updated) >= USUAL_ANSWER,
            is_takeback_barred: self
                .barred_takeback
                .is_some_and(|at| now.abs_diff(at) < READING_TIME),
            asker: request.map(|request| Seat::person(&request.statement.name).name),
            phrases: BySide::from_fn(phrase),
            outdated: self.outdated,
        }
    }

    fn delivery(&self) -> Option<Delivery> {
        let last = self.replay.last_ply_of(self.side()?)?;
        Some(match (self.replay.mover(last + 1), self.notes.sent) {
            (Some(_), _) => Delivery::Answered,
            (None, true) => Delivery::Sent,
            (None, false) => Delivery::Waiting,
        })
    }
}
