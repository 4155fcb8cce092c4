//! The stored forms of games, and the list of them. `docs/storage.md` describes the formats.

mod copies;
mod entry;
mod game;
mod library;
mod moves;
mod record;
mod title;

pub use copies::Copies;
pub use entry::{CAUSE_TAG, Deleted, Describe, Entry, Source, record_of};
pub use game::SavedGame;
pub use library::{Library, Stray};
pub(crate) use moves::{pack, unpack};
pub use record::{RecordKeeper, SavedRecord};
pub(crate) use title::Title;
