//! Fits the evaluation's weights to results and search scores, by gradient descent with Adam.

mod model;
mod samples;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use chuhe_engine::SeededRng;

use model::{PARAMETERS, TuningModel};
use samples::TuningSample;

/// The lead at which the odds of winning grow by a factor of e.
const POINTS_PER_LOGIT: f32 = 200.0;
const BATCH: usize = 4096;
/// One sample in this many is kept out of the fit, to show whether it only learns by heart.
const HELD_OUT: usize = 20;

#[derive(clap::Args)]
pub struct TuneArgs {
    /// The table of master games
    games: PathBuf,
    /// Files that `selfplay` wrote
    selfplay: Vec<PathBuf>,
    /// Take one position in this many from the master games
    #[arg(long, default_value = "3")]
    stride: std::num::NonZeroUsize,
    #[arg(long, default_value_t = 20)]
    epochs: usize,
    /// How strongly each parameter is pulled back to where it started
    #[arg(long, default_value_t = 2e-8)]
    restraint: f32,
    #[arg(long, default_value = "src/engine/evaluation/weights.rs")]
    output: PathBuf,
}

fn expected_points(score: f32) -> f32 {
    1.0 / (1.0 + (-score / POINTS_PER_LOGIT).exp())
}

pub fn run(args: &TuneArgs) -> Result<()> {
    let mut sources = vec![samples::from_masters(&args.games, args.stride.get())?];
    for path in &args.selfplay {
        sources.push(samples::from_selfplay(path)?);
    }
    // The end of each source is held out, so that no game is on both sides.
    let cut = |source: &Vec<TuningSample>| source.len() - source.len() / HELD_OUT;
    let mut training: Vec<&TuningSample> = sources.iter().flat_map(|it| &it[..cut(it)]).collect();
    ensure!(training.len() >= BATCH, "too few positions");
    let model = fit(&mut training, args);
    for source in &sources {
        let (fitted, held_out) = source.split_at(cut(source));
        let (fitted, held_out) = (model.error(fitted), model.error(held_out));
        println!("{} positions: error {fitted:.5}, held out {held_out:.5}", source.len());
    }
    Ok(fs::write(&args.output, model.source()?)?)
}

fn fit(samples: &mut [&TuningSample], args: &TuneArgs) -> TuningModel {
    let mut model = TuningModel(vec![0.0; PARAMETERS]);
    let mut moments = vec![(0.0_f32, 0.0_f32); PARAMETERS];
    let mut rng = SeededRng::new(1);
    for epoch in 0..args.epochs {
        for i in 1..samples.len() {
            samples.swap(i, rng.below(i + 1));
        }
        let step = 1.5 * (1.0 - epoch as f32 / args.epochs as f32).powi(2) + 0.02;
        for batch in samples.chunks_exact(BATCH) {
            let mut gradient = vec![0.0; PARAMETERS];
            batch.iter().for_each(|sample| model.add_gradient(sample, &mut gradient));
            for ((parameter, slope), (mean, square)) in
                model.0.iter_mut().zip(gradient).zip(&mut moments)
            {
                let slope = slope / BATCH as f32 + args.restraint * *parameter;
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *parameter -= step * *mean / (square.sqrt() + 1e-12);
            }
        }
    }
    model
}
