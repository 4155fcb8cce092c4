//! The board on which threats are tried out, and the budget that all of one label's searches share.

use std::cell::Cell;

use arrayvec::ArrayVec;

use crate::{Bitboard, Move, MoveList, Position, Role, Side};

/// A threat played out.
pub type ThreatLine = ArrayVec<Move, 16>;

/// How many more moves may be tried. It counts moves and not time, so every device rules alike.
pub struct TrialBudget(Cell<u32>);

impl TrialBudget {
    pub fn new(moves: u32) -> TrialBudget {
        TrialBudget(Cell::new(moves))
    }

    /// Once it is, no answer of any search means anything.
    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}

/// A position in which one side has been given the move, whether or not it had it.
#[derive(Clone)]
pub struct Trial<'a> {
    pub position: Position,
    /// The pieces whose check stood at the start. To ask what a side in check already threatened,
    /// it is let off answering them.
    overlooked: Bitboard,
    /// Captures that are left out: see [`Trial::set_offers_aside`].
    pub offers: ArrayVec<Move, 8>,
    pub budget: &'a TrialBudget,
}

impl<'a> Trial<'a> {
    pub fn new(position: &Position, to_move: Side, budget: &'a TrialBudget) -> Trial<'a> {
        let mut position = position.clone();
        if position.turn() != to_move {
            position.pass();
        }
        Trial { overlooked: position.checkers(to_move), position, offers: ArrayVec::new(), budget }
    }

    /// The same board with the other side to move.
    pub fn passed(&self) -> Trial<'a> {
        let mut passed = Trial { offers: ArrayVec::new(), ..self.clone() };
        passed.position.pass();
        passed
    }

    pub fn in_check(&self) -> bool {
        !(self.position.checkers(self.position.turn()) & !self.overlooked).is_empty()
    }

    /// The legal moves to one of `targets` that are `wanted`. There are none once the budget is spent.
    pub fn moves(&self, targets: Bitboard, wanted: &dyn Fn(Move) -> bool) -> MoveList {
        let (position, mut moves) = (&self.position, MoveList::new());
        if self.budget.is_spent() {
            return moves;
        }
        let side = position.turn();
        position.for_each_candidate(targets & !position.role(Role::General), |mv| moves.push(mv));
        moves.retain(|&mut mv| {
            let overlooked =
                if mv.from == position.general(side) { Bitboard::EMPTY } else { self.overlooked };
            wanted(mv)
                && !self.offers.contains(&mv)
                && (position.checkers_after(side, mv) & !overlooked).is_empty()
        });
        moves
    }

    /// What `look` finds after that move.
    pub fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        self.budget.0.set(self.budget.0.get().saturating_sub(1));
        let overlooked = self.overlooked;
        self.overlooked &= !(Bitboard::of(mv.from) | Bitboard::of(mv.to));
        let undo = self.position.play_unchecked(mv);
        let seen = look(self);
        self.position.undo(mv, undo);
        self.overlooked = overlooked;
        seen
    }
}

/// The line with that move put first.
pub fn preceded(mv: Move, mut line: ThreatLine) -> ThreatLine {
    line.insert(0, mv);
    line
}
