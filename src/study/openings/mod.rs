//! What masters play in the opening, and what it is called. Both are data, fetched when wanted.

mod counts;
mod explorer;
mod names;

pub use counts::ExplorerCounts;
pub use explorer::{Continuation, Explorer, ResultCounts, shares};
pub use names::{Opening, OpeningGroup, OpeningNames};
