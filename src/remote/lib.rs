//! Games between two devices, through Nostr relays or by link.
//! `docs/remote-protocol.md` has the protocol.
//!
//! Each seat signs a statement of the whole game. A view pairs the two, and is believed only if
//! the one that is ahead adds nothing but its own signer's steps. Views have a total order, so
//! devices that keep the greatest come to agree, whatever is lost, repeated or late.

mod channel;
mod display;
mod draw;
mod ending;
mod fair_play;
mod game;
mod games;
mod merge;
mod refusal;
mod replay;
mod statement;
mod terms;
mod wire;

pub use display::{ListedState, RemoteNotice, SeatLine, SeatState, Speech, WaitingGames};
pub use game::{
    ABANDONED_AFTER, Closure, Delivery, DeviceNotes, GRACE, GameNews, Introduction, LONGEST_GRACE,
    RemoteAction, RemoteGame, RemotePlace, RemoteSnapshot, RemoteStatus, Tidings,
};
pub use games::{RemoteCommand, RemoteEvent, RemoteGames, RemoteSettings};
pub use refusal::ActionError;
pub use statement::{Offer, Phrase};
pub use terms::{Seed, is_playable};
pub use wire::{MAX_RELAYS, RemoteLink, RemoteLinkError, WireError, link_bytes, link_code};
