//! Remote games with a real store, over the made-up network of the `remote` crate's tests.

mod library;
#[expect(dead_code, reason = "the tests of `remote` use the rest")]
#[path = "../../../remote/tests/network.rs"]
mod network;
mod page;
mod tabs;
mod versions;
