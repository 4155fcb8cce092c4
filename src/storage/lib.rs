//! All that Chuhe keeps on a device: the formats and their upgrades, the library, accounts and
//! backups. `docs/storage.md` describes it.

pub mod account;
pub mod achievement;
pub mod backup;
pub mod browsers;
pub mod current_game;
pub mod experience;
pub mod formats;
pub mod habits;
pub mod hall;
pub mod jobs;
mod kinds;
pub mod library;
pub mod open_record;
pub mod practice;
pub mod progress;
pub mod remote;
pub mod result_book;
pub mod results;
pub mod saved_game;
pub mod store;
pub mod trainer;
