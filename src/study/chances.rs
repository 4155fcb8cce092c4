//! Winning chances, how grave it is to lose some, and the search that they are judged by.

use chuhe_game::material::points;
use chuhe_records::Mark;
use chuhe_rules::Variant;
use chuhe_uci::{JIEQI_CHANCES_SCALE, Limits, Score};

/// The lead at which master games score 73%. `chuhe-tools chances` fits it.
pub const CHANCES_SCALE: f64 = 118.0;
/// Two moves whose winning chances are this close are equally good.
pub(crate) const EQUAL_CHANCES: f64 = 5.0;
/// The limits of a search. The wait is in milliseconds.
const NODES: u64 = 80_000;
const LONGEST_WAIT: u32 = 2000;

/// The limits of each of a review's searches.
pub fn review_limits() -> Limits {
    Limits::nodes_within(NODES, LONGEST_WAIT)
}

/// What a side scores with that lead, from 0 to 1, on a curve of that scale. A draw counts as half.
pub fn expected(points: i32, scale: f64) -> f64 {
    1.0 / (1.0 + (-f64::from(points) / scale).exp())
}

/// The same as a percentage, on the fitted curve.
pub fn chances(points: i32) -> f64 {
    100.0 * expected(points, CHANCES_SCALE)
}

/// A score as the lead that has those [`chances`]. One of jieqi counts for less than it says.
pub fn lead(score: Score, variant: Variant) -> i32 {
    match (score, variant) {
        (Score::Cp(points), Variant::Jieqi) => {
            (f64::from(points) * CHANCES_SCALE / JIEQI_CHANCES_SCALE).round() as i32
        }
        _ => points(score),
    }
}

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// `?!`
    Inaccuracy,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
}

impl Severity {
    /// The mildest first.
    pub const ALL: [Severity; 3] = [Severity::Inaccuracy, Severity::Mistake, Severity::Blunder];

    /// What it is to lose so many points of the percentage.
    pub fn of(loss: f64) -> Option<Severity> {
        let least = |severity: Severity| [10.0, 20.0, 30.0][severity as usize];
        Severity::ALL.into_iter().rfind(|&severity| loss >= least(severity))
    }

    /// Its mark in a list of moves.
    pub fn mark(self) -> Mark {
        [Mark::Dubious, Mark::Mistake, Mark::Blunder][self as usize]
    }
}
