//! What Chuhe does, with no browser in it.
//!
//! Each activity is a plain struct whose `update` takes an event and the time, and returns the
//! commands that the page is to carry out. Time, randomness and storage are passed in.

pub mod account;
pub mod analysis;
pub mod attempt;
pub mod backup;
pub mod board;
pub mod choices;
pub mod clock;
pub mod editor;
pub mod guess;
pub mod handicap;
pub mod jobs;
pub mod keeper;
pub mod lessons;
pub mod link;
mod named;
pub mod openings;
pub mod outcome;
pub mod play;
pub mod puzzles;
pub mod remote;
pub mod rescue;
pub mod results;
pub mod review;
pub mod saved;
pub mod search;
pub mod settings;
pub mod store;
pub mod worth;

pub use named::Named;

/// A moment, in milliseconds since 1970.
pub type Millis = u64;
