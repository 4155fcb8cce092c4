//! Trains the network on the games of self-play.

mod model;
mod optimiser;
mod samples;

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chuhe_engine::SeededRng;
use chuhe_engine::network::Network;
use chuhe_rules::Variant;
use rayon::prelude::*;

use crate::arena::read_variant;
use crate::selfplay::file;
use crate::{files, progress};
use model::FloatNetwork;
use optimiser::{BATCH, Optimiser};
use samples::TrainingSample;

/// One game in this many is kept out of the training, to show whether it only learns by heart.
const HELD_OUT: usize = 50;
/// The learning rate rises over this share of the training, and then falls to nothing.
const WARM_UP: f32 = 0.02;

#[derive(clap::Args)]
pub struct TrainArgs {
    /// Where to write the network
    output: PathBuf,
    /// Files or folders that `selfplay` wrote; by default, its folder in the user's cache
    data: Vec<PathBuf>,
    /// `xiangqi` or `jieqi`
    #[arg(long, default_value = "xiangqi", value_parser = read_variant)]
    variant: Variant,
    /// Go on from the network in this file, instead of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many times to go through the positions
    #[arg(long, default_value = "6")]
    epochs: NonZeroUsize,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    /// How strongly weights are drawn to zero
    #[arg(long, default_value_t = 0.02)]
    decay: f32,
}

pub fn run(args: &TrainArgs) -> Result<()> {
    let start = args.from.as_deref().map(files::read_network).transpose()?;
    let (mut training, held_out) = read_samples(&args.data, args.variant)?;
    ensure!(training.len() >= BATCH && !held_out.is_empty(), "too few positions: run `selfplay`");
    let mut rng = SeededRng::new(1);
    let mut network = match start {
        Some(start) => FloatNetwork::of(&start),
        None => FloatNetwork::random(&training, &mut rng),
    };
    println!("{} positions; held-out loss {:.6}", training.len(), mean_loss(&network, &held_out));

    let total = args.epochs.get() * training.len();
    let (bar, mut optimiser) =
        (progress::bar(total as u64, "positions"), Optimiser::new(args.decay));
    for epoch in 1..=args.epochs.get() {
        for i in 1..training.len() {
            training.swap(i, rng.below(i + 1));
        }
        let mut loss = 0.0;
        for batch in training.chunks(BATCH) {
            let done = (bar.position() as f32 + batch.len() as f32 / 2.0) / total as f32;
            let rate = args.rate * (done / WARM_UP).min(1.0 - done);
            loss += f64::from(optimiser.step(&mut network, batch, rate));
            bar.inc(batch.len() as u64);
        }
        let (loss, held_out) = (loss / training.len() as f64, mean_loss(&network, &held_out));
        bar.suspend(|| println!("Epoch {epoch}: loss {loss:.6}, held out {held_out:.6}"));
    }
    bar.finish_and_clear();

    let bytes = network.to_bytes(args.variant);
    let rounded = FloatNetwork::of(&Network::from_bytes(&bytes)?);
    println!("In integers: held out {:.6}", mean_loss(&rounded, &held_out));
    fs::write(&args.output, bytes).with_context(|| args.output.display().to_string())
}

/// The samples to train on, and those held out. No game is in both.
fn read_samples(
    data: &[PathBuf],
    variant: Variant,
) -> Result<(Vec<TrainingSample>, Vec<TrainingSample>)> {
    let sources =
        if data.is_empty() { vec![file::default_folder(variant)?] } else { data.to_vec() };
    let paths = sources.iter().map(|it| file::list(it)).collect::<Result<Vec<_>>>()?.concat();
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    let bar = progress::bar(paths.len() as u64, "files");
    for path in bar.wrap_iter(paths.iter()) {
        for (number, game) in file::read(path)?.iter().enumerate() {
            ensure!(
                game.start.variant() == variant,
                "{} is not {}",
                path.display(),
                variant.name()
            );
            let samples = if number % HELD_OUT == 0 { &mut held_out } else { &mut training };
            let quiet = samples::quiet_positions(game);
            samples.extend(quiet.map(|(position, target)| TrainingSample::new(&position, target)));
        }
    }
    Ok((training, held_out))
}

fn mean_loss(network: &FloatNetwork, samples: &[TrainingSample]) -> f64 {
    samples.par_iter().map(|it| f64::from(network.loss(it))).sum::<f64>() / samples.len() as f64
}
