//! Sets of places for the lead piece: a bit for each point, and one for having been captured.

use chuhe_rules::{Bitboard, Role, Square};

pub type Lanes = u128;

pub const LANE_COUNT: usize = 91;
pub const CAPTURED_LANE: usize = 90;
pub const CAPTURED: Lanes = 1 << CAPTURED_LANE;
pub const EVERY_LANE: Lanes = (1 << LANE_COUNT) - 1;

const BOARD: Lanes = Bitboard::FULL.0;
const ACROSS_THE_RIVER: Lanes = BOARD >> 45 << 45;

/// The whole files whose numbers are in the set.
const fn files(set: u128) -> Lanes {
    BOARD / 0x1ff * set
}

#[inline]
pub fn lane(square: Square) -> Lanes {
    Bitboard::of(square).0
}

/// The same lanes with left and right exchanged.
#[inline]
pub fn mirrored(lanes: Lanes) -> Lanes {
    let swap = |lanes: Lanes, left: Lanes, by: u32| (lanes & left) << by | lanes >> by & left;
    let halves = swap(lanes, const { files(0b0_0000_1111) }, 5);
    let pairs = swap(halves, const { files(0b0_0110_0011) }, 2);
    swap(pairs, const { files(0b0_1010_0101) }, 1) | lanes & const { files(0b1_0000) | CAPTURED }
}

#[inline]
fn north(points: Lanes) -> Lanes {
    points << 9 & BOARD
}

#[inline]
fn south(points: Lanes) -> Lanes {
    points >> 9
}

#[inline]
fn east(points: Lanes) -> Lanes {
    (points & const { files(0x0ff) }) << 1
}

#[inline]
fn west(points: Lanes) -> Lanes {
    (points & const { files(0x1fe) }) >> 1
}

/// Every point reached from `points` by steps of `STEP` bits that stay on `open` points.
#[inline]
fn slide<const STEP: i32>(points: Lanes, open: Lanes) -> Lanes {
    let shift = |set: Lanes, steps: i32| {
        if STEP > 0 { set << (STEP * steps) } else { set >> (-STEP * steps) }
    };
    let (mut reached, mut open) = (shift(points, 1) & open, open);
    for steps in [1, 2, 4, 8] {
        reached |= shift(reached, steps) & open;
        open &= shift(open, steps);
    }
    reached
}

/// Where a Red piece may have stood before a move to one of `targets` that captured nothing.
#[inline]
pub fn origins(role: Role, targets: Lanes, occupied: Bitboard) -> Lanes {
    let (targets, empty) = (targets & BOARD, (!occupied).0);
    let sideways = east(targets) | west(targets);
    empty
        & match role {
            Role::Soldier => south(targets) | sideways & ACROSS_THE_RIVER,
            Role::Horse => {
                let (upper_legs, lower_legs) = (north(sideways) & empty, south(sideways) & empty);
                let vertical = north(targets) | south(targets);
                north(upper_legs)
                    | south(lower_legs)
                    | east(east(vertical) & empty)
                    | west(west(vertical) & empty)
            }
            _ => {
                slide::<9>(targets, empty)
                    | slide::<-9>(targets, empty)
                    | slide::<1>(targets, empty & const { files(0x1fe) })
                    | slide::<-1>(targets, empty & const { files(0x0ff) })
            }
        }
}
