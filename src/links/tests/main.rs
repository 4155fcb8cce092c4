//! The `links` crate through its public interface, a module to a topic.

mod game_link;
mod jieqi;
mod pasted;
mod query;
mod route;
