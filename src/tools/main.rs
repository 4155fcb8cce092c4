//! Native tools for developing Chuhe.

mod differential;
mod perft;
mod referee_cost;

use clap::Parser;

/// Native tools for developing Chuhe.
#[derive(Parser)]
enum Command {
    /// Count the move sequences of one length from each position
    Perft(perft::Args),
    /// Time the referee early and late in a game
    RefereeCost,
    /// Compare the referee with another on loops made from master games
    Differential(differential::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Perft(args) => perft::run(&args),
        Command::RefereeCost => referee_cost::run(),
        Command::Differential(args) => differential::run(&args),
    }
}
