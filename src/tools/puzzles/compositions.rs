//! Solves the classical compositions of the `xiangqibench` package.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chuhe_rules::Game;
use chuhe_study::puzzles::Puzzle;
use serde::Deserialize;

use super::proof::PuzzleProver;
use crate::files::read_text;

/// Nodes a move. Each is tried in turn until the searches of a line agree.
const EFFORTS: [u64; 3] = [40_000, 400_000, 4_000_000];

#[derive(clap::Args)]
pub struct CompositionsArgs {
    /// The package's `cases.jsonl`
    cases: PathBuf,
}

#[derive(Deserialize)]
struct CompositionCase {
    name: String,
    fen: String,
    win_in_plies: i32,
}

/// `第015局 妙振兵铃 - 适情雅趣` becomes `妙振兵铃 · 适情雅趣 第15局`.
fn title(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().collect();
    match words[..] {
        [number, title, "-", book] => {
            format!("{title} · {book} 第{}", number.trim_start_matches(['第', '0']))
        }
        _ => words.join(" "),
    }
}

fn solve(case: &CompositionCase) -> Result<Puzzle> {
    let game = Game::new(case.fen.parse()?);
    let mut prover = PuzzleProver::default();
    let solve = |nodes| {
        let moves =
            prover.mate_in(&game, nodes).filter(|moves| 2 * moves - 1 <= case.win_in_plies)?;
        prover.mating_line(&game, moves, nodes)
    };
    let solution = EFFORTS.into_iter().find_map(solve).context("no mate of the stated length")?;
    Ok(Puzzle { title: title(&case.name), ..Puzzle::unrated(solution) })
}

pub fn run(args: &CompositionsArgs) -> Result<()> {
    let text = read_text(&args.cases)?;
    let mut puzzles = Vec::new();
    for case in serde_json::Deserializer::from_str(&text).into_iter::<CompositionCase>() {
        let case = case.with_context(|| args.cases.display().to_string())?;
        puzzles.push(solve(&case).context(case.name)?);
    }
    ensure!(!puzzles.is_empty(), "{} has no compositions", args.cases.display());
    puzzles.sort_by_key(Puzzle::mate_in);
    puzzles.iter().for_each(|puzzle| println!("{puzzle}"));
    Ok(())
}

#[test]
fn a_title_comes_before_its_book_and_number() {
    assert_eq!(title("第015局 妙振兵铃 - 适情雅趣"), "妙振兵铃 · 适情雅趣 第15局");
    assert_eq!(title("螳臂\t擋車\n"), "螳臂 擋車");
}
