//! Events, and the pool of relays with no game in it.

mod events;
mod pool;
