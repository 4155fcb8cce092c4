//! The tests of the `study` crate.
