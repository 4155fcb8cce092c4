//! Xiangqi notations and game records.

mod notation;

pub use notation::Notation;
