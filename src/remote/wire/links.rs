//! The codes of the three links: an invitation, a seat, and a move.

use base64ct::{Base64UrlUnpadded as Base64Url, Encoding};
use chuhe_links::LinkKind;
use chuhe_nostr::{SigningError, hash};

use super::message::{SharedPart, read_message, write_message};
use super::terms::{EncodedTerms, ID_BYTES, Invitation};
use super::{VERSION, WireError, strip_version};
use crate::statement::View;
use crate::terms::Seed;

/// Longer codes are refused unread.
const MAX_CODE_BYTES: usize = 32 * 1024;
/// So much of a code's hash ends it, which shows up one that was cut short or mistyped.
const CHECK_BYTES: usize = 3;

/// Why a link was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemoteLinkError {
    /// It is cut short, altered, or no link of ours.
    Damaged,
    /// A later release made it.
    Newer,
    /// It is a move in a game that this device does not have.
    UnknownGame,
    /// It is a move that does not follow from the game as this device has it.
    Misfit,
    /// The guest's first statement could not be signed.
    Signing(SigningError),
}

impl From<WireError> for RemoteLinkError {
    fn from(error: WireError) -> RemoteLinkError {
        match error {
            WireError::Damaged => RemoteLinkError::Damaged,
            WireError::Newer => RemoteLinkError::Newer,
        }
    }
}

/// A link whose code has been read. Its signatures are yet to be checked.
pub struct RemoteLink(pub(crate) LinkBody);

pub enum LinkBody {
    Join(Invitation),
    Seat(Invitation, Seed, Box<View>),
    /// The game's id, and a message that may leave out what that game has.
    Move(String, Vec<u8>),
}

impl RemoteLink {
    /// Reads the code of a link of that kind.
    pub fn read(kind: LinkKind, code: &str) -> Result<RemoteLink, RemoteLinkError> {
        Ok(RemoteLink(read_body(kind, strip_version(&checked_bytes(code)?)?)?))
    }

    /// The id of its game.
    pub fn game_id(&self) -> &str {
        match &self.0 {
            LinkBody::Join(invitation) | LinkBody::Seat(invitation, ..) => invitation.terms.id(),
            LinkBody::Move(id, _) => id,
        }
    }
}

fn checked_bytes(code: &str) -> Result<Vec<u8>, WireError> {
    if code.len() > MAX_CODE_BYTES {
        return Err(WireError::Damaged);
    }
    let bytes = Base64Url::decode_vec(code).map_err(|_| WireError::Damaged)?;
    match bytes.split_last_chunk::<CHECK_BYTES>() {
        Some((body, check)) if hash(body).starts_with(check) => Ok(body.to_vec()),
        _ => Err(WireError::Damaged),
    }
}

fn read_body(kind: LinkKind, bytes: &[u8]) -> Result<LinkBody, WireError> {
    Ok(match kind {
        LinkKind::Join => LinkBody::Join(Invitation::read(bytes)?.0),
        LinkKind::Seat => {
            let (invitation, rest) = Invitation::read(bytes)?;
            let (seed, message) = rest.split_first_chunk().ok_or(WireError::Damaged)?;
            let view = read_message(message, SharedPart::default())?;
            LinkBody::Seat(invitation, *seed, Box::new(view))
        }
        LinkKind::Move => {
            let (id, message) = bytes.split_at_checked(ID_BYTES).ok_or(WireError::Damaged)?;
            LinkBody::Move(base16ct::lower::encode_string(id), message.to_vec())
        }
    })
}

fn code(parts: &[&[u8]]) -> String {
    let mut bytes = [&[VERSION], &parts.concat()[..]].concat();
    bytes.extend_from_slice(&hash(&bytes)[..CHECK_BYTES]);
    Base64Url::encode_string(&bytes)
}

pub fn join_code(invitation: &Invitation) -> String {
    code(&[&invitation.write()])
}

pub fn seat_code(invitation: &Invitation, seed: &Seed, view: &View) -> String {
    code(&[&invitation.write(), seed, &write_message(view, SharedPart::default())])
}

pub fn move_code(terms: &EncodedTerms, view: &View, known: SharedPart<'_>) -> String {
    code(&[&terms.topic()[..ID_BYTES], &write_message(view, known)])
}
