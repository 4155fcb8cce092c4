//! Remote games, on made-up devices and relays.

mod actions;
mod cheating;
mod claims;
mod clocks;
mod display;
mod draw_cheat;
mod endings;
mod fair_play;
mod forger;
mod jieqi;
mod jieqi_cheating;
mod links;
mod network;
mod news;
mod offers;
mod page;
mod rate_limit;
mod relays;
mod released;
mod seats;
mod simulation;
mod snapshots;
mod terms;
