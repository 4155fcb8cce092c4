//! Computes the opening explorer's file from master games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use chuhe_rules::{GameResult, Move, Position, Square};
use chuhe_study::openings::{Continuation, ResultCounts};

use crate::games::{self, MasterGame};

const PLIES: usize = 40;

#[derive(clap::Args)]
pub struct ExplorerArgs {
    /// The table of games
    games: PathBuf,
    /// Leave out a move that was played less often than this
    #[arg(long, default_value_t = 8)]
    fewest: u32,
    #[arg(long, default_value = "public/openings/explorer.txt")]
    output: PathBuf,
}

/// The results after each move of each position, by the lesser of its key and its mirror image's.
type ExplorerCounts = HashMap<u64, BTreeMap<(Square, Square), ResultCounts>>;

/// The position's key and its mirror image's.
fn keys(position: &Position) -> (u64, u64) {
    (position.key(), position.mirror_key())
}

fn count(games: &[MasterGame]) -> ExplorerCounts {
    let mut counts = ExplorerCounts::new();
    for game in games {
        let mut seen = HashSet::new();
        for (position, mv) in game.turns().take(PLIES) {
            let (own, mirror) = keys(&position);
            // A game that repeats a position counts there once.
            if seen.insert(own.min(mirror)) {
                let mv = if mirror < own { mv.mirrored() } else { mv };
                let moves = counts.entry(own.min(mirror)).or_default();
                let counts = moves.entry((mv.from, mv.to)).or_default();
                for (count, result) in counts.iter_mut().zip(GameResult::ALL) {
                    *count += u32::from(result == game.result);
                }
            }
        }
    }
    counts
}

/// Takes a position's moves out of the counts, the most frequent first.
fn take(counts: &mut ExplorerCounts, position: &Position, fewest: u32) -> Vec<Continuation> {
    let (own, mirror) = keys(position);
    let mut counted = Vec::new();
    for ((from, to), tally) in counts.remove(&own.min(mirror)).unwrap_or_default() {
        let mv = Move::new(from, to);
        counted.push(Continuation { mv: if mirror < own { mv.mirrored() } else { mv }, tally });
    }
    counted.sort_by_key(|continuation| Reverse(continuation.games()));
    let mut merged: Vec<Continuation> = Vec::new();
    for Continuation { mv, tally } in counted {
        // On a symmetrical board, the side that is more often chosen stands for both.
        match merged.iter_mut().find(|other| own == mirror && other.mv == mv.mirrored()) {
            Some(other) => other.tally = [0, 1, 2].map(|i| other.tally[i] + tally[i]),
            None => merged.push(Continuation { mv, tally }),
        }
    }
    merged.retain(|continuation| continuation.games() >= fewest);
    merged.sort_by_key(|continuation| Reverse(continuation.games()));
    merged
}

pub fn run(args: &ExplorerArgs) -> Result<()> {
    let games = games::read(&args.games)?;
    let mut counts = count(&games);
    let (mut out, mut positions, mut moves) = (String::new(), 1, 0);
    let start = Position::default();
    let mut open = vec![(take(&mut counts, &start, args.fewest).into_iter(), start)];
    while let Some((rest, position)) = open.last_mut() {
        let Some(continuation) = rest.next() else {
            open.pop();
            continue;
        };
        let mut after = position.clone();
        after.play_unchecked(continuation.mv);
        let replies = take(&mut counts, &after, args.fewest);
        continuation.write(&mut out, !replies.is_empty(), rest.len() > 0);
        (positions, moves) = (positions + usize::from(!replies.is_empty()), moves + 1);
        open.push((replies.into_iter(), after));
    }
    fs::write(&args.output, out + "\n")?;
    println!("{moves} moves in {positions} positions, from {} games", games.len());
    Ok(())
}
