//! The stored forms of games, and the list of them. `docs/storage.md` describes the formats.

mod game;
mod library;
mod moves;

pub use game::SavedGame;
pub use library::{Library, Stray};
