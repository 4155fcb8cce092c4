//! A game between two players: the match itself, play at a board, and what a board shows.
//!
//! A [`Match`] goes on only by [`Match::apply`], whether a finger, the engine or a relay brought
//! the [`Step`]. [`play::Play`] adds what the player at this device is in the middle of doing.

pub mod board;
pub mod capture_tag;
pub mod choices;
pub mod clock;
pub mod familiarity;
pub mod handicap;
pub mod haul;
pub mod hint;
mod matches;
pub mod material;
pub mod outcome;
pub mod pgn;
pub mod play;
pub mod ruling;
pub mod settings;

pub use matches::{
    CaptureView, MAX_NAME_CHARS, Match, MatchHold, Player, Seat, Step, StepError, Terms,
};

/// A moment, in milliseconds since 1970.
pub type Millis = u64;
