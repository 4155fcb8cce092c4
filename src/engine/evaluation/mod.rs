//! How good a quiet position is. The search knows only [`evaluate`]; the rest is for the tuner.
//!
//! Each feature has a weight for the opening and one for the ending, blended by [`phase`]. The sum
//! is then scaled by how well the leader's material wins against the other side's.

mod activity;
mod army;
mod palace;
mod terms;
#[rustfmt::skip]
mod weights;

use chuhe_rules::{BySide, Position, Role, Side};

use crate::textbook;
use army::Army;
pub use terms::{TERMS, WEIGHT_COUNT};

/// The [`phase`] with every piece on the board.
pub const OPENING: i32 = 32;
/// The scale that leaves a score as it is.
pub const FULL_SCALE: i32 = 64;
/// How many kinds of [`Features::ending`] there are.
pub const ENDING_COUNT: usize = 3 * 5 * 3 * 4 * 4;

/// Both weights of a feature in one number, so that one addition sums both.
static PACKED: [i32; WEIGHT_COUNT] = {
    let mut packed = [0; WEIGHT_COUNT];
    let mut i = 0;
    while i < WEIGHT_COUNT {
        packed[i] = weights::WEIGHTS[i].0 as i32 + ((weights::WEIGHTS[i].1 as i32) << 16);
        i += 1;
    }
    packed
};

/// Collects the features of one side.
trait FeatureSink: Default {
    fn add_times(&mut self, weight: usize, times: usize);

    #[inline(always)]
    fn add(&mut self, weight: usize) {
        self.add_times(weight, 1);
    }
}

impl FeatureSink for i32 {
    #[inline(always)]
    fn add_times(&mut self, weight: usize, times: usize) {
        *self += PACKED[weight] * times as i32;
    }
}

impl FeatureSink for Vec<u16> {
    fn add_times(&mut self, weight: usize, times: usize) {
        self.extend(std::iter::repeat_n(weight as u16, times));
    }
}

/// Both armies, and the features of each.
#[inline(always)]
fn survey<T: FeatureSink>(position: &Position) -> (BySide<Army>, BySide<T>) {
    let (mut red_sink, mut black_sink) = (T::default(), T::default());
    let red = muster(&mut red_sink, position, Side::Red);
    let black = muster(&mut black_sink, position, Side::Black);
    relate(&mut red_sink, position, &red, &black);
    relate(&mut black_sink, position, &black, &red);
    (BySide([red, black]), BySide([red_sink, black_sink]))
}

#[inline(always)]
fn muster(sink: &mut impl FeatureSink, position: &Position, side: Side) -> Army {
    Army::of(position, side, |role, square| activity::placement(sink, side, role, square))
}

#[inline(always)]
fn relate(sink: &mut impl FeatureSink, position: &Position, own: &Army, enemy: &Army) {
    activity::material(sink, position, own, enemy);
    activity::mobility(sink, position, own, enemy);
    activity::contacts(sink, position, own, enemy);
    palace::siege(sink, position, own, enemy);
    palace::lines(sink, position, own, enemy);
}

/// From [`OPENING`] down to 0, as chariots, horses and cannons leave the board.
fn phase(armies: &BySide<Army>) -> i32 {
    2 * (armies[Side::Red].strength() + armies[Side::Black].strength()) as i32
}

/// The kind of ending if `leader` is ahead; `None` if it has nothing to win with.
fn ending(leader: &Army, other: &Army) -> Option<usize> {
    let soldiers = leader.count(Role::Soldier).min(2);
    let minors = match (leader.count(Role::Horse), leader.count(Role::Cannon)) {
        (0, 0) => 0,
        (1, 0) => 1,
        (horses, cannons) => (horses + cannons + 1).min(4),
    };
    let attack = (leader.count(Role::Chariot) * 5 + minors) * 3 + soldiers;
    let lead = leader.strength().saturating_sub(other.strength()).min(3);
    (attack > 0).then(|| (attack * 4 + lead) * 4 + other.guards().saturating_sub(1))
}

/// How much of the leader's score counts, if theory has settled this material.
#[inline(always)]
fn textbook_scale(position: &Position, leader: &Army) -> Option<i32> {
    let wins = (leader.strength() <= 2).then(|| textbook::wins(position, leader.side))??;
    Some(if wins { FULL_SCALE } else { FULL_SCALE / textbook::DRAWN_DIVISOR })
}

/// The score for the side to move, where a chariot is about 1,000.
pub fn evaluate(position: &Position) -> i32 {
    let (armies, sums) = survey::<i32>(position);
    let packed = sums[position.turn()] - sums[!position.turn()];
    let (early, late) = (i32::from(packed as i16), (packed + 0x8000) >> 16);
    let phase = phase(&armies);
    let score = (early * phase + late * (OPENING - phase)) / OPENING;
    let leader = if score > 0 { position.turn() } else { !position.turn() };
    let (leader, other) = (&armies[leader], &armies[!leader]);
    let fitted = || ending(leader, other).map_or(0, |kind| weights::SCALES[kind].into());
    score * textbook_scale(position, leader).unwrap_or_else(fitted) / FULL_SCALE
}

/// What [`evaluate`] sees in a position.
#[derive(Clone, Debug)]
pub struct Features {
    /// The weights that count for each side, each as often as it counts.
    pub weights: BySide<Vec<u16>>,
    /// From [`OPENING`] down to 0.
    pub phase: i32,
    /// The scale that applies if that side is ahead; `None` if it cannot win.
    pub ending: BySide<Option<usize>>,
}

impl Features {
    /// The features of that position; `None` in a textbook ending, whose scale is not fitted.
    pub fn of(position: &Position) -> Option<Features> {
        let (armies, weights) = survey(position);
        let is_open = |side| textbook_scale(position, &armies[side]).is_none();
        Side::ALL.into_iter().all(is_open).then(|| Features {
            weights,
            phase: phase(&armies),
            ending: BySide::from_fn(|side| ending(&armies[side], &armies[!side])),
        })
    }
}
