//! `endings`: what an engine makes of textbook endings, and whether it wins the won ones.

use std::path::PathBuf;

use anyhow::{Context, Result};
use chuhe_rules::Game;

use crate::arena::PlayerSpec;
use crate::files::read_text;

#[derive(clap::Args)]
pub struct EndingsArgs {
    /// After a heading, rows of a FEN, `win` or `draw` for the side to move, and a name
    table: PathBuf,
    /// As in a match. It plays both sides
    #[arg(default_value = "chuhe,nodes=600000")]
    player: PlayerSpec,
}

pub fn run(args: &EndingsArgs) -> Result<()> {
    let table = read_text(&args.table)?;
    let mut players = [args.player.start()?, args.player.start()?];
    for row in table.lines().skip(1) {
        let [fen, result, name] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
        let mut game = Game::new(fen.parse().context(name.to_owned())?);
        players.iter_mut().try_for_each(|player| player.new_game(0))?;
        let score = players[0].choose(&game)?.1.context("no score")?.score;
        print!("{name}: a {result}, scored {score}");
        while result == "win" && game.verdict().is_none() {
            game.play(players[game.plies().len() % 2].choose(&game)?.0)?;
        }
        match game.verdict().map(|verdict| verdict.winner == Some(game.start().turn())) {
            Some(true) => println!(", won in {} plies", game.plies().len()),
            Some(false) => println!(", NOT WON in {} plies", game.plies().len()),
            None => println!(),
        }
    }
    Ok(())
}
