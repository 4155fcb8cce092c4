//! The model through its public interface, a module to a topic.

mod account;
mod analysis;
mod backup;
mod clock;
mod computer;
#[path = "../../../tests/corpus.rs"]
mod corpus;
mod device;
mod editor;
mod gesture;
mod guess;
mod handicap;
mod jobs;
mod keeper;
mod lessons;
mod library;
mod link;
mod openings;
mod play;
mod puzzles;
mod referee;
mod released;
mod remote;
mod results;
mod review;
mod rules_page;
mod settings;
mod sitting;
mod solver;
mod store;
mod tokens;
