//! Handing out games and positions: as a link, its QR code, a picture, an animation or a file.

mod as_text;
mod export;
mod gif;
mod link;
mod qr;
mod sheet;

pub use as_text::{as_text_sheet, copy_box};
pub use export::{Export, ExportedBoard};
pub use link::{game_link_box, link_box, record_url};
pub use qr::qr_code;
pub use sheet::gif_button;
