//! The hall, with players and relays joined by a simulated network.

mod flood;
mod forger;
mod offers;
mod relay;
mod rooms;
mod simulation;
mod world;
