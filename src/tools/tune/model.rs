//! The evaluation in floating point, with its gradient.

use std::fmt::Write;

use chuhe_engine::evaluation::{ENDING_COUNT, FULL_SCALE, TERMS, WEIGHT_COUNT};
use chuhe_engine::piece_value;
use chuhe_rules::{Role, Side};

use super::samples::TuningSample;
use super::{POINTS_PER_LOGIT, expected_points};

/// Two numbers for each weight, then one for each ending.
pub const PARAMETERS: usize = 2 * WEIGHT_COUNT + ENDING_COUNT;
/// An ending's parameter that doubles the score. It makes one step size suit every parameter.
const SCALE_UNIT: f32 = 200.0;

/// How far each parameter is from the plain piece values, where fitting starts.
pub struct TuningModel(pub Vec<f32>);

/// The material comes first among the weights.
fn plain_value(weight: usize) -> f32 {
    Role::ALL
        .get(weight)
        .filter(|&&role| role != Role::General)
        .map_or(0.0, |&role| piece_value(role) as f32)
}

impl TuningModel {
    fn weight(&self, weight: usize) -> (f32, f32) {
        let plain = if weight < Role::ALL.len() { plain_value(weight) } else { 0.0 };
        (plain + self.0[2 * weight], plain + self.0[2 * weight + 1])
    }

    fn scale(&self, ending: usize) -> f32 {
        (1.0 + self.0[2 * WEIGHT_COUNT + ending] / SCALE_UNIT).max(0.03)
    }

    /// Red's score before scaling, and the kind of ending that scales it.
    fn unscaled(&self, sample: &TuningSample) -> (f32, Option<usize>) {
        let (mut early, mut late) = (0.0, 0.0);
        for &(weight, count) in &sample.counts {
            let pair = self.weight(weight.into());
            early += pair.0 * f32::from(count);
            late += pair.1 * f32::from(count);
        }
        let score = early * sample.phase + late * (1.0 - sample.phase);
        (score, sample.ending[if score > 0.0 { Side::Red } else { Side::Black }].map(usize::from))
    }

    /// The mean squared error of the expected points.
    pub fn error(&self, samples: &[TuningSample]) -> f64 {
        let squared = |sample: &TuningSample| {
            let (score, ending) = self.unscaled(sample);
            let expected = expected_points(score * ending.map_or(0.0, |kind| self.scale(kind)));
            f64::from(expected - sample.target).powi(2)
        };
        samples.iter().map(squared).sum::<f64>() / samples.len() as f64
    }

    /// Adds the gradient of the sample's cross-entropy.
    pub fn add_gradient(&self, sample: &TuningSample, gradient: &mut [f32]) {
        let (score, Some(ending)) = self.unscaled(sample) else { return };
        let scale = self.scale(ending);
        let slope = (expected_points(score * scale) - sample.target) / POINTS_PER_LOGIT;
        gradient[2 * WEIGHT_COUNT + ending] += slope * score / SCALE_UNIT;
        let (early, late) = (slope * scale * sample.phase, slope * scale * (1.0 - sample.phase));
        for &(weight, count) in &sample.counts {
            gradient[2 * usize::from(weight)] += early * f32::from(count);
            gradient[2 * usize::from(weight) + 1] += late * f32::from(count);
        }
    }

    /// The engine's `weights.rs`.
    pub fn source(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::from(
            "//! Written by `chuhe-tools tune`. `terms.rs` says what each table is.\n\n\
             /// Each feature's weight in the opening and in the ending.\n\
             pub(super) const WEIGHTS: [(i16, i16); super::WEIGHT_COUNT] = [\n",
        );
        let mut weights = (0..WEIGHT_COUNT).map(|weight| self.weight(weight));
        for (name, shape) in TERMS {
            writeln!(text, "    // {name} {shape:?}")?;
            let columns = shape[shape.len() - 1];
            for _ in 0..shape.iter().product::<usize>() / columns {
                let row = weights.by_ref().take(columns);
                let row = row.map(|(early, late)| {
                    format!("({},{}),", early.round() as i16, late.round() as i16)
                });
                writeln!(text, "    {}", row.collect::<Vec<_>>().join(" "))?;
            }
        }
        text += "];\n\n/// How much of a lead counts in each kind of ending, in 64ths.\n\
                 pub(super) static SCALES: [u8; super::ENDING_COUNT] = [\n";
        let scale = |ending| format!("{},", (self.scale(ending) * FULL_SCALE as f32).round() as u8);
        for row in (0..ENDING_COUNT).map(scale).collect::<Vec<_>>().chunks(16) {
            writeln!(text, "    {}", row.join(" "))?;
        }
        Ok(text + "];\n")
    }
}
