//! The tests of the `storage` crate.
