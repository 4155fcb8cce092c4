//! The dialogue with the engine: UCI with ranks 0 to 9, a line of text for each message.
//!
//! The worker posts [`Reply::Ready`] once it listens. Every [`Command::Go`] is answered by exactly
//! one [`Reply::BestMove`], in order, so a caller tells a stale move by counting. `stop` ends every
//! search asked for before it; the worker hears it between slices of about 20 ms.

mod command;
mod level;
mod limits;
mod reply;
mod setting;
mod words;

pub use command::Command;
pub use level::{LEVELS, Level};
pub use limits::Limits;
pub use reply::{Info, Reply, Score};
pub use setting::Setting;
pub use words::ParseError;
