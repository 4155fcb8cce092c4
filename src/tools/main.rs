//! Native tools for developing Chuhe.

mod arena;
mod book;
mod chances;
mod convert;
mod differential;
mod explorer;
mod games;
mod ideas;
mod ladder;
mod mates;
mod perft;
mod puzzles;
mod referee_cost;
mod selfplay;
mod speed;
mod tune;
mod uci;

use clap::Parser;

/// Native tools for developing Chuhe.
#[derive(Parser)]
enum Command {
    /// Convert game records to another format
    Convert(convert::Args),
    /// Count the move sequences of one length from each position
    Perft(perft::Args),
    /// Time the referee early and late in a game
    RefereeCost,
    /// Compare the referee with another on loops made from master games
    Differential(differential::Args),
    /// Run the engine on standard input and output
    Uci,
    /// Play a match on paired openings, under our referee
    Match(arena::Args),
    /// Play each level against the one below
    Ladder(ladder::Args),
    /// Play the engine against itself without each idea of its search
    Ideas(ideas::Args),
    /// Count the classical mating attacks in which an engine announces mate
    Mates(mates::Args),
    /// Compare two engines' nodes a second
    Speed(speed::Args),
    /// Write scored positions from self-play, for the tuner
    Selfplay(selfplay::Args),
    /// Fit the evaluation's weights
    Tune(tune::Args),
    /// Compute the opening book
    Book(book::Args),
    /// Compute the opening explorer's file
    Explorer(explorer::Args),
    /// Fit the curve of winning chances to the results of master games
    Chances(chances::Args),
    /// Find and prove puzzles
    Puzzles(puzzles::Args),
    /// Solve the classical compositions
    Compositions(puzzles::compositions::Args),
    /// Check a sample of the puzzles with Fairy-Stockfish
    CheckPuzzles(puzzles::check::Args),
}

fn main() -> anyhow::Result<()> {
    // Desktop programs start an engine with no arguments.
    let command = if std::env::args_os().len() == 1 { Command::Uci } else { Command::parse() };
    match command {
        Command::Convert(args) => convert::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::RefereeCost => referee_cost::run(),
        Command::Differential(args) => differential::run(&args),
        Command::Uci => uci::run(),
        Command::Match(args) => arena::run(&args),
        Command::Ladder(args) => ladder::run(&args),
        Command::Ideas(args) => ideas::run(&args),
        Command::Mates(args) => mates::run(&args),
        Command::Speed(args) => speed::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Explorer(args) => explorer::run(&args),
        Command::Chances(args) => chances::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Compositions(args) => puzzles::compositions::run(&args),
        Command::CheckPuzzles(args) => puzzles::check::run(&args),
    }
}
