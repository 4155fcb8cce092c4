//! The codes of the three links: an invitation, a seat, and a move.

use base64ct::{Base64UrlUnpadded as Base64Url, Encoding};
use chuhe_links::LinkKind;
use chuhe_nostr::{SigningError, hash};

use super::invitation::{EncodedTerms, ID_BYTES, Invitation};
use super::message::{SharedPart, read_marked, write_marked, write_message};
use super::{VERSION, WireError, strip_version};
use crate::statement::{TurnMark, View};
use crate::terms::Seed;

/// Longer codes are refused unread.
const MAX_CODE_BYTES: usize = 32 * 1024;
/// So much of a code's hash ends it, which shows up one that was cut short or mistyped.
const CHECK_BYTES: usize = 3;

/// Why a link was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RemoteLinkError {
    /// Its code cannot be read.
    #[error(transparent)]
    Wire(#[from] WireError),
    /// It is a move in a game that this device does not have.
    #[error("the link's game is not on this device")]
    UnknownGame,
    /// It is a move that does not follow from the game as this device has it.
    #[error("the link's move does not fit the game")]
    Misfit,
    /// This seat's first statement could not be signed.
    #[error(transparent)]
    Signing(#[from] SigningError),
}

/// A link whose code has been read. Its signatures are yet to be checked.
pub enum RemoteLink {
    /// An invitation.
    Join(Invitation),
    /// The same, with what a seat's key is made from, the game so far, and its clock.
    Seat(Invitation, Seed, Box<View>, Option<TurnMark>),
    /// The game's id, and a message that may leave out what that game has.
    Move(String, Vec<u8>),
}

impl RemoteLink {
    /// Reads the code of a link of that kind.
    pub fn read(kind: LinkKind, code: &str) -> Result<RemoteLink, WireError> {
        let bytes = link_bytes(code)?;
        let bytes = strip_version(&bytes)?;
        Ok(match kind {
            LinkKind::Join => RemoteLink::Join(Invitation::read(bytes)?.0),
            LinkKind::Seat => {
                let (invitation, rest) = Invitation::read(bytes)?;
                let (seed, message) = rest.split_first_chunk().ok_or(WireError::Damaged)?;
                let (view, mark) = read_marked(message, SharedPart::default())?;
                RemoteLink::Seat(invitation, *seed, Box::new(view), mark)
            }
            LinkKind::Move => {
                let (id, message) = bytes.split_at_checked(ID_BYTES).ok_or(WireError::Damaged)?;
                RemoteLink::Move(base16ct::lower::encode_string(id), message.to_vec())
            }
        })
    }

    /// The id of its game.
    pub fn game_id(&self) -> &str {
        match self {
            RemoteLink::Join(invitation) | RemoteLink::Seat(invitation, ..) => &invitation.terms.id,
            RemoteLink::Move(id, _) => id,
        }
    }
}

/// The bytes in what [`link_code`] gave, unless it was cut short or mistyped.
pub fn link_bytes(code: &str) -> Result<Vec<u8>, WireError> {
    if code.len() > MAX_CODE_BYTES {
        return Err(WireError::Damaged);
    }
    let bytes = Base64Url::decode_vec(code).map_err(|_| WireError::Damaged)?;
    match bytes.split_last_chunk::<CHECK_BYTES>() {
        Some((body, check)) if hash(body).starts_with(check) => Ok(body.to_vec()),
        _ => Err(WireError::Damaged),
    }
}

/// Those bytes and their check, as text that is safe in an address.
pub fn link_code(bytes: &[u8]) -> String {
    Base64Url::encode_string(&[bytes, &hash(bytes)[..CHECK_BYTES]].concat())
}

fn code(version: u8, parts: &[&[u8]]) -> String {
    link_code(&[&[version], &parts.concat()[..]].concat())
}

/// An invitation stays the link that it was when it was first sent.
pub fn join_code(invitation: &Invitation) -> String {
    code(invitation.terms.version(), &[&invitation.write()])
}

pub fn seat_code(invitation: &Invitation, seed: &Seed, view: &View, mark: TurnMark) -> String {
    let message = write_marked(view, SharedPart::default(), Some(mark));
    code(VERSION, &[&invitation.write(), seed, &message])
}

pub fn move_code(terms: &EncodedTerms, view: &View, known: SharedPart<'_>) -> String {
    code(VERSION, &[&terms.topic[..ID_BYTES], &write_message(view, known)])
}
