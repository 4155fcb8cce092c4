//! Counts the classical mating attacks in which an engine announces mate.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chuhe_rules::Game;
use chuhe_uci::Score;

use crate::arena::PlayerSpec;
use crate::files::read_text;

#[derive(clap::Args)]
pub struct MatesArgs {
    /// The table of compositions
    classics: PathBuf,
    /// The engine, as `match` names it
    #[arg(default_value = "chuhe,movetime=200")]
    engine: PlayerSpec,
    /// Take one composition in this many
    #[arg(long, default_value = "1")]
    stride: std::num::NonZeroUsize,
    /// Play each announced mate out against this defender, and fail if it takes longer
    #[arg(long)]
    defender: Option<PlayerSpec>,
}

pub fn run(args: &MatesArgs) -> Result<()> {
    let table = read_text(&args.classics)?;
    let attacks = table.lines().filter_map(|row| match row.split('\t').collect::<Vec<_>>()[..] {
        [_, _, fen, _, _, "mate", "yes", ..] => Some(fen),
        _ => None,
    });
    let mut engine = args.engine.start()?;
    let mut defender = args.defender.as_ref().map(PlayerSpec::start).transpose()?;
    let (mut tried, mut announced) = (0, 0);
    for fen in attacks.step_by(args.stride.get()) {
        let mut game = Game::new(fen.parse().with_context(|| fen.to_owned())?);
        engine.new_game(0)?;
        tried += 1;
        let (first, info) = engine.choose(&game)?;
        let Some(Score::Mate(moves @ 1..)) = info.map(|info| info.score) else { continue };
        announced += 1;
        let Some(defender) = &mut defender else { continue };
        game.play(first)?;
        while game.verdict().is_none() && game.plies().len() < 2 * moves as usize - 1 {
            let player =
                if game.plies().len().is_multiple_of(2) { &mut engine } else { &mut *defender };
            game.play(player.choose(&game)?.0)?;
        }
        let mated = game.position().legal_moves().is_empty()
            && game.position().turn() != game.start().turn();
        ensure!(mated, "no mate in {moves} came of {fen}");
    }
    println!(
        "Mate announced in {announced} of {tried}: {:.1}%",
        100.0 * f64::from(announced) / f64::from(tried)
    );
    Ok(())
}
