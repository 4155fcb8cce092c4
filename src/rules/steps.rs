//! Where the short-range pieces could go on an empty board.

use crate::table::tabulated;
use crate::{Bitboard, Move, Role, Side, Square};

type StepTable = [Bitboard; 90];

const STRAIGHT: &[(i8, i8)] = &[(0, 1), (0, -1), (1, 0), (-1, 0)];
const DIAGONAL: &[(i8, i8)] = &[(1, 1), (1, -1), (-1, 1), (-1, -1)];
const FIELD: &[(i8, i8)] = &[(2, 2), (2, -2), (-2, 2), (-2, -2)];
const LEAP: &[(i8, i8)] = &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

static GENERAL: StepTable = table(Role::General, Side::Red, STRAIGHT);
static ADVISOR: StepTable = table(Role::Advisor, Side::Red, DIAGONAL);
static ELEPHANT: StepTable = table(Role::Elephant, Side::Red, FIELD);
static HORSE: StepTable = table(Role::Horse, Side::Red, LEAP);
static SOLDIER: [StepTable; 2] =
    [table(Role::Soldier, Side::Red, STRAIGHT), table(Role::Soldier, Side::Black, STRAIGHT)];
static SOLDIER_ORIGINS: [StepTable; 2] = [inverse(&SOLDIER[0]), inverse(&SOLDIER[1])];

const fn allows(role: Role, side: Side, from: Square, to: Square) -> bool {
    const fn in_a_palace(square: Square) -> bool {
        square.is_in_palace(Side::Red) || square.is_in_palace(Side::Black)
    }
    match role {
        Role::General | Role::Advisor => in_a_palace(from) && in_a_palace(to),
        Role::Elephant => from.is_across_river(side) == to.is_across_river(side),
        Role::Soldier => {
            to.relative_to(side).rank() > from.relative_to(side).rank()
                || (to.rank() == from.rank() && from.is_across_river(side))
        }
        _ => true,
    }
}

const fn table(role: Role, side: Side, offsets: &[(i8, i8)]) -> StepTable {
    let mut table = [Bitboard::EMPTY; 90];
    let mut i = 0;
    while i < 90 * offsets.len() {
        let (from, (files, ranks)) = (Square::ALL[i % 90], offsets[i / 90]);
        if let Some(to) = from.offset(files, ranks)
            && allows(role, side, from, to)
        {
            table[from.index()].0 |= 1 << to.index();
        }
        i += 1;
    }
    table
}

const fn inverse(steps: &StepTable) -> StepTable {
    let mut table = [Bitboard::EMPTY; 90];
    let mut i = 0;
    while i < 90 * 90 {
        let (from, to) = (i / 90, i % 90);
        table[to].0 |= (steps[from].0 >> to & 1) << from;
        i += 1;
    }
    table
}

tabulated! {
    /// By point, times 16, plus the set of eyes that are taken.
    fn past_eyes(index < 90 * 16) -> Bitboard { unblocked(&ELEPHANT, [-10, 8, -8, 10], index) }
}

tabulated! {
    /// By point, times 16, plus the set of legs that are taken.
    fn past_legs(index < 90 * 16) -> Bitboard { unblocked(&HORSE, [-1, -9, 1, 9], index) }
}

tabulated! {
    fn any_diagonal(index < 90) -> Bitboard { anywhere(DIAGONAL, index) }
}

tabulated! {
    fn any_field(index < 90) -> Bitboard { anywhere(FIELD, index) }
}

const fn anywhere(mut offsets: &[(i8, i8)], from: usize) -> Bitboard {
    let mut steps = Bitboard::EMPTY;
    while let [(files, ranks), rest @ ..] = offsets {
        if let Some(to) = Square::ALL[from].offset(*files, *ranks) {
            steps.0 |= Bitboard::of(to).0;
        }
        offsets = rest;
    }
    steps
}

/// `blockers` says, for each bit of the set, how far that point's index is from the piece's.
const fn unblocked(steps: &StepTable, blockers: [i8; 4], index: usize) -> Bitboard {
    let (from, taken) = (Square::ALL[index / 16], index % 16);
    let (mut rest, mut open) = (steps[from.index()].0, Bitboard::EMPTY);
    while rest != 0 {
        let to = Square::ALL[rest.trailing_zeros() as usize];
        let mut bit = 0;
        while blockers[bit] != Move::new(from, to).blocking_point() as i8 - from as i8 {
            bit += 1;
        }
        if taken >> bit & 1 == 0 {
            open.0 |= Bitboard::of(to).0;
        }
        rest &= rest - 1;
    }
    open
}

/// One step along a line, inside the palace.
#[inline]
pub fn general_steps(from: Square) -> Bitboard {
    GENERAL[from.index()]
}

/// One diagonal step, inside the palace.
#[inline]
pub(crate) fn advisor_steps(from: Square) -> Bitboard {
    ADVISOR[from.index()]
}

/// One step forward, or sideways once across the river.
#[inline]
pub fn soldier_steps(side: Side, from: Square) -> Bitboard {
    SOLDIER[side as usize][from.index()]
}

/// Where a soldier of `side` would have to stand to attack `to`.
#[inline]
pub(crate) fn soldier_origins(side: Side, to: Square) -> Bitboard {
    SOLDIER_ORIGINS[side as usize][to.index()]
}

/// One diagonal step, anywhere.
#[inline]
pub(crate) fn diagonal_steps(from: Square) -> Bitboard {
    any_diagonal(from.index())
}

/// Two diagonal steps, anywhere.
#[inline]
pub(crate) fn field_steps(from: Square) -> Bitboard {
    any_field(from.index())
}

#[inline]
pub(crate) fn elephant_steps(from: Square, taken_eyes: usize) -> Bitboard {
    past_eyes(from.index() * 16 + taken_eyes)
}

#[inline]
pub(crate) fn horse_leaps(from: Square, taken_legs: usize) -> Bitboard {
    past_legs(from.index() * 16 + taken_legs)
}

#[inline]
pub(crate) fn horse_steps(from: Square) -> Bitboard {
    HORSE[from.index()]
}
