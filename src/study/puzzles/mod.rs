//! Puzzles: the set that ships, a profile's progress, and which one comes next.

mod address;
mod collection;
mod progress;
mod puzzle;
mod set;
mod titles;

pub use address::{OpenPuzzle, PuzzleAddressError, PuzzleLabel, PuzzlePage, PuzzleVisit};
pub use collection::PuzzleCollection;
pub use progress::{LearningProgress, PuzzleRating, PuzzleTry};
pub use puzzle::Puzzle;
pub use set::{NextPuzzle, PuzzleSeries, PuzzleSet, ThemeCount};
pub use titles::PuzzleTitles;
