//! The model through its public interface, a module to a topic.

mod clock;
mod computer;
mod device;
mod gesture;
mod handicap;
mod keeper;
mod link;
mod play;
mod referee;
mod released;
mod rules_page;
mod settings;
mod sitting;
mod store;
mod tokens;
