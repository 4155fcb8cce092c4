//! Where the short-range pieces could go on an empty board.

use crate::{Bitboard, Role, Side, Square};

type Table = [Bitboard; 90];

const STRAIGHT: &[(i8, i8)] = &[(0, 1), (0, -1), (1, 0), (-1, 0)];
const DIAGONAL: &[(i8, i8)] = &[(1, 1), (1, -1), (-1, 1), (-1, -1)];
const FIELD: &[(i8, i8)] = &[(2, 2), (2, -2), (-2, 2), (-2, -2)];
const LEAP: &[(i8, i8)] = &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

static GENERAL: Table = table(Role::General, Side::Red, STRAIGHT);
static ADVISOR: Table = table(Role::Advisor, Side::Red, DIAGONAL);
static ELEPHANT: Table = table(Role::Elephant, Side::Red, FIELD);
static HORSE: Table = table(Role::Horse, Side::Red, LEAP);
static SOLDIER: [Table; 2] =
    [table(Role::Soldier, Side::Red, STRAIGHT), table(Role::Soldier, Side::Black, STRAIGHT)];
static SOLDIER_ORIGINS: [Table; 2] = [inverse(&SOLDIER[0]), inverse(&SOLDIER[1])];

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

const fn table(role: Role, side: Side, offsets: &[(i8, i8)]) -> Table {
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

const fn inverse(steps: &Table) -> Table {
    let mut table = [Bitboard::EMPTY; 90];
    let mut i = 0;
    while i < 90 * 90 {
        let (from, to) = (i / 90, i % 90);
        table[to].0 |= (steps[from].0 >> to & 1) << from;
        i += 1;
    }
    table
}

/// One step along a line, inside the palace.
#[inline]
pub fn general_steps(from: Square) -> Bitboard {
    GENERAL[from.index()]
}

/// One diagonal step, inside the palace.
#[inline]
pub fn advisor_steps(from: Square) -> Bitboard {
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

#[inline]
pub(crate) fn elephant_steps(from: Square) -> Bitboard {
    ELEPHANT[from.index()]
}

#[inline]
pub(crate) fn horse_steps(from: Square) -> Bitboard {
    HORSE[from.index()]
}
