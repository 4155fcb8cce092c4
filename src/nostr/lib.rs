//! Nostr's events and keys, and a pool of relays.
