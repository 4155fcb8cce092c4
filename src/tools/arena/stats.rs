//! The statistics of a match. The two games of an opening are not independent, so pairs are the unit.

use std::fmt;

/// The log-likelihood ratio that settles a test with 5% errors of both kinds: ln 19.
const SPRT_BOUND: f64 = 2.944;

/// The first player's results so far.
pub struct MatchStats {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// How many pairs brought 0 to 4 half-points.
    pairs: [u32; 5],
    sprt_elo: Option<f64>,
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

impl MatchStats {
    pub fn new(sprt_elo: Option<f64>) -> MatchStats {
        MatchStats { games: [0; 3], pairs: [0; 5], sprt_elo }
    }

    pub fn add_pair(&mut self, half_points: [usize; 2]) {
        half_points.iter().for_each(|&game| self.games[game] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    fn pair_count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().into()
    }

    fn mean(&self, of: impl Fn(f64) -> f64) -> f64 {
        let terms =
            self.pairs.iter().zip(0..).map(|(&pairs, n)| f64::from(pairs) * of(f64::from(n) / 4.0));
        terms.sum::<f64>() / self.pair_count()
    }

    fn score(&self) -> f64 {
        self.mean(|score| score)
    }

    /// The first player's lead. It is infinite if either has won every game.
    pub fn elo(&self) -> f64 {
        elo(self.score())
    }

    /// The variance of [`MatchStats::score`].
    fn variance(&self) -> f64 {
        let mean = self.score();
        self.mean(|score| (score - mean).powi(2)) / self.pair_count()
    }

    /// Whether the gain is real, once the test can tell. It uses the normal approximation, which
    /// needs some pairs to hold.
    pub fn sprt_verdict(&self) -> Option<bool> {
        let hoped = 1.0 / (1.0 + 10_f64.powf(-self.sprt_elo? / 400.0));
        let ratio = (hoped - 0.5) * (2.0 * self.score() - 0.5 - hoped) / (2.0 * self.variance());
        (self.pair_count() >= 20.0 && ratio.abs() >= SPRT_BOUND).then_some(ratio > 0.0)
    }
}

impl fmt::Display for MatchStats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], score) = (self.games, self.score());
        let margin = 1.96 * self.variance().sqrt();
        let [middle, low, high] = [score, score - margin, score + margin].map(elo);
        write!(f, "+{wins} ={draws} -{losses}, {:.1}%, ", 100.0 * score)?;
        write!(f, "Elo {middle:+.0} (95%: {low:+.0} to {high:+.0})")?;
        match (self.sprt_elo, self.sprt_verdict()) {
            (None, _) => Ok(()),
            (_, None) => f.write_str(", SPRT undecided"),
            (_, Some(true)) => f.write_str(", SPRT passed"),
            (_, Some(false)) => f.write_str(", SPRT failed"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(pairs: &[[usize; 2]], times: usize, sprt_elo: Option<f64>) -> MatchStats {
        let mut stats = MatchStats::new(sprt_elo);
        pairs.repeat(times).into_iter().for_each(|pair| stats.add_pair(pair));
        stats
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        // Pairs score 1 or ½: a deviation of ¼, so over 100 pairs a margin of 4.9%.
        let text = after(&[[2, 2], [2, 0]], 50, None).to_string();
        assert_eq!(text, "+150 =0 -50, 75.0%, Elo +191 (95%: +148 to +240)");
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let (level, ahead) = ([[2, 1], [0, 1]], [[2, 1], [1, 1]]);
        assert_eq!(after(&level, 15, Some(20.0)).sprt_verdict(), None);
        assert_eq!(after(&level, 500, Some(20.0)).sprt_verdict(), Some(false));
        assert_eq!(after(&ahead, 50, Some(20.0)).sprt_verdict(), Some(true));
    }
}
