//! Games with a friend on another device. All of this is in the page's second half.

mod announce;
mod dispatcher;
mod entry;
mod list;
mod menu;
mod news;
mod notify;
mod page;
mod paste;
mod qr;
mod relays;
mod seat;
mod sheets;
mod status;
mod url_form;

pub use entry::{footer, invitation_page, invite, link_page};
pub use list::list;
pub use menu::{menu_sheet, result_sheet};
pub use page::page;
pub use sheets::name_field;

/// Sets the remote games going, unless they are.
pub fn start() {
    news::follow();
}
