//! Fits the curve that turns the engine's score into winning chances.

use std::path::PathBuf;

use anyhow::Result;
use chuhe_engine::Engine;
use chuhe_rules::Game;
use chuhe_study::chances::{CHANCES_SCALE, expected, review_limits};
use chuhe_uci::Score;

use crate::games;

/// Leads are reported in bands that begin here.
const BANDS: [i32; 8] = [0, 50, 100, 150, 200, 300, 450, 700];

#[derive(clap::Args)]
pub struct ChancesArgs {
    /// The table of games
    games: PathBuf,
    /// How many games, evenly spread, give a position each
    #[arg(long, default_value = "2000")]
    sample: std::num::NonZeroUsize,
}

/// The leader's lead, and what the leader went on to score.
type LeadSample = (i32, f64);

fn squared_error(samples: &[LeadSample], scale: f64) -> f64 {
    samples.iter().map(|&(lead, scored)| (expected(lead, scale) - scored).powi(2)).sum()
}

pub fn run(args: &ChancesArgs) -> Result<()> {
    let games = games::read(&args.games)?;
    let (mut engine, mut rng) = (Engine::default(), fastrand::Rng::with_seed(1));
    let mut samples: Vec<LeadSample> = Vec::new();
    for played in games.iter().step_by((games.len() / args.sample).max(1)) {
        let game = Game::default().followed_by(&played.moves[..rng.usize(..=played.moves.len())]);
        engine.new_game();
        if let Score::Cp(lead) = engine.search(&game, &review_limits())[0].score {
            let mover = game.position().turn();
            let leader = if lead > 0 { mover } else { !mover };
            samples.push((lead.abs(), played.result.points(leader).into()));
        }
    }
    let error = |scale: &u16| squared_error(&samples, f64::from(*scale));
    let scale = (50..1000).min_by(|a, b| error(a).total_cmp(&error(b))).unwrap_or_default();
    println!(
        "{} positions: the best scale is {scale}, and {CHANCES_SCALE} is in use",
        samples.len()
    );
    for (index, &least) in BANDS.iter().enumerate() {
        let band = least..BANDS.get(index + 1).copied().unwrap_or(i32::MAX);
        let (mut count, mut scored, mut curve) = (0.0, 0.0, 0.0);
        for &(lead, points) in samples.iter().filter(|(lead, _)| band.contains(lead)) {
            count += 1.0;
            scored += 100.0 * points;
            curve += 100.0 * expected(lead, scale.into());
        }
        println!(
            "From {least}: {count} scored {:.0}%, against {:.0}%",
            scored / count,
            curve / count
        );
    }
    Ok(())
}
