//! The three links: an invitation, a seat, and a move.

use base64ct::{Base64UrlUnpadded as Base64Url, Encoding};

use super::VERSION;
use super::game::RemoteGame;
use super::invitation::{Invitation, Role};
use super::keys::{Seed, encode, hash};
use super::letter::{self, Known};
use super::view::View;
use crate::named::{Named, named_enum};
use crate::store::Unreadable;

/// Longer links are refused unread.
const MAX_LINK_BYTES: usize = 32 * 1024;
/// So much of a link's hash ends it, which shows up one that was cut short or mistyped.
const CHECK_BYTES: usize = 3;
/// Until then the players may not know each other's keys, so a move link leaves nothing out.
const SETTLED_PLIES: usize = 4;

named_enum! {
    /// What a link is for. The name is its route.
    LinkKind {
        /// Seats the first who opens it, and lets the others watch.
        Join = "join",
        /// Continues a seat on another device.
        Seat = "seat",
        /// Carries a seat's latest statement without a relay.
        Move = "move",
    }
}

/// Why a link was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    /// It is cut short, altered, or no link of ours.
    Damaged,
    /// A later release made it.
    Newer,
    /// It is a move in a game that this device does not have.
    UnknownGame,
    /// It is a move that does not follow from the game as this device has it.
    Misfit,
    /// This device's copy of the game cannot be read, and is left as it is.
    Stored(Unreadable),
}

pub(super) enum Link {
    Join(Invitation),
    Seat(Invitation, Seed, Box<View>),
    /// The game's id, and a letter.
    Move(String, Vec<u8>),
}

impl LinkKind {
    /// Finds a link of any kind in pasted text, such as a whole chat message: its kind and code.
    pub fn find(text: &str) -> Option<(LinkKind, &str)> {
        LinkKind::ALL.iter().find_map(|&kind| {
            let (_, rest) = text.split_once(&format!("/{}/", kind.name()))?;
            let is_code = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
            Some((kind, rest.split(|letter| !is_code(letter)).next()?))
        })
    }

    fn address(self, parts: &[&[u8]]) -> String {
        let mut bytes = [&[VERSION], &parts.concat()[..]].concat();
        bytes.extend_from_slice(&hash(&bytes)[..CHECK_BYTES]);
        format!("#/{}/{}", self.name(), Base64Url::encode_string(&bytes))
    }
}

impl Link {
    pub fn read(kind: LinkKind, code: &str) -> Result<Link, LinkFault> {
        let bytes = (code.len() <= MAX_LINK_BYTES).then(|| Base64Url::decode_vec(code).ok());
        let bytes = bytes.flatten().unwrap_or_default();
        match bytes.split_last_chunk::<CHECK_BYTES>() {
            Some((body, check)) if hash(body).starts_with(check) => match body {
                [VERSION, rest @ ..] => Link::parse(kind, rest).ok_or(LinkFault::Damaged),
                [version, ..] if *version > VERSION => Err(LinkFault::Newer),
                _ => Err(LinkFault::Damaged),
            },
            _ => Err(LinkFault::Damaged),
        }
    }

    fn parse(kind: LinkKind, bytes: &[u8]) -> Option<Link> {
        if kind == LinkKind::Move {
            let (id, letter) = bytes.split_at_checked(6)?;
            return Some(Link::Move(base16ct::lower::encode_string(id), letter.to_vec()));
        }
        let (invitation, rest) = postcard::take_from_bytes::<Invitation>(bytes).ok()?;
        invitation.is_sound().then_some(())?;
        if kind == LinkKind::Join {
            return Some(Link::Join(invitation));
        }
        let (seed, letter) = rest.split_first_chunk()?;
        Some(Link::Seat(invitation, *seed, Box::new(letter::read(letter, Known::default())?)))
    }
}

impl RemoteGame {
    /// The link of that kind, from its `#` on.
    pub fn link(&self, kind: LinkKind) -> String {
        match kind {
            LinkKind::Join => kind.address(&[&encode(&self.invitation)]),
            LinkKind::Seat => self.seat_link(&self.view),
            LinkKind::Move => kind.address(&[&self.topic[..6], &self.move_letter()]),
        }
    }

    /// A seat link that fits a QR code however long the game: the moves then come from a relay.
    pub fn bare_seat_link(&self) -> String {
        self.seat_link(&View::default())
    }

    fn seat_link(&self, view: &View) -> String {
        let letter = letter::write(view, Known::default());
        LinkKind::Seat.address(&[&encode(&self.invitation), &self.key.seed, &letter])
    }

    /// A plain move needs only what the opponent lacks. An answer to an offer needs the offer.
    fn move_letter(&self) -> Vec<u8> {
        let mut view = self.outgoing().unwrap_or_default();
        let Some(other) = self.role().map(Role::other) else {
            return letter::write(&view, Known::default());
        };
        let theirs = self.view.of(other);
        let is_plain = theirs.offer.is_none() && view.leader() != other;
        let is_settled = theirs.story.plies.len() >= SETTLED_PLIES && theirs.count > 1;
        if !is_plain || !is_settled {
            return letter::write(&view, Known::default());
        }
        view.seats[other as usize] = None;
        letter::write(&view, Known { plies: theirs.story.plies.clone(), guest: theirs.guest })
    }

    /// Takes in a move link's letter. An old one changes nothing, and is no fault.
    pub(super) fn read_move(&mut self, letter: &[u8], now: crate::Millis) -> Result<(), LinkFault> {
        let known = Known { plies: self.replay.story.plies.clone(), guest: self.view.guest() };
        let mut view = letter::read(letter, known).ok_or(LinkFault::Misfit)?;
        // A short link leaves out the reader's own statement.
        if let Some(own) = self.role().filter(|_| !view.is_knock()) {
            let seat = &mut view.seats[own as usize];
            *seat = seat.take().or_else(|| self.view.seats[own as usize].clone());
        }
        let is_taken = self.receive(&view, now)
            && (view.is_knock()
                || view.story().weight <= self.replay.story.weight
                || self.outcome().is_some());
        is_taken.then_some(()).ok_or(LinkFault::Misfit)?;
        (self.notes.by_link, self.notes.announced) =
            (true, self.notes.announced || self.role().is_some());
        Ok(())
    }
}
