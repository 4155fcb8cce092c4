//! How a game ended: the stamp on the board, and the panel beside it.

mod findings;
mod local;
mod panel;
mod stamp;

pub use local::local_panel;
pub use panel::ResultPanel;
