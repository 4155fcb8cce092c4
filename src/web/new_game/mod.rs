//! Starting a game against anybody: from the sheet, or from a `#/new` link.

mod link;
mod sheet;

pub use link::{invitation_page, opponent, page};
pub use sheet::sheet;
