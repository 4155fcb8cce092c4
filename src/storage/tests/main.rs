//! The `storage` crate through its public interface, a module to a topic.

mod account;
mod adoption;
mod animation;
mod backup;
mod browsers;
mod current_game;
mod device;
mod folders;
mod formats;
mod hall;
mod jobs;
mod kept_file;
mod kinds;
mod library;
mod open_record;
mod progress;
mod rekey;
mod released;
mod remote;
mod restore;
mod results;
mod rule_sets;
mod setup;
mod slot;
mod store;
mod unlock;
