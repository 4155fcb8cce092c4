//! The `game` crate through its public interface, a module to a topic.

mod choices;
mod clock;
mod coach;
mod computer;
mod conduct;
#[path = "../../../tests/corpus.rs"]
mod corpus;
mod game_view;
mod gesture;
mod handicap;
mod hidden;
mod hint;
mod jieqi;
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
