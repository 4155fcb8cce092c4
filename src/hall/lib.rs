//! The public hall and private rooms, where players find a game. `docs/hall.md` has the protocol.
//!
//! Each player keeps one card on the relays, which offers a game, takes another's offer, or seats
//! the taker with an invitation that only they can open. From there on it is a remote game.

mod card;
mod hall;
mod names;
mod notes;
mod room;
mod roster;
mod terms;
mod venue;
mod wire;

pub use hall::{
    AbsentGame, Hall, HallCommand, HallNotice, HallPresence, HallView, ListedGame, ListedOffer,
    SearchStatus, Wish,
};
pub use names::{Alias, HallName};
pub use notes::{HallId, HallNotes, MetGame};
pub use room::{Attestation, Member, Points, Room, RoomGame, TableRow};
pub use terms::OfferTerms;
