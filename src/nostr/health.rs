//! What the pool tells of its relays.

use std::cmp::Reverse;

/// How a relay is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayHealth {
    /// No feed needs it.
    Unused,
    /// Its answer is awaited.
    Connecting,
    /// It is connected.
    Connected,
    /// It took a test message, and gave it back.
    Passed,
    /// It does not answer.
    Unreachable,
    /// It refuses messages, in these words.
    Refusing(String),
    /// It says that it takes messages, and does not give them back.
    Dropping,
}

/// Whether messages can travel. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// No relay answers, or none takes messages.
    None,
    /// The first attempt is under way.
    Trying,
    /// A relay has been working since then.
    Since(Reverse<u64>),
}
