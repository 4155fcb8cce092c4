//! Remote games, on made-up devices and relays.

mod actions;
mod cheating;
mod clocks;
mod display;
mod forger;
mod links;
mod network;
mod offers;
mod page;
mod relays;
mod released;
mod seats;
mod simulation;
mod snapshots;
