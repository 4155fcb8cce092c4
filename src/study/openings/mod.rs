//! What masters play in the opening, and what it is called. Both are data, fetched when wanted.

mod explorer;
mod names;

pub use explorer::{Continuation, Explorer, ResultCounts};
pub use names::{Opening, OpeningGroup, OpeningNames};
