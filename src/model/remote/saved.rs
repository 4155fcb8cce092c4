//! A remote game as it is stored, and how two copies of one become one.

use base64ct::{Base64, Encoding};
use serde::{Deserialize, Serialize};

use super::game::{Notes, RemoteGame};
use super::invitation::Role;
use super::keys::SeatKey;
use super::letter::{self, Known};
use super::links::{Link, LinkKind};
use super::statement::Offer;
use super::view::View;
use crate::store::{Document, Unreadable};

/// A remote game with its seat's key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRemote {
    /// The code of the seat link, which holds the invitation, the key and the view.
    seat: String,
    /// This device's own request for the guest's seat, as a letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    knock: Option<String>,
    /// Whether nothing more is to be sent or awaited, so that it is read only to be shown.
    pub(super) settled: bool,
    pub(super) notes: Notes,
}

impl Document for SavedRemote {
    const KIND: &'static str = "remote";
    const VERSION: u32 = 1;
}

impl From<&RemoteGame> for SavedRemote {
    fn from(game: &RemoteGame) -> SavedRemote {
        let knock = game.outgoing().filter(View::is_knock);
        SavedRemote {
            seat: game.link(LinkKind::Seat).rsplit('/').next().unwrap_or_default().to_owned(),
            knock: knock.map(|view| Base64::encode_string(&letter::write(&view, Known::default()))),
            settled: game.is_settled(),
            notes: game.notes.clone(),
        }
    }
}

impl SavedRemote {
    /// Replays it.
    pub fn game(&self) -> Result<RemoteGame, Unreadable> {
        self.replay().ok_or(Unreadable::Damaged)
    }

    fn replay(&self) -> Option<RemoteGame> {
        let Ok(Link::Seat(invitation, seed, view)) = Link::read(LinkKind::Seat, &self.seat) else {
            return None;
        };
        let mut game = RemoteGame::blank(invitation, SeatKey::new(seed), 0);
        (game.replay, game.view, game.notes) =
            (view.replay(game.charter(), &game.replay)?, *view, self.notes.clone());
        if let Some(knock) = &self.knock {
            let [_, knock] =
                letter::read(&Base64::decode_vec(knock).ok()?, Known::default())?.seats;
            game.knock = knock;
        }
        Some(game)
    }

    /// This copy and another of the same game as one, such as a backup's and the stored one.
    pub fn merged(&self, other: &SavedRemote) -> Result<SavedRemote, Unreadable> {
        let (mut game, other) = (self.game()?, other.game()?);
        if game.topic != other.topic {
            return Err(Unreadable::Damaged);
        }
        game.merge_copy(&other);
        Ok(SavedRemote::from(&game))
    }
}

impl RemoteGame {
    pub(super) fn is_settled(&self) -> bool {
        let awaits_rematch =
            |role| self.offer_of(role) == Some(Offer::Rematch) && !self.notes.rematched;
        self.outcome().is_some()
            && self.role().is_none_or(|role| self.notes.sent && !awaits_rematch(role))
    }

    /// Takes in another copy of this game. The views merge as those from a relay do, and the key
    /// that then has a seat is kept.
    pub(super) fn merge_copy(&mut self, other: &RemoteGame) {
        let now = self.notes.updated.max(other.notes.updated);
        let mut both = self.view.clone();
        both.merge(&other.view, self.charter(), &self.replay);
        let seat =
            |key: &SeatKey| (key.public == self.charter().host, both.guest() == Some(key.public));
        if seat(&other.key) > seat(&self.key) {
            (self.key, self.knock) = (other.key.clone(), None);
        }
        if self.key.public == other.key.public {
            self.notes.announced |= other.notes.announced;
            self.notes.rematched |= other.notes.rematched;
            if self.role() == Some(Role::Host) || self.knock.is_none() {
                self.knock = other.knock.clone().or(self.knock.take());
            }
        }
        let was_sent = self.notes.sent;
        let before = self.outgoing();
        self.absorb(&other.view, now);
        let after = self.outgoing();
        self.notes.sent =
            (was_sent && before == after) || (other.notes.sent && other.outgoing() == after);
        if self.replay.story.plies == other.replay.story.plies {
            self.notes.since = self.notes.since.into_iter().chain(other.notes.since).min();
        }
        self.outdated |= other.outdated;
    }
}
