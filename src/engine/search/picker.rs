//! The order of moves: the table's, winning captures, the killer, quiet moves, losing captures.
//!
//! Each kind is generated only when its turn comes, since most nodes end after a move or two.

use chuhe_rules::{Bitboard, Move, Position, Square};

use super::history::PreviousMoves;
use super::{AlphaBeta, SearchIdea};
use crate::tactics::{exchange_gains, value_at};

/// A move waiting for its turn. All the nodes of a line keep theirs on one stack.
///
/// It is one number, with the priority on top, so that finding the best takes no branches.
#[derive(Clone, Copy)]
pub struct ScoredMove(i32);

impl ScoredMove {
    #[inline]
    fn new(mv: Move, priority: i32) -> ScoredMove {
        ScoredMove(priority << 14 | (mv.from as i32) << 7 | mv.to as i32)
    }

    #[inline]
    fn mv(self) -> Move {
        let point = |bits: i32| Square::ALL[bits as usize & 127];
        Move::new(point(self.0 >> 7), point(self.0))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PickPhase {
    TableMove,
    ListCaptures,
    Captures,
    Killer,
    ListQuiets,
    Quiets,
    LosingCaptures,
}

/// Which of the quiet moves not yet given are still wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum QuietMoves {
    All,
    Checks,
    None,
}

pub struct MovePicker {
    phase: PickPhase,
    table_move: Option<Move>,
    killer: Option<Move>,
    pub quiets: QuietMoves,
    /// Where this node's moves begin on the stack. Losing captures are put back from here on.
    start: usize,
    losing_end: usize,
    next: usize,
}

impl MovePicker {
    pub fn new(search: &AlphaBeta, table_move: Option<Move>, killer: Option<Move>) -> MovePicker {
        let start = search.move_stack.len();
        MovePicker {
            phase: PickPhase::TableMove,
            table_move,
            killer: killer.filter(|_| killer != table_move),
            quiets: QuietMoves::All,
            start,
            losing_end: start,
            next: start,
        }
    }

    /// Whether the last move given was a capture that loses material, as all the rest are.
    pub fn is_at_losing_captures(&self) -> bool {
        self.phase == PickPhase::LosingCaptures
    }

    /// Takes this node's moves off the stack.
    pub fn finish(&self, search: &mut AlphaBeta) {
        search.move_stack.truncate(self.start);
    }

    /// The next candidate, which may yet be illegal.
    pub fn next(&mut self, search: &mut AlphaBeta) -> Option<Move> {
        loop {
            let position = search.path.position();
            match self.phase {
                PickPhase::TableMove => {
                    self.phase = PickPhase::ListCaptures;
                    if self.table_move.is_some_and(|mv| position.is_candidate(mv)) {
                        return self.table_move;
                    }
                }
                PickPhase::ListCaptures => self.list_captures(search),
                PickPhase::Captures => match self.take_best(&mut search.move_stack) {
                    Some(best)
                        if !search.uses(SearchIdea::Exchanges)
                            || exchange_gains(position, best.mv(), -30) =>
                    {
                        return Some(best.mv());
                    }
                    Some(losing) => {
                        search.move_stack[self.losing_end] = losing;
                        self.losing_end += 1;
                    }
                    None => self.phase = PickPhase::Killer,
                },
                PickPhase::Killer => {
                    self.phase = PickPhase::ListQuiets;
                    let fits =
                        |mv: Move| position.piece_at(mv.to).is_none() && position.is_candidate(mv);
                    if self.quiets != QuietMoves::None && self.killer.is_some_and(fits) {
                        return self.killer;
                    }
                }
                PickPhase::ListQuiets => self.list_quiets(search),
                PickPhase::Quiets => match self.next_quiet(position, &mut search.move_stack) {
                    Some(mv) => return Some(mv),
                    None => (self.phase, self.next) = (PickPhase::LosingCaptures, self.start),
                },
                PickPhase::LosingCaptures => {
                    self.next += 1;
                    return search.move_stack[..self.losing_end]
                        .get(self.next - 1)
                        .map(|it| it.mv());
                }
            }
        }
    }

    fn list_captures(&mut self, search: &mut AlphaBeta) {
        let (position, history) = (search.path.position(), &search.memory.history);
        position.for_each_candidate(position.side(!position.turn()), |mv| {
            if let Some(victim) = position.piece_at(mv.to)
                && Some(mv) != self.table_move
            {
                let priority = 16 * value_at(position, mv.to)
                    + history.of_capture(position, mv, victim.role) / 2;
                search.move_stack.push(ScoredMove::new(mv, priority));
            }
        });
        self.phase = PickPhase::Captures;
    }

    fn list_quiets(&mut self, search: &mut AlphaBeta) {
        let (position, history) = (search.path.position(), &search.memory.history);
        self.phase = PickPhase::Quiets;
        if self.quiets == QuietMoves::None {
            return;
        }
        let previous = PreviousMoves::of(&search.path);
        position.for_each_candidate(Bitboard::FULL ^ position.occupied(), |mv| {
            if Some(mv) != self.table_move && Some(mv) != self.killer {
                let priority = history.of_quiet(position, previous, mv);
                search.move_stack.push(ScoredMove::new(mv, priority));
            }
        });
    }

    #[inline]
    fn next_quiet(&mut self, position: &Position, move_stack: &mut [ScoredMove]) -> Option<Move> {
        match self.quiets {
            QuietMoves::All => self.take_best(move_stack).map(ScoredMove::mv),
            QuietMoves::Checks => {
                let left = move_stack[self.next..].iter().inspect(|_| self.next += 1);
                left.map(|it| it.mv()).find(|&mv| position.gives_check(mv))
            }
            QuietMoves::None => None,
        }
    }

    #[inline]
    fn take_best(&mut self, move_stack: &mut [ScoredMove]) -> Option<ScoredMove> {
        let (first, rest) = move_stack[self.next..].split_first_mut()?;
        let mut best = first.0;
        for other in rest {
            (best, other.0) = (best.max(other.0), best.min(other.0));
        }
        self.next += 1;
        Some(ScoredMove(best))
    }
}
