//! The protocol as bytes: what is encoded, hashed, signed, sealed and put in links.
//!
//! Players hold these bytes in their links and their storage, so no released layout ever changes.
//! The types that serde sees are private copies of the logic's, which is then free to change.

mod chain;
mod crypto;
mod draws;
mod invitation;
mod links;
mod message;
mod terms;

use serde::Serialize;

pub use chain::{Chain, lots};
pub use crypto::{SeatKey, open_content};
pub use invitation::{EncodedTerms, Invitation, MAX_RELAYS};
pub use links::{
    RemoteLink, RemoteLinkError, join_code, link_bytes, link_code, move_code, seat_code,
};
pub use message::{
    SharedPart, read_marked, read_message, resignation_hash, statement_hash, write_marked,
    write_message,
};

/// The first byte of each message and link.
pub const VERSION: u8 = 2;
/// The kind of a game's events: an addressable one, which no NIP or registry lists.
pub const EVENT_KIND: u32 = 36464;
/// The kind under which version 1 left its events. It is only read.
pub const EVENT_KIND_1: u32 = 30078;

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

/// What follows the version byte. Each version's bytes are also those of the next.
fn strip_version(bytes: &[u8]) -> Result<&[u8], WireError> {
    match bytes {
        [] | [0, ..] => Err(WireError::Damaged),
        [1..=VERSION, rest @ ..] => Ok(rest),
        _ => Err(WireError::Newer),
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
