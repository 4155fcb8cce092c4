//! The dialogue with the engine: UCI with ranks 0 to 9, a line of text for each message.
//!
//! The worker posts [`Reply::Ready`] once it listens. Every [`Command::Go`] is answered by exactly
//! one [`Reply::BestMove`], in order, so a caller tells a stale move by counting. `stop` ends every
//! search asked for before it; the worker hears it between slices of about 20 ms.

mod character;
mod command;
mod limits;
mod reply;
mod setting;
mod style;
mod words;

pub use character::Character;
pub use command::Command;
pub use limits::Limits;
pub use reply::{Info, JIEQI_CHANCES_SCALE, Reply, Score};
pub use setting::Setting;
pub use style::{FavouriteOpening, PlayingStyle, Taste};
pub use words::ParseError;
