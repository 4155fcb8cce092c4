//! `#/`: the game in progress, with its page and its sheets.
//!
//! The page, the menu and the result are made of parts, from which a remote game makes its own.

mod clock;
mod export;
mod menu;
mod page;
mod result;
mod seat;
mod session;
mod status;

pub use export::pgn;
pub use menu::{menu_sheet, menu_with};
pub use page::{GamePage, foresee, page};
pub use result::{result_sheet, result_with, warning_sheet};
pub use session::{HintWording, Session, SessionNotice};
pub use status::{game_message, game_status};
