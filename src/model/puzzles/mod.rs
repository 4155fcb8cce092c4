//! Puzzles: the set that ships, its themes, a profile's progress, and which one comes next.

mod progress;
mod puzzle;
mod set;
mod theme;
mod titles;

pub use progress::{Grade, Progress, Rating};
pub use puzzle::Puzzle;
pub use set::{Choice, PuzzleSet, Series};
pub use theme::Theme;
pub use titles::Titles;
