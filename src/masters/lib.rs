//! A collection of games, such as the masters': its pack, and searches by headers and by position.
//!
//! The tools write the [`pack`]. A worker holds it as a [`GameArchive`], and gives the page a
//! [`MastersAnswer`] to each [`MastersQuestion`].

mod archive;
mod figures;
mod messages;
mod move_code;
pub mod pack;
mod position_search;
mod search;
mod terms;

pub use archive::GameArchive;
pub use messages::*;
