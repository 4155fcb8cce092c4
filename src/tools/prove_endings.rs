//! `prove-endings`: solves every exercise of the Endings course afresh, and checks its claim.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use chuhe_rules::Position;
use chuhe_study::exercise::EndingGuide;
use chuhe_tablebase::{Tablebase, WinBook, WinGuide};
use serde::Deserialize;

use crate::files::read_text;

/// About how many positions a book has.
const BOOK_PAGES: usize = 12_000;

#[derive(clap::Args)]
pub struct ProveEndingsArgs {
    /// Only the lessons whose id has this in it
    #[arg(default_value = "")]
    filter: String,
    /// The course's folder
    #[arg(long, default_value = "public/packs/course-endings")]
    course: PathBuf,
    /// Write the books, instead of comparing them
    #[arg(long)]
    write: bool,
}

#[derive(Deserialize)]
struct ClaimedLesson {
    id: String,
    steps: Vec<EndingClaim>,
}

#[derive(Deserialize)]
struct EndingClaim {
    fen: String,
    /// Red's moves to the win. A hold has none.
    wins_in: Option<u8>,
}

fn solve(start: &Position) -> Result<Tablebase> {
    let began = Instant::now();
    let table = Tablebase::solve(start).context("it has no table")?;
    let (frames, seconds) = (Tablebase::size(start).unwrap_or(0), began.elapsed().as_secs_f32());
    println!("  {frames} frames in {seconds:.1} s");
    Ok(table)
}

fn prove(claim: &EndingClaim, start: &Position, table: &Tablebase) -> Result<()> {
    let found = table.moves_to_win(start);
    ensure!(found == claim.wins_in, "the table's distance is {found:?}");
    ensure!(found.is_some() || table.is_held(start), "it takes perpetual check or chase to hold");
    Ok(())
}

fn keep_book(path: &Path, book: Vec<u8>, write: bool) -> Result<()> {
    if write {
        fs::write(path, book)?;
    } else if fs::read(path).ok() != Some(book) {
        bail!("{} is missing or out of date; run this with --write", path.display());
    }
    Ok(())
}

pub fn run(args: &ProveEndingsArgs) -> Result<()> {
    let path = args.course.join("steps.json");
    let json = read_text(&path)?;
    let lessons: Vec<ClaimedLesson> = serde_json::from_str(&json)?;
    let (mut last, mut proved) = (None::<Tablebase>, 0);
    for lesson in lessons.iter().filter(|lesson| lesson.id.contains(&args.filter)) {
        println!("{}", lesson.id);
        let mut starts = Vec::new();
        for claim in &lesson.steps {
            starts.push((claim, claim.fen.parse::<Position>().with_context(|| claim.fen.clone())?));
        }
        // The largest table mostly covers the others.
        starts.sort_by_cached_key(|(_, start)| Reverse(Tablebase::size(start)));
        for (claim, start) in starts {
            let named = || claim.fen.clone();
            let known = last.take().filter(|table| table.covers(&start));
            let table = last.insert(known.map_or_else(|| solve(&start), Ok).with_context(named)?);
            prove(claim, &start, table).with_context(named)?;
            if EndingGuide::needs_book(&start) {
                let book = WinBook::write(table, &start, BOOK_PAGES).with_context(named)?;
                keep_book(&args.course.join(EndingGuide::book_file(&start)), book, args.write)?;
            }
            proved += 1;
        }
    }
    ensure!(proved > 0, "no lesson's id has {:?} in it", args.filter);
    println!("{proved} exercises proved");
    Ok(())
}
