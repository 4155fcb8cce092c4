//! The protocol of a game between two devices.
