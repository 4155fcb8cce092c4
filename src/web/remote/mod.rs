//! Games with a friend on another device. All of this is in the page's second half.

mod announce;
mod dispatcher;
mod fair_play;
mod invite;
mod link_page;
mod list;
mod menu;
mod news;
pub mod notify;
mod page;
mod paste;
mod relays;
mod seat;
mod sheets;
mod status;
mod url_form;

pub use announce::announce;
pub use dispatcher::Remote;
pub use invite::{footer, invitation_page, invite};
pub use link_page::link_page;
pub use list::list;
pub use menu::{menu_sheet, result_panel};
pub use page::page;
pub use paste::form as link_form;
pub use relays::{sheet as relays_sheet, site_relays};
pub use sheets::name_field;

/// Sets the remote games going, unless they are.
pub fn start() {
    news::follow();
}
