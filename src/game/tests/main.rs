//! The tests of the `game` crate.
