//! Version 1 of the protocol as bytes: what is encoded, hashed, signed, sealed and put in links.
//!
//! Players hold these bytes in their links and their storage, so nothing here ever changes. The
//! types that serde sees are private copies of the logic's, which is then free to change.

mod crypto;
mod links;
mod message;
mod terms;

use serde::Serialize;

pub use crypto::{SeatKey, open_content};
pub use links::{RemoteLink, RemoteLinkError, join_code, move_code, seat_code};
pub use message::{SharedPart, read_message, resignation_hash, statement_hash, write_message};
pub use terms::{EncodedTerms, Invitation, MAX_RELAYS};

/// The first byte of each message and link.
pub const VERSION: u8 = 1;
/// The kind of a game's events: application data (NIP-78).
pub const EVENT_KIND: u32 = 30078;

/// Why bytes could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WireError {
    /// They are cut short, altered, or none of ours.
    #[error("the bytes are damaged")]
    Damaged,
    /// They are in a later version of the protocol.
    #[error("a later release wrote the bytes")]
    Newer,
}

impl From<postcard::Error> for WireError {
    fn from(_: postcard::Error) -> WireError {
        WireError::Damaged
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("postcard encodes any sequence whose length is known")
}

/// What follows the version byte.
fn strip_version(bytes: &[u8]) -> Result<&[u8], WireError> {
    match bytes {
        [VERSION, rest @ ..] => Ok(rest),
        [version, ..] if *version > VERSION => Err(WireError::Newer),
        _ => Err(WireError::Damaged),
    }
}

/// Declares the wire's copy of one of the logic's enums. A variant that is added to the original
/// does not compile until it has been decided how to send it.
macro_rules! wire_enum {
    ($(#[$attribute:meta])* $wire:ident for $logic:ident: $($variant:ident),*) => {
        $(#[$attribute])*
        enum $wire { $($variant),* }

        impl From<$logic> for $wire {
            fn from(value: $logic) -> $wire {
                match value { $($logic::$variant => $wire::$variant),* }
            }
        }

        impl From<$wire> for $logic {
            fn from(value: $wire) -> $logic {
                match value { $($wire::$variant => $logic::$variant),* }
            }
        }
    };
}
use wire_enum;
