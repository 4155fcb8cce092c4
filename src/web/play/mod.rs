//! `#/`: the game in progress, with its page and its sheets.
//!
//! The page and the menu are made of parts, from which a remote game makes its own.

mod clock;
mod export;
mod menu;
mod offer;
mod page;
mod seat;
mod session;
mod status;

pub use clock::{SHORT_OF_TIME, time as clock_time};
pub use export::pgn;
pub use menu::{menu_sheet, menu_with, warning_sheet};
pub use page::{GamePage, foresee, page};
pub use seat::{captures, tray};
pub use session::{JieqiParts, LateParts, Session, SessionNotice};
pub use status::{game_message, game_status};
