//! Computes the opening book from master games.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use chuhe_engine::book::{BookEntry, canonical_key, entry};
use chuhe_rules::{Move, Square};

use crate::games;

const PLIES: usize = 20;
/// A move must have been played this often, and at least a twentieth as often as the favourite.
const FEWEST_GAMES: u32 = 10;
/// Nor may it score less than this. Black's average is about 0.45.
const LOWEST_SCORE: f32 = 0.38;

#[derive(clap::Args)]
pub struct BookArgs {
    /// The table of games
    games: PathBuf,
    #[arg(long, default_value = "src/engine/book.bin")]
    output: PathBuf,
}

/// For each move of a position: its games, and the mover's points in them.
type BookMoveCounts = BTreeMap<(Square, Square), (u32, f32)>;

pub fn run(args: &BookArgs) -> Result<()> {
    let mut positions = BTreeMap::<[u8; 4], BookMoveCounts>::new();
    for game in games::read(&args.games)? {
        for (position, mv) in game.turns().take(PLIES) {
            let (key, mirrored) = canonical_key(&position);
            let mv = if mirrored { mv.mirrored() } else { mv };
            let (count, points) =
                positions.entry(key).or_default().entry((mv.from, mv.to)).or_default();
            *count += 1;
            *points += game.result.points(position.turn());
        }
    }
    let entries: Vec<BookEntry> =
        positions.iter().flat_map(|(&key, counts)| chosen(key, counts)).collect();
    fs::write(&args.output, entries.as_flattened())?;
    let positions = entries.chunk_by(|a, b| a[..4] == b[..4]).count();
    println!("{} moves in {positions} positions", entries.len());
    Ok(())
}

fn chosen(key: [u8; 4], counts: &BookMoveCounts) -> impl Iterator<Item = BookEntry> {
    let most = counts.values().map(|&(count, _)| count).max().unwrap_or(1);
    counts.iter().filter_map(move |(&(from, to), &(count, points))| {
        let sound = count >= FEWEST_GAMES.max(most / 20) && points >= LOWEST_SCORE * count as f32;
        // The root flattens the choice, for variety.
        let weight = (16.0 * (count as f32 / most as f32).sqrt()).round() as u8;
        sound.then(|| entry(key, Move::new(from, to), weight))
    })
}
