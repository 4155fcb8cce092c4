//! Studying xiangqi: analysis, review, exercises, puzzles, lessons and openings.
//!
//! Each activity is a plain struct whose `update` takes an event and returns the commands that the
//! page is to carry out. Time and randomness are passed in, and nothing here knows of storage.

pub mod analysis;
pub mod books;
pub mod chances;
pub mod editor;
pub mod exercise;
pub mod film;
pub mod lessons;
pub mod line;
pub mod mates;
pub mod openings;
pub mod printout;
pub mod puzzles;
pub mod review;
pub mod sets;
pub mod ticket;
pub mod undo;
pub mod viewpoint;
