//! The tests of the `links` crate.
