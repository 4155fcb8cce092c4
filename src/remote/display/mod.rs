//! What the page shows of remote games. The page only puts it into the player's language.

mod list;
mod notice;
mod seat_line;

pub use list::{ListedState, WaitingGames};
pub use notice::RemoteNotice;
pub use seat_line::{SeatLine, SeatState, Speech};
