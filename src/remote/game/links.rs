//! What a game puts in its links, and takes from them.

use chuhe_game::Millis;
use chuhe_links::LinkKind;

use super::RemoteGame;
use crate::statement::{TurnMark, View};
use crate::terms::{Party, Seed};
use crate::wire::{self, Invitation, RemoteLinkError, SeatKey, SharedPart};

/// Until then the players may not know each other's keys, so a move link leaves nothing out.
const SETTLED_PLIES: usize = 4;

impl RemoteGame {
    /// The link of that kind, from its `#` on.
    pub fn link(&self, kind: LinkKind) -> String {
        kind.address(&match kind {
            LinkKind::Join => self.join_code(),
            LinkKind::Seat => self.seat_code(&self.view),
            LinkKind::Move => self.move_code(),
        })
    }

    /// A seat link that fits a QR code however long the game: the moves then come from a relay.
    pub fn bare_seat_link(&self) -> String {
        LinkKind::Seat.address(&self.seat_code(&View::default()))
    }

    /// The host's link also names the relays that the host has added since.
    fn join_code(&self) -> String {
        let mut invitation = self.invitation.clone();
        if self.party() == Some(Party::Host) {
            invitation.add_relays(&self.own_relays);
        }
        wire::join_code(&invitation)
    }

    fn seat_code(&self, view: &View) -> String {
        let mut invitation = self.invitation.clone();
        invitation.add_relays(&self.notes.met_on);
        wire::seat_code(&invitation, &self.key.seed, view, self.mark(self.present))
    }

    /// A plain move needs only what the opponent lacks. An answer to an offer needs the offer.
    fn move_code(&self) -> String {
        let (mut view, mut known) = (self.outgoing().unwrap_or_default(), SharedPart::default());
        if let Some(other) = self.party().map(Party::other) {
            let theirs = self.view.of(other);
            let is_plain = theirs.offer.is_none() && view.leader() != other;
            if is_plain && theirs.log.plies.len() >= SETTLED_PLIES && theirs.count > 1 {
                (view.seats[other as usize], known) = (None, theirs.into());
            }
        }
        wire::move_code(self.terms(), &view, known)
    }

    /// Continues a seat from what its link holds.
    pub(crate) fn take_seat(
        invitation: Invitation,
        seed: Seed,
        view: &View,
        mark: Option<TurnMark>,
        now: Millis,
    ) -> Result<RemoteGame, RemoteLinkError> {
        let mut game = RemoteGame::blank(invitation, SeatKey::new(seed), now);
        (game.notes.announced, game.notes.knows_seat_link) = (true, true);
        game.notes.skew = mark.and_then(|mark| mark.skew);
        game.handover = mark.map(|mark| (mark, now));
        game.receive(view, now)?;
        Ok(game)
    }

    /// The game after a move link's message. An old link changes nothing, and is no error.
    pub(crate) fn with_move(
        mut self,
        message: &[u8],
        now: Millis,
    ) -> Result<RemoteGame, RemoteLinkError> {
        let known = SharedPart { plies: &self.replay.log.plies, guest: self.view.guest() };
        let mut view = wire::read_message(message, known).map_err(|_| RemoteLinkError::Misfit)?;
        // A short link leaves out the reader's own statement.
        if let Some(own) = self.party().filter(|_| !view.is_seat_request()) {
            let seat = &mut view.seats[own as usize];
            *seat = seat.take().or_else(|| self.view.seats[own as usize].clone());
        }
        self.receive(&view, now).map_err(|_| RemoteLinkError::Misfit)?;
        let is_still_ahead = view.log().weight > self.replay.log.weight;
        if is_still_ahead && !view.is_seat_request() && !self.is_over() {
            return Err(RemoteLinkError::Misfit);
        }
        self.notes.by_link = true;
        self.notes.announced |= self.party().is_some();
        Ok(self)
    }
}
