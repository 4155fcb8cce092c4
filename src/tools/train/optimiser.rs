//! Gradient descent by AdamW, with each batch shared among the cores.

use rayon::prelude::*;

use super::model::{FloatNetwork, FloatRow, weight_limit};
use super::samples::TrainingSample;

pub const BATCH: usize = 4096;
/// How quickly the running means of the gradient, and of its square, forget.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.002;

pub struct Optimiser {
    /// One for each thread.
    gradients: Vec<FloatNetwork>,
    means: FloatNetwork,
    squares: FloatNetwork,
    steps: i32,
    /// How strongly every weight is drawn to zero, which keeps rare inputs from learning by heart.
    decay: f32,
}

impl Optimiser {
    pub fn new(decay: f32) -> Optimiser {
        let zero = FloatNetwork::zero();
        let gradients = vec![zero.clone(); rayon::current_num_threads()];
        Optimiser { gradients, means: zero.clone(), squares: zero, steps: 0, decay }
    }

    /// Takes one step down the batch's gradient, and gives the sum of its losses before the step.
    pub fn step(&mut self, network: &mut FloatNetwork, batch: &[TrainingSample], rate: f32) -> f32 {
        let shares = batch.par_chunks(batch.len().div_ceil(self.gradients.len()));
        let losses = shares.zip(&mut self.gradients).map(|(share, gradient)| {
            share.iter().map(|sample| network.add_gradient(sample, gradient)).sum::<f32>()
        });
        let loss = losses.sum();

        self.steps += 1;
        // Both running means start from zero, and so are too small at first.
        let filled = |rate: f32| 1.0 - (1.0 - rate).powi(self.steps);
        let stride = rate * filled(SQUARE_RATE).sqrt() / filled(MEAN_RATE);
        let kept = 1.0 - rate * self.decay;
        for (row, weights) in network.0.iter_mut().enumerate() {
            let mut slopes = FloatRow::ZERO;
            for gradient in &mut self.gradients {
                slopes.add(&std::mem::replace(&mut gradient.0[row], FloatRow::ZERO));
            }
            // An input that the batch never saw is left as it is.
            if slopes.0 == FloatRow::ZERO.0 {
                continue;
            }
            let (means, squares) = (&mut self.means.0[row].0, &mut self.squares.0[row].0);
            let limit = weight_limit(row);
            for (i, weight) in weights.0.iter_mut().enumerate() {
                // The tiny term keeps the means from fading to subnormal numbers, which are slow.
                let slope = slopes.0[i] + 1e-15;
                means[i] += MEAN_RATE * (slope - means[i]);
                squares[i] += SQUARE_RATE * (slope * slope - squares[i]);
                let moved = *weight * kept - stride * means[i] / (squares[i].sqrt() + 1e-5);
                *weight = moved.clamp(-limit, limit);
            }
        }
        loss
    }
}
