//! Puzzles: the set that ships, a profile's progress, and which one comes next.

mod address;
mod collection;
mod entry;
mod progress;
mod puzzle;
mod series;
mod set;
mod starter;
mod titles;

pub use address::{OpenPuzzle, PuzzleAddressError, PuzzleLabel, PuzzlePage, PuzzleVisit};
pub use collection::PuzzleCollection;
pub use entry::{PuzzleEntry, PuzzleSource};
pub use progress::{LearningProgress, PuzzleRating, PuzzleTry};
pub use puzzle::Puzzle;
pub use series::{NextPuzzle, PuzzleSeries};
pub use set::{FIRST_CLASSIC, PuzzleSet, ThemeCount};
pub(crate) use starter::DAILY_DIFFICULTY;
pub use titles::{PlayerNames, PuzzleTitles};
