//! Finds puzzles in master games, measures them and adds them to the pack; and makes the stages.
//!
//! Every search is limited by nodes, so the same engine, games and seed give the same finds.

mod check_search;
mod compositions;
mod difficulty;
mod find;
mod finds;
mod mates;
mod only_moves;
mod proof;
mod publish;
mod scout;
mod second_engine;
mod stages;

/// The steps of making puzzles.
#[derive(clap::Subcommand)]
pub enum PuzzleCommand {
    /// Find and prove puzzles of one kind, and write each as it is found
    Find(find::FindPuzzlesArgs),
    /// Measure the difficulty of each find on standard input
    Rate,
    /// Add rated finds to the pack, and choose the starter set again
    Publish(publish::PublishPuzzlesArgs),
    /// Make the stages from the pack's mates
    Stages(publish::PuzzleFolder),
    /// Solve the classical compositions
    Compositions(compositions::CompositionsArgs),
    /// Check a sample of the pack with another engine
    Check(second_engine::CheckPuzzlesArgs),
}

pub fn run(command: &PuzzleCommand) -> anyhow::Result<()> {
    match command {
        PuzzleCommand::Find(args) => find::run(args),
        PuzzleCommand::Rate => difficulty::run(),
        PuzzleCommand::Publish(args) => publish::run(args),
        PuzzleCommand::Stages(folder) => stages::run(folder),
        PuzzleCommand::Compositions(args) => compositions::run(args),
        PuzzleCommand::Check(args) => second_engine::run(args),
    }
}
