//! The tests of the `remote` crate.
