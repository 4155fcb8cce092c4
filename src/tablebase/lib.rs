//! Exact endings. Red is always the side that tries to win.
//!
//! A [`Tablebase`] says, of every position that can follow from a start, whether Red can force mate
//! or stalemate, and in how many moves. Where Black escapes only by perpetual check or chase, the
//! rule set decides, so the table calls the position neither won nor held.
//!
//! A [`WinBook`] is an extract from a table that is too large to be solved on a phone.
//!
//! The solver is quick because one of Red's pieces, the *lead*, is left out of the index. A *frame*
//! places all the others, and one bit operation deals with the lead on every point at once.

mod book;
mod frame;
mod group;
mod guide;
mod hold;
mod index;
mod lanes;
mod rows;
mod solver;
mod table;

pub use book::WinBook;
pub use guide::{WinAnswer, WinGuide};
pub use table::Tablebase;
