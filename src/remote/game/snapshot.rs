//! All that is needed to go on with a game later, as plain data for storage.

use chuhe_links::LinkKind;

use super::{DeviceNotes, RemoteGame};
use crate::statement::{SignedStatement, View};
use crate::terms::Seed;
use crate::wire::{
    self, EncodedTerms, Invitation, LinkBody, RemoteLink, SeatKey, SharedPart, WireError,
};

/// A remote game with its seat's key. What was hashed or signed is kept in the protocol's own bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RemoteSnapshot {
    /// The terms, as the host first wrote them.
    pub terms: Vec<u8>,
    /// The name in the invitation.
    pub host_name: String,
    /// The invitation's relays.
    pub relays: Vec<String>,
    /// What this device's key is made from.
    pub seed: Seed,
    /// The host's statement and the guest's, each with its signature.
    pub statements: [Option<Vec<u8>>; 2],
    /// Who resigned, with their signature.
    pub resignation: Option<Vec<u8>>,
    /// This device's own statement that asks for the guest's seat.
    pub seat_request: Option<Vec<u8>>,
    /// Whether nothing more is to be sent or awaited, so that it is restored only to be shown.
    pub is_settled: bool,
    /// The rest.
    pub notes: DeviceNotes,
}

/// A snapshot does not describe a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the remote game is damaged")]
pub struct DamagedSnapshot;

impl From<WireError> for DamagedSnapshot {
    fn from(_: WireError) -> DamagedSnapshot {
        DamagedSnapshot
    }
}

impl RemoteGame {
    /// The game as it now stands.
    pub fn snapshot(&self) -> RemoteSnapshot {
        let own_request = self.open_seat_request().filter(|_| self.party().is_none());
        RemoteSnapshot {
            is_settled: self.is_settled(),
            notes: self.notes.clone(),
            ..RemoteSnapshot::new(&self.invitation, self.key.seed, &self.view, own_request)
        }
    }
}

impl RemoteSnapshot {
    fn new(
        invitation: &Invitation,
        seed: Seed,
        view: &View,
        seat_request: Option<&SignedStatement>,
    ) -> RemoteSnapshot {
        RemoteSnapshot {
            terms: invitation.terms.bytes().to_vec(),
            host_name: invitation.host_name.clone(),
            relays: invitation.relays.clone(),
            seed,
            statements: view.seats.each_ref().map(|seat| seat.as_ref().map(wire::write_statement)),
            resignation: view.resignation.map(wire::write_resignation),
            seat_request: seat_request.map(wire::write_statement),
            is_settled: false,
            notes: DeviceNotes::default(),
        }
    }

    /// The game in a seat link's code, with the request in any message that asks for the seat. It
    /// has no notes.
    pub fn from_seat_link(
        code: &str,
        request: Option<&[u8]>,
    ) -> Result<RemoteSnapshot, DamagedSnapshot> {
        let Ok(RemoteLink(LinkBody::Seat(invitation, seed, view))) =
            RemoteLink::read(LinkKind::Seat, code)
        else {
            return Err(DamagedSnapshot);
        };
        let message = request.map(|bytes| wire::read_message(bytes, SharedPart::default()));
        let [_, request] = message.transpose()?.unwrap_or_default().seats;
        Ok(RemoteSnapshot::new(&invitation, seed, &view, request.as_ref()))
    }

    /// Replays it. Its signatures were checked before it was stored.
    pub fn restore(&self) -> Result<RemoteGame, DamagedSnapshot> {
        let (terms, []) = EncodedTerms::read(&self.terms)? else { return Err(DamagedSnapshot) };
        let read = |bytes: &Option<Vec<u8>>| bytes.as_deref().map(wire::read_statement).transpose();
        let view = View {
            seats: [read(&self.statements[0])?, read(&self.statements[1])?],
            resignation: self.resignation.as_deref().map(wire::read_resignation).transpose()?,
        };
        let invitation = Invitation::new(terms, &self.host_name, &self.relays);
        let blank = RemoteGame::blank(invitation, SeatKey::new(self.seed), 0);
        Ok(RemoteGame {
            replay: view.replay(blank.terms(), &blank.replay).ok_or(DamagedSnapshot)?,
            view,
            notes: self.notes.clone(),
            seat_request: read(&self.seat_request)?,
            ..blank
        })
    }

    /// This copy and another of the same game as one, such as a backup's and the stored one.
    pub fn merged(&self, other: &RemoteSnapshot) -> Result<RemoteSnapshot, DamagedSnapshot> {
        if self.terms != other.terms {
            return Err(DamagedSnapshot);
        }
        let mut game = self.restore()?;
        game.merge_copy(&other.restore()?);
        Ok(game.snapshot())
    }
}
