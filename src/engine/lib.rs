//! The computer opponent.
//!
//! An [`Engine`] searches a game and gives its best lines. A [`UciSession`] wraps one in the UCI
//! dialogue. Neither has a clock, a thread or any randomness of its own, so a search limited by
//! nodes or depth is the same on every platform.
//!
//! ```
//! use chuhe_engine::Engine;
//! use chuhe_rules::Game;
//! use chuhe_uci::{Limits, Score};
//!
//! let game = Game::new("4k4/R8/9/9/9/9/9/9/9/3K4R w".parse().unwrap());
//! let lines = Engine::default().search(&game, &Limits::depth(4));
//! assert_eq!(lines[0].score, Score::Mate(1));
//! ```

mod bench;
pub mod book;
mod coach;
mod engine;
mod host;
mod manner;
pub mod network;
mod rng;
mod score;
mod search;
mod session;
mod tactics;
mod textbook;
mod variants;

pub use engine::Engine;
pub use host::{SearchHost, run_to_end};
pub use manner::{Manner, Strength};
pub use rng::SeededRng;
pub use search::SearchIdea;
pub use session::{UciSession, UciStatus};
pub use tactics::{exchange_gains, hidden_lead, material_lead, piece_value, value_at};
