//! The network in floating point: its score, its gradient, and its rounding to the engine's integers.

use chuhe_engine::SeededRng;
use chuhe_engine::network::{
    BIAS_ROW, FIRST_FACE_DOWN_ROW, FIRST_HEAD_ROW, FULLY_ON, HEAD_LIMIT, Network, POINTS_PER_STEP,
    POOL_ROW, ROWS, UNITS, rows_in,
};
use chuhe_rules::Variant;

use super::samples::{TrainingSample, expected_points};

/// A head's weight of 1 is this many of the engine's steps.
const HEAD_STEPS: f32 = 128.0;
const POINTS_PER_OUTPUT: f32 = HEAD_STEPS * POINTS_PER_STEP as f32;
/// With no input's weight beyond this, 32 pieces and the bias fit 16 bits.
const INPUT_LIMIT: f32 = 3.8;

/// A number for each unit. It starts a cache line, so that no vector is split between two.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct FloatRow(pub [f32; UNITS]);

impl FloatRow {
    pub const ZERO: FloatRow = FloatRow([0.0; UNITS]);

    #[inline(always)]
    pub fn add(&mut self, other: &FloatRow) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, term)| *sum += term);
    }
}

/// A number for each of the network's weights: the weights themselves, or their gradient.
#[derive(Clone)]
pub struct FloatNetwork(pub Vec<FloatRow>);

fn is_head(row: usize) -> bool {
    (FIRST_HEAD_ROW..FIRST_FACE_DOWN_ROW).contains(&row)
}

/// How many of the engine's steps make a weight of 1 in that row.
fn steps(row: usize) -> f32 {
    if is_head(row) { HEAD_STEPS } else { FULLY_ON.into() }
}

/// The largest weight in that row that the engine can hold.
pub fn weight_limit(row: usize) -> f32 {
    if is_head(row) { f32::from(HEAD_LIMIT) / HEAD_STEPS } else { INPUT_LIMIT }
}

/// What a pass over a sample leaves for the way back.
struct ForwardPass {
    /// The rows of the first `pieces` pieces.
    inputs: [[usize; 4]; 32],
    pieces: usize,
    /// The units of each view, clipped.
    views: [FloatRow; 4],
    score: f32,
}

impl FloatNetwork {
    pub fn zero() -> FloatNetwork {
        FloatNetwork(vec![FloatRow::ZERO; ROWS])
    }

    /// Weights to start from. Rows that no sample uses stay zero, which takes no room to download.
    pub fn random(samples: &[TrainingSample], rng: &mut SeededRng) -> FloatNetwork {
        let mut is_used: [bool; ROWS] = std::array::from_fn(is_head);
        samples.iter().flat_map(|it| it.inputs()).flatten().for_each(|row| is_used[row] = true);
        let mut network = FloatNetwork::zero();
        for (row, _) in network.0.iter_mut().zip(is_used).filter(|&(_, is_used)| is_used) {
            row.0.fill_with(|| (rng.below(2001) as f32 - 1000.0) * 5e-5);
        }
        network.0[BIAS_ROW].0.fill(0.2);
        network
    }

    pub fn of(network: &Network) -> FloatNetwork {
        let row = |row| FloatRow(network.row(row).map(|weight| f32::from(weight) / steps(row)));
        FloatNetwork((0..ROWS).map(row).collect())
    }

    /// The file that [`Network::from_bytes`] reads.
    pub fn to_bytes(&self, variant: Variant) -> Vec<u8> {
        let rounded = |row: usize| self.0[row].0.map(|it| (it * steps(row)).round() as i16);
        (0..rows_in(variant)).flat_map(rounded).flat_map(i16::to_le_bytes).collect()
    }

    #[inline(always)]
    fn forward(&self, sample: &TrainingSample) -> ForwardPass {
        let (mut inputs, mut pieces) = ([[0; 4]; 32], 0);
        sample.inputs().for_each(|rows| {
            inputs[pieces] = rows;
            pieces += 1;
        });
        let (mut views, mut terms) = ([FloatRow::ZERO; 4], FloatRow::ZERO);
        for (view, units) in views.iter_mut().enumerate() {
            let mut sums = self.0[BIAS_ROW];
            for rows in &inputs[..pieces] {
                sums.add(&self.0[rows[view]]);
            }
            let head = &self.0[usize::from(sample.head_row) + view / 2];
            for i in 0..UNITS {
                units.0[i] = sums.0[i].clamp(0.0, 1.0);
                terms.0[i] += units.0[i] * units.0[i] * head.0[i];
            }
        }
        // Summed in lanes, since the compiler may not reorder additions to use vectors.
        let mut lanes = [0.0; 16];
        for chunk in terms.0.as_chunks::<16>().0 {
            lanes.iter_mut().zip(chunk).for_each(|(lane, term)| *lane += term);
        }
        let hidden =
            sample.hidden_leads().map(|(role, lead)| lead * self.0[POOL_ROW].0[role as usize]);
        let score = f32::from(sample.material_lead)
            + POINTS_PER_OUTPUT * lanes.iter().sum::<f32>()
            + steps(POOL_ROW) * hidden.sum::<f32>();
        ForwardPass { inputs, pieces, views, score }
    }

    pub fn score(&self, sample: &TrainingSample) -> f32 {
        self.forward(sample).score
    }

    /// The square of the error in expected points.
    pub fn loss(&self, sample: &TrainingSample) -> f32 {
        (expected_points(self.score(sample), sample.points_per_logit) - sample.target).powi(2)
    }

    /// Gives the sample's loss, and adds its gradient to `gradient`.
    pub fn add_gradient(&self, sample: &TrainingSample, gradient: &mut FloatNetwork) -> f32 {
        let ForwardPass { inputs, pieces, views, score } = self.forward(sample);
        let expected = expected_points(score, sample.points_per_logit);
        let error = expected - sample.target;
        let slope = 2.0 * error * expected * (1.0 - expected) * POINTS_PER_OUTPUT
            / f32::from(sample.points_per_logit);
        let gradient = &mut gradient.0[..];
        for (role, lead) in sample.hidden_leads() {
            gradient[POOL_ROW].0[role as usize] +=
                slope * lead * steps(POOL_ROW) / POINTS_PER_OUTPUT;
        }
        for (view, units) in views.iter().enumerate() {
            let head_row = usize::from(sample.head_row) + view / 2;
            let (head, mut slopes) = (&self.0[head_row], FloatRow::ZERO);
            gradient[head_row].add(&FloatRow(units.0.map(|unit| slope * unit * unit)));
            for i in 0..UNITS {
                let unclipped = if units.0[i] < 1.0 { units.0[i] } else { 0.0 };
                slopes.0[i] = 2.0 * slope * unclipped * head.0[i];
            }
            gradient[BIAS_ROW].add(&slopes);
            for rows in &inputs[..pieces] {
                gradient[rows[view]].add(&slopes);
            }
        }
        error * error
    }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::Position;

    use super::*;

    const FENS: [&str; 4] = [
        "x1xxkxxxx/9/c6x1/2x6/a3r1n1p/R1P3A2/4X3X/1X2B1AX1/4P4/1C2KXX1X w R1C1P3N1B1a1c1p4n1b2",
        "r1bakabr1/9/1cn3nc1/p3p1pRp/2p6/6P2/P1P1P3P/1CN1C1N2/9/R1BAKAB2 w",
        "2bakab2/9/2n1c1n2/p1p1p3p/1r4p2/2PN3R1/P3P1c1P/2C1B1N1C/4A4/2BAK4 b",
        "2b1ka3/4a4/4b4/3N1P3/p7p/4c4/P1n6/3CB4/4A4/3AK1B2 b",
    ];

    /// A sample, and weights large enough that some units are off and some fully on.
    fn sample_and_network(position: &Position) -> (TrainingSample, FloatNetwork) {
        let sample = TrainingSample::new(position, 0.9);
        let mut network = FloatNetwork::random(&[sample], &mut SeededRng::new(1));
        network.0.iter_mut().flat_map(|row| &mut row.0).for_each(|weight| *weight *= 3.0);
        (sample, network)
    }

    #[test]
    fn the_gradient_is_how_the_loss_changes_with_each_weight() {
        const NUDGE: f32 = 2e-3;
        for fen in FENS {
            let (sample, mut network) = sample_and_network(&fen.parse().unwrap());
            let mut gradient = FloatNetwork::zero();
            network.add_gradient(&sample, &mut gradient);
            let (mut difference, mut size) = (0.0, 0.0);
            let rows = sample.inputs().flatten().step_by(5).chain(BIAS_ROW..FIRST_FACE_DOWN_ROW);
            let weights = rows.flat_map(|row| (0..UNITS).step_by(9).map(move |it| (row, it)));
            for (row, unit) in weights.chain((0..7).map(|role| (POOL_ROW, role))) {
                let weight = network.0[row].0[unit];
                let [above, below, _] = [NUDGE, -NUDGE, 0.0].map(|nudge| {
                    network.0[row].0[unit] = weight + nudge;
                    network.loss(&sample)
                });
                let measured = (above - below) / (2.0 * NUDGE);
                difference += (measured - gradient.0[row].0[unit]).abs();
                size += measured.abs();
            }
            assert!(difference < size / 100.0, "off by {difference} in {size}, in {fen}");
        }
    }

    #[test]
    fn the_engine_scores_as_the_trainer_does() {
        for position in FENS.map(|fen| fen.parse::<Position>().unwrap()) {
            let (sample, network) = sample_and_network(&position);
            let bytes = network.to_bytes(position.variant());
            let rounded = Network::from_bytes(&bytes).unwrap();
            let (read_back, score) = (FloatNetwork::of(&rounded), rounded.evaluate(&position));
            assert_eq!(read_back.to_bytes(position.variant()), bytes);
            assert!((read_back.score(&sample) - score as f32).abs() <= 1.0, "{position}");
            assert!((network.score(&sample) - score as f32).abs() < 25.0, "{position}");
        }
    }
}
