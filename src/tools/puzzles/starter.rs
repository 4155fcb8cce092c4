//! Picks the few puzzles that are there before their pack has been fetched.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use chuhe_study::puzzles::PuzzleSet;

#[derive(clap::Args)]
pub struct StarterArgs {
    /// The file that `puzzles` wrote
    generated: PathBuf,
    /// The file that `compositions` wrote
    classics: PathBuf,
}

pub fn run(args: &StarterArgs) -> Result<()> {
    let [generated, classics] = [&args.generated, &args.classics]
        .map(|path| fs::read_to_string(path).with_context(|| path.display().to_string()));
    let set = PuzzleSet::read(&generated?, &classics?).context("a line is no puzzle")?;
    print!("{}", set.starter_file());
    Ok(())
}
