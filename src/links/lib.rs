//! Chuhe's addresses: routes, their queries, and a game as a link. `docs/links.md` lists them.
//!
//! All of an address comes after the `#`, so that any static host serves it.

pub mod game_link;
mod pasted;
mod query;
mod remote_link;
mod route;

pub use pasted::pasted_address;
pub use query::{BadParameter, Query};
pub use remote_link::{LinkKind, leading_code};
pub use route::{Route, Tab};
