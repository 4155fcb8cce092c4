//! The `game` crate through its public interface, a module to a topic.

mod choices;
mod clock;
mod computer;
#[path = "../../../tests/corpus.rs"]
mod corpus;
mod game_view;
mod gesture;
mod handicap;
mod play;
mod referee;
mod remote_seat;
mod rule_sets;
mod rules_page;
mod settings;
mod setup;
mod steps;
mod stroke;
mod tokens;
