//! All that is needed to go on with a game later, as plain data for storage.

use chuhe_game::Millis;
use chuhe_links::LinkKind;

use super::{DeviceNotes, RemoteGame};
use crate::statement::View;
use crate::terms::{Party, Seed};
use crate::wire::{self, EncodedTerms, Invitation, RemoteLink, SeatKey, SharedPart, WireError};

/// A remote game with its seat's key. What was hashed or signed is kept in the protocol's own bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RemoteSnapshot {
    /// The terms, as the host first wrote them.
    pub terms: Vec<u8>,
    /// The name in the invitation.
    pub host_name: String,
    /// The invitation's relays.
    pub relays: Vec<String>,
    /// What this device's key is made from.
    pub seed: Seed,
    /// All that has been signed, as a message.
    pub view: Vec<u8>,
    /// The message in which this device asks for the guest's seat.
    pub seat_request: Option<Vec<u8>>,
    /// Whether nothing more is to be sent or awaited, so that it is restored only to be shown.
    pub is_settled: bool,
    /// The rest.
    pub notes: DeviceNotes,
}

impl RemoteGame {
    /// The game as it now stands.
    pub fn snapshot(&self) -> RemoteSnapshot {
        let request = self.party().is_none().then(|| self.outgoing()).flatten();
        RemoteSnapshot {
            seat_request: request.map(|view| wire::write_message(&view, SharedPart::default())),
            is_settled: self.is_settled(),
            notes: self.notes.clone(),
            ..RemoteSnapshot::new(&self.invitation, self.key.seed, &self.view)
        }
    }
}

impl RemoteSnapshot {
    fn new(invitation: &Invitation, seed: Seed, view: &View) -> RemoteSnapshot {
        RemoteSnapshot {
            terms: invitation.terms.bytes.clone(),
            host_name: invitation.host_name.clone(),
            relays: invitation.relays.clone(),
            seed,
            view: wire::write_message(view, SharedPart::default()),
            ..RemoteSnapshot::default()
        }
    }

    /// Whether there is a reason to restore it, though nobody looks at it.
    pub fn is_wanted(&self, now: Millis) -> bool {
        !self.is_settled || self.notes.is_lingering(now)
    }

    /// Whether its result is [disputed](RemoteGame::is_disputed). Only a game with a claim is replayed.
    pub fn is_disputed(&self) -> bool {
        let has_claim = |view: View| Party::ALL.iter().any(|&party| view.of(party).claim.is_some());
        wire::read_message(&self.view, SharedPart::default()).is_ok_and(has_claim)
            && self.restore().is_ok_and(|game| game.is_disputed())
    }

    /// The game in a seat link's code. It has no notes.
    pub fn from_seat_link(code: &str) -> Result<RemoteSnapshot, WireError> {
        match RemoteLink::read(LinkKind::Seat, code)? {
            RemoteLink::Seat(invitation, seed, view, _) => Ok(Self::new(&invitation, seed, &view)),
            RemoteLink::Join(_) | RemoteLink::Move(..) => Err(WireError::Damaged),
        }
    }

    /// Replays it. Its signatures were checked before it was stored.
    pub fn restore(&self) -> Result<RemoteGame, WireError> {
        let (terms, []) = EncodedTerms::read(&self.terms)? else { return Err(WireError::Damaged) };
        let read = |message: &Vec<u8>| wire::read_message(message, SharedPart::default());
        let (view, request) =
            (read(&self.view)?, self.seat_request.as_ref().map(read).transpose()?);
        let [_, seat_request] = request.unwrap_or_default().seats;
        let invitation = Invitation::new(terms, &self.host_name, &self.relays);
        let blank = RemoteGame::blank(invitation, SeatKey::new(self.seed), 0);
        let replay = view.replay(blank.terms(), &blank.replay).ok_or(WireError::Damaged)?;
        Ok(RemoteGame { view, replay, notes: self.notes.clone(), seat_request, ..blank })
    }

    /// This copy and another of the same game as one, such as a backup's and the stored one.
    pub fn merged(&self, other: &RemoteSnapshot) -> Result<RemoteSnapshot, WireError> {
        if self.terms != other.terms {
            return Err(WireError::Damaged);
        }
        let mut game = self.restore()?;
        game.merge_copy(&other.restore()?);
        Ok(game.snapshot())
    }
}
