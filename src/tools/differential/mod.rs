//! `differential`: the referee against another, on loops made from master games.

mod loops;
mod oracle;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use chuhe_rules::Side;

use crate::games;
use oracle::Oracle;

#[derive(clap::Args)]
pub struct DifferentialArgs {
    /// Games from the usual start, one a line: a result, then ICCS moves
    #[arg(long)]
    games: PathBuf,
    /// A Python interpreter that has pyffish
    #[arg(long)]
    python: PathBuf,
    /// The same seed gives the same loops
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Prints each disagreement, then how many loops of each kind agree.
pub fn run(args: &DifferentialArgs) -> Result<()> {
    let games = games::read(&args.games)?;
    let mut oracle = Oracle::start(&args.python)?;
    let mut tally = BTreeMap::<_, (u32, u32)>::new();
    for case in loops::generate(&games, args.seed)? {
        let (ours, theirs) = (case.judged.loser(), oracle.loser(&case.game)?);
        let (loops, agreed) = tally.entry(case.kind).or_default();
        *loops += 1;
        if ours == theirs {
            *agreed += 1;
        } else {
            let (fen, moves, conduct) =
                (case.game.start(), games::written(case.game.moves()), case.judged.conduct.0);
            println!("{fen}\t{moves}\tours: {} {conduct:?}\tpyffish: {}", word(ours), word(theirs));
        }
    }
    println!("\n| Kind | Loops | Same result |\n|---|---|---|");
    for (kind, (loops, agreed)) in &tally {
        println!("| {kind:?} | {loops} | {agreed} |");
    }
    let (loops, agreed) = tally.values().fold((0, 0), |sum, row| (sum.0 + row.0, sum.1 + row.1));
    println!("| All | {loops} | {agreed} |");
    Ok(())
}

fn word(loser: Option<Side>) -> &'static str {
    match loser {
        Some(Side::Red) => "Red loses",
        Some(Side::Black) => "Black loses",
        None => "draw",
    }
}
