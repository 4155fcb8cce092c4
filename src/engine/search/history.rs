//! What the search learns as it goes: which moves tend to work, and where the evaluation errs.

use chuhe_rules::{Move, Piece, Position, Role, Side, Square};

use super::path::SearchPath;

const ARRIVALS: usize = 14 * 90;
const LIMIT: i32 = 16_000;
const FORMATION_BITS: usize = 14;

pub struct HistoryTables {
    /// Quiet moves, by side and both points.
    quiet: Vec<[[i16; 90]; 90]>,
    /// Quiet moves, by where a piece arrived a ply or two before, and where this one does.
    follow_up: Vec<[i16; ARRIVALS]>,
    /// Captures, by arrival and victim.
    capture: Vec<[i16; 7]>,
    /// How far searches ended from the evaluation, by [`formations`] and side to move.
    error: Vec<[i16; 2]>,
}

impl Default for HistoryTables {
    fn default() -> HistoryTables {
        HistoryTables {
            quiet: vec![[[0; 90]; 90]; 2],
            follow_up: vec![[0; ARRIVALS]; ARRIVALS + 1],
            capture: vec![[0; 7]; ARRIVALS],
            error: vec![[0; 2]; 2 << FORMATION_BITS],
        }
    }
}

#[inline]
fn arrival(piece: Piece, to: Square) -> usize {
    (piece.side as usize * 7 + piece.role as usize) * 90 + to.index()
}

#[inline]
fn arrival_of(position: &Position, mv: Move) -> usize {
    position.piece_at(mv.from).map_or(0, |piece| arrival(piece, mv.to))
}

/// Moves the value towards a limit that it never passes, so that old lessons fade.
#[inline]
fn nudge(value: &mut i16, bonus: i32) {
    *value += (bonus - i32::from(*value) * bonus.abs() / LIMIT) as i16;
}

/// Each side's row in the table of errors: a hash of where its general, chariots, horses and
/// cannons stand.
#[inline]
fn formations(position: &Position) -> [usize; 2] {
    let slow =
        position.role(Role::Advisor) | position.role(Role::Elephant) | position.role(Role::Soldier);
    Side::ALL.map(|side| {
        let points = (position.side(side) & !slow).0;
        let hash = (points as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
            ^ ((points >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        (side as usize) << FORMATION_BITS | (hash >> (64 - FORMATION_BITS)) as usize
    })
}

/// The two moves that led to a position, as rows of the follow-up table.
#[derive(Clone, Copy)]
pub struct PreviousMoves([usize; 2]);

impl PreviousMoves {
    #[inline]
    pub fn of(path: &SearchPath) -> PreviousMoves {
        let row = |plies| path.earlier_move(plies).map_or(ARRIVALS, |(by, mv)| arrival(by, mv.to));
        PreviousMoves([row(0), row(1)])
    }
}

impl HistoryTables {
    #[inline]
    pub fn of_quiet(&self, position: &Position, previous: PreviousMoves, mv: Move) -> i32 {
        let arrival = arrival_of(position, mv);
        i32::from(self.quiet[position.turn() as usize][mv.from.index()][mv.to.index()])
            + i32::from(self.follow_up[previous.0[0]][arrival])
            + i32::from(self.follow_up[previous.0[1]][arrival])
    }

    #[inline]
    pub fn of_capture(&self, position: &Position, mv: Move, victim: Role) -> i32 {
        self.capture[arrival_of(position, mv)][victim as usize].into()
    }

    /// Credits a move of this position, or with a negative bonus blames it.
    pub fn reward(&mut self, position: &Position, previous: PreviousMoves, mv: Move, bonus: i32) {
        let arrival = arrival_of(position, mv);
        if let Some(victim) = position.piece_at(mv.to) {
            return nudge(&mut self.capture[arrival][victim.role as usize], bonus);
        }
        nudge(&mut self.quiet[position.turn() as usize][mv.from.index()][mv.to.index()], bonus);
        for row in previous.0 {
            nudge(&mut self.follow_up[row][arrival], bonus);
        }
    }

    /// What to add to the evaluation of this position.
    #[inline]
    pub fn correction(&self, position: &Position) -> i32 {
        let error = |row: usize| i32::from(self.error[row][position.turn() as usize]);
        formations(position).map(error).iter().sum::<i32>() / 128
    }

    /// Notes that a search of that depth ended so far above the corrected evaluation.
    pub fn correct(&mut self, position: &Position, error: i32, depth: i32) {
        let bonus = (error * depth * 2).clamp(-LIMIT / 4, LIMIT / 4);
        for row in formations(position) {
            nudge(&mut self.error[row][position.turn() as usize], bonus);
        }
    }
}
