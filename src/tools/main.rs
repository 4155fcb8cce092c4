//! Native tools for developing Chuhe.

mod arena;
mod book;
mod calibrate;
mod chances;
mod collections;
mod convert;
mod differential;
mod endings;
mod explorer;
mod files;
mod games;
mod gather;
mod ideas;
mod ladder;
mod mates;
mod perft;
mod progress;
mod prove_endings;
mod puzzles;
mod referee_cost;
mod reviews;
mod rulings;
mod selfplay;
mod speed;
mod styles;
mod train;
mod uci;

use clap::Parser;

/// Native tools for developing Chuhe.
#[derive(Parser)]
enum ToolCommand {
    /// Convert game records to another format
    Convert(convert::ConvertArgs),
    /// Build the packs of a folder of games and books
    Collections(collections::CollectionsArgs),
    /// Make such a folder from the two public repositories
    Gather(gather::GatherArgs),
    /// Count the move sequences of one length from each position
    Perft(perft::PerftArgs),
    /// Time the referee early and late in a game
    RefereeCost,
    /// Time the referee on a table of loops, under the Chinese rules
    Rulings(rulings::RulingsArgs),
    /// Compare the referee with another on loops made from master games
    Differential(differential::DifferentialArgs),
    /// Run the engine on standard input and output
    Uci,
    /// Play a match on paired openings, under our referee
    Match(arena::MatchArgs),
    /// Play each character against the one below
    Ladder(ladder::LadderArgs),
    /// Find the skill at which each character plays up to its rating
    Calibrate(calibrate::CalibrateArgs),
    /// Measure how each character's style shows in its games
    Styles(styles::StylesArgs),
    /// Play the engine against itself without each idea of its search
    Ideas(ideas::IdeasArgs),
    /// Count the classical mating attacks in which an engine announces mate
    Mates(mates::MatesArgs),
    /// Score textbook endings, and play the won ones out
    Endings(endings::EndingsArgs),
    /// Solve every exercise of the Endings course afresh, and check its claims
    ProveEndings(prove_endings::ProveEndingsArgs),
    /// Compare two engines' nodes a second
    Speed(speed::SpeedArgs),
    /// Play the engine against itself, and keep its scores for the trainer
    Selfplay(selfplay::SelfplayArgs),
    /// Train the network on the games of self-play
    Train(train::TrainArgs),
    /// Compute the opening book
    Book(book::BookArgs),
    /// Compute the opening explorer's file
    Explorer(explorer::ExplorerArgs),
    /// Fit the curve of winning chances to the results of master games
    Chances(chances::ChancesArgs),
    /// Measure how often the review gives a reason, and how often a second engine agrees
    Reviews(reviews::ReviewsArgs),
    /// Find, measure, publish and check puzzles, and make the stages
    #[command(subcommand)]
    Puzzles(puzzles::PuzzleCommand),
}

fn main() -> anyhow::Result<()> {
    // Desktop programs start an engine with no arguments.
    let command =
        if std::env::args_os().len() == 1 { ToolCommand::Uci } else { ToolCommand::parse() };
    match command {
        ToolCommand::Convert(args) => convert::run(&args),
        ToolCommand::Collections(args) => collections::run(&args),
        ToolCommand::Gather(args) => gather::run(&args),
        ToolCommand::Perft(args) => perft::run(&args),
        ToolCommand::RefereeCost => referee_cost::run(),
        ToolCommand::Rulings(args) => rulings::run(&args),
        ToolCommand::Differential(args) => differential::run(&args),
        ToolCommand::Uci => uci::run(),
        ToolCommand::Match(args) => arena::run(&args),
        ToolCommand::Ladder(args) => ladder::run(&args),
        ToolCommand::Calibrate(args) => calibrate::run(&args),
        ToolCommand::Styles(args) => styles::run(&args),
        ToolCommand::Ideas(args) => ideas::run(&args),
        ToolCommand::Mates(args) => mates::run(&args),
        ToolCommand::Endings(args) => endings::run(&args),
        ToolCommand::ProveEndings(args) => prove_endings::run(&args),
        ToolCommand::Speed(args) => speed::run(&args),
        ToolCommand::Selfplay(args) => selfplay::run(&args),
        ToolCommand::Train(args) => train::run(&args),
        ToolCommand::Book(args) => book::run(&args),
        ToolCommand::Explorer(args) => explorer::run(&args),
        ToolCommand::Chances(args) => chances::run(&args),
        ToolCommand::Reviews(args) => reviews::run(&args),
        ToolCommand::Puzzles(command) => puzzles::run(&command),
    }
}
