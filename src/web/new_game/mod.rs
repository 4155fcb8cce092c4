//! Starting a game against anybody: from the sheet, or from a `#/new` link.

mod characters;
mod clock;
mod link;
mod sheet;
mod variant;

pub use link::{page, plain_choices, start_here};
pub use sheet::sheet;
