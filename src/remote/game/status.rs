//! How things stand around a remote game's match.

use chuhe_game::{Millis, Seat};
use chuhe_nostr::Reach;
use chuhe_rules::{BySide, Side};
use strum::IntoStaticStr;

use super::{DeviceNotes, RemoteGame};
use crate::statement::{Offer, Phrase};
use crate::terms::Party;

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
    /// The side that claims a win on time, which the other has not admitted.
    pub claimant: Option<Side>,
    /// When the opponent's time has run out by this device's count: the seconds of grace left.
    pub grace: Option<u64>,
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
        self.outcome().is_none()
            && self.side() == Some(self.replay.played.turn())
            && self.view.guest().is_some()
    }

    /// Where this device is.
    pub fn place(&self) -> RemotePlace {
        match (self.party(), self.view.seating()) {
            (Some(Party::Host), 0) => RemotePlace::Inviting,
            (Some(Party::Guest), 0) => RemotePlace::Joining,
            (Some(_), _) => RemotePlace::Seated,
            (None, _) if self.open_seat_request().is_some() => RemotePlace::Asking,
            (None, _) if !self.notes.announced => RemotePlace::Watching,
            (None, ..=1) => RemotePlace::Beaten,
            (None, _) => RemotePlace::Replaced,
        }
    }

    pub(crate) fn status(&self, reach: Reach, now: Millis) -> RemoteStatus {
        let (party, claimant) = (self.party(), self.claimant());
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
            asked: party
                .and_then(|party| self.offer_of(party.other()))
                .filter(|&asked| asked != Offer::TimeClaim || claimant.is_some()),
            refused: said
                .filter(|said| self.replay.log.is_refusal_of(&said.log))
                .and_then(|said| said.offer),
            claimant,
            grace: self.grace(reach, now).map(|left| left.div_ceil(1000)),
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
