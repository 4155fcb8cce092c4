//! The public hall and private rooms. All of this is in the page's second half.

mod dispatcher;
mod lists;
mod page;
mod players;
mod rooms;
mod search_card;
mod wording;

pub use dispatcher::start;
pub use page::{entrance, page};
pub use players::block_item;
pub use rooms::link_page;
