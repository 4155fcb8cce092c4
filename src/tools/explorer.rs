//! Computes the opening explorer's file from master games.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use chuhe_rules::Position;
use chuhe_study::openings::{Continuation, ExplorerCounts};

use crate::collections::source;

#[derive(clap::Args)]
pub struct ExplorerArgs {
    /// A file or a folder of records
    games: PathBuf,
    /// Leave out a move that was played less often than this
    #[arg(long, default_value_t = 8)]
    fewest: u32,
    #[arg(long, default_value = "public/openings/explorer.txt")]
    output: PathBuf,
}

/// Takes a position's moves out of the counts, the most frequent first.
fn take(counts: &mut ExplorerCounts, position: &Position, fewest: u32) -> Vec<Continuation> {
    let mut played = counts.continuations(position);
    counts.forget(position);
    played.retain(|continuation| continuation.games() >= fewest);
    played
}

pub fn run(args: &ExplorerArgs) -> Result<()> {
    let games = source::read(&args.games, |record, _| {
        let result = record.outcome.filter(|_| record.has_usual_start())?;
        Some((Vec::from_iter(record.main_line()), result))
    })?;
    ensure!(!games.is_empty(), "{} has no finished games", args.games.display());
    let (mut out, mut positions, mut moves) = (String::new(), 1, 0);
    let start = Position::default();
    let mut counts = ExplorerCounts::default();
    for (moves, result) in &games {
        counts.add(&start, moves.iter().copied(), *result);
    }
    let mut open = vec![(take(&mut counts, &start, args.fewest).into_iter(), start)];
    while let Some((rest, position)) = open.last_mut() {
        let Some(continuation) = rest.next() else {
            open.pop();
            continue;
        };
        let after = position.after(continuation.mv);
        let replies = take(&mut counts, &after, args.fewest);
        continuation.write(&mut out, !replies.is_empty(), rest.len() > 0);
        (positions, moves) = (positions + usize::from(!replies.is_empty()), moves + 1);
        open.push((replies.into_iter(), after));
    }
    fs::write(&args.output, out + "\n")?;
    println!("{moves} moves in {positions} positions, from {} games", games.len());
    Ok(())
}
