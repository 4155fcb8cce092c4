//! The tests of the `nostr` crate.
