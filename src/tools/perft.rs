//! `perft`: one count a line, in the order of the positions.

use std::io::{self, Write};

use chuhe_rules::{Position, START_FEN, perft};

#[derive(clap::Args)]
pub struct PerftArgs {
    /// Plies in each sequence
    depth: u8,
    /// Positions, as FEN
    #[arg(default_value = START_FEN)]
    positions: Vec<Position>,
}

pub fn run(args: &PerftArgs) -> anyhow::Result<()> {
    for position in &args.positions {
        writeln!(io::stdout(), "{}", perft(position, args.depth))?;
    }
    Ok(())
}
