//! Nostr's keys and events (NIP-01), and a pool of relays that knows nothing of what they carry.
//!
//! The owner of a [`RelayPool`] describes what it wants as [`Feed`]s: which events to follow, and
//! which of its own every relay should hold. The pool answers with [`SocketCommand`]s, and has no
//! socket, clock or timer of its own. Every `now` is in milliseconds since 1970.

mod cipher;
mod event;
mod feed;
mod frame;
mod health;
mod holdings;
mod keys;
mod pool;
mod relay;
mod request;
mod rests;
mod socket;

pub use cipher::{derive, seal, unseal};
pub use event::{EventAddress, NostrEvent};
pub use feed::{Feed, Post};
pub use health::{Reach, RelayHealth};
pub use keys::{Hash, Keypair, PublicKey, Signature, SigningError, hash, verify};
pub use pool::{IncomingEvent, RelayPool};
pub use socket::{SocketCommand, SocketEvent, relay_url};
