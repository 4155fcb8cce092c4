//! Studying xiangqi: analysis, review, exercises, puzzles, lessons and openings.
//!
//! Each activity is a plain struct whose `update` takes an event and returns the commands that the
//! page is to carry out. Time and randomness are passed in, and nothing here knows of storage.

pub mod analysis;
pub mod books;
pub mod calendar;
pub mod chances;
pub mod due;
pub mod editor;
pub mod exercise;
pub mod film;
pub mod habit;
pub mod lessons;
pub mod line;
pub mod mates;
mod mistakes;
pub mod openings;
pub mod practice;
pub mod printout;
pub mod puzzles;
pub mod repetition;
pub mod review;
pub mod rush;
pub mod sets;
pub mod stages;
pub mod ticket;
pub mod trainer;
pub mod undo;
pub mod viewpoint;
