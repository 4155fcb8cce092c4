//! Remote games, on made-up devices and relays.

mod cheating;
mod clocks;
mod foresight;
mod forger;
mod links;
mod network;
mod offers;
mod relays;
mod released;
mod seats;
mod simulation;
mod storage;
