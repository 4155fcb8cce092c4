//! The `storage` crate through its public interface, a module to a topic.

mod account;
mod backup;
mod current_game;
mod device;
mod formats;
mod jobs;
mod kinds;
mod library;
mod open_record;
mod progress;
mod released;
mod remote;
mod results;
mod setup;
mod slot;
mod store;
