//! Games between two devices, through Nostr relays or by link. `docs/remote.md` has the protocol.
//!
//! Each seat signs a statement of the whole game. A view pairs the two, and is believed only if
//! the one that is ahead adds nothing but its own signer's steps. Views have a total order, so
//! devices that keep the greatest come to agree, whatever is lost, repeated or late.

mod act;
mod channel;
mod desk;
mod game;
mod invitation;
mod keeping;
mod keys;
mod letter;
mod links;
mod nostr;
mod preferences;
mod relay;
mod saved;
mod standing;
mod statement;
mod story;
mod view;

pub use act::Act;
pub use desk::{Command, Desk, Event};
pub use game::RemoteGame;
pub use invitation::{MAX_RELAYS, Proposal, relay_url};
pub use keys::Seed;
pub use links::{LinkFault, LinkKind};
pub use preferences::Preferences;
pub use relay::Health;
pub use saved::SavedRemote;
pub use standing::{Delivery, GRACE, Place, Reach, Standing};
pub use statement::{Offer, Phrase};

/// The version of the messages and links. It is their first byte.
const VERSION: u8 = 1;
