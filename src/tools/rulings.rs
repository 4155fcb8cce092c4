//! `rulings`: how long the referee takes over each loop of a table, under the Chinese rules.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use chuhe_rules::{Game, RuleSet};

use crate::files::read_text;

#[derive(clap::Args)]
pub struct RulingsArgs {
    /// After a heading, rows of a name, a rule set, a FEN and moves, with tabs between
    table: PathBuf,
}

pub fn run(args: &RulingsArgs) -> Result<()> {
    let table = read_text(&args.table)?;
    let mut times = Vec::new();
    for row in table.lines().skip(1) {
        let [name, _, fen, moves, ..] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
        let mut game = Game::new(fen.parse().context(name.to_owned())?).under(RuleSet::Cxa);
        for mv in moves.split_whitespace() {
            game.play(mv.parse()?).context(name.to_owned())?;
        }
        // A thread remembers its labels, so each loop gets a new one.
        let rule = || {
            let started = Instant::now();
            game.verdict().map(|_| started.elapsed())
        };
        times.extend(std::thread::scope(|scope| scope.spawn(rule).join()).ok().flatten());
    }
    times.sort();
    let slowest = times.last().context("no loop was ruled on")?;
    println!("{:.2?} at the median, {slowest:.2?} at worst", times[times.len() / 2]);
    Ok(())
}
