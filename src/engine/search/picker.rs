//! The order of moves: the table's, winning captures, the killer, quiet moves, losing captures.
//!
//! Each kind is generated only when its turn comes, since most nodes end after a move or two.

use chuhe_rules::{Bitboard, Move, Square};

use super::history::Context;
use super::{Idea, Search};
use crate::tactics::{exchange_gains, worth};

/// A move waiting for its turn. All the nodes of a line keep theirs on one stack.
///
/// It is one number, with the priority on top, so that finding the best takes no branches.
#[derive(Clone, Copy)]
pub struct Waiting(i32);

impl Waiting {
    #[inline]
    fn new(mv: Move, priority: i32) -> Waiting {
        Waiting(priority << 14 | (mv.from as i32) << 7 | mv.to as i32)
    }

    #[inline]
    fn mv(self) -> Move {
        let point = |bits: i32| Square::ALL[bits as usize & 127];
        Move::new(point(self.0 >> 7), point(self.0))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Table,
    ListCaptures,
    Captures,
    Killer,
    ListQuiets,
    Quiets,
    LosingCaptures,
}

pub struct Picker {
    stage: Stage,
    table_move: Option<Move>,
    killer: Option<Move>,
    /// Whether to leave out the quiet moves not yet given.
    pub skips_quiets: bool,
    /// Where this node's moves begin on the stack. Losing captures are put back from here on.
    start: usize,
    losing_end: usize,
    next: usize,
}

impl Picker {
    pub fn new(search: &Search, table_move: Option<Move>, killer: Option<Move>) -> Picker {
        let start = search.waiting.len();
        Picker {
            stage: Stage::Table,
            table_move,
            killer: killer.filter(|_| killer != table_move),
            skips_quiets: false,
            start,
            losing_end: start,
            next: start,
        }
    }

    /// Whether the last move given was a capture that loses material, as all the rest are.
    pub fn is_at_losing_captures(&self) -> bool {
        self.stage == Stage::LosingCaptures
    }

    /// Takes this node's moves off the stack.
    pub fn finish(&self, search: &mut Search) {
        search.waiting.truncate(self.start);
    }

    /// The next candidate, which may yet be illegal.
    pub fn next(&mut self, search: &mut Search) -> Option<Move> {
        loop {
            let position = search.path.position();
            match self.stage {
                Stage::Table => {
                    self.stage = Stage::ListCaptures;
                    if self.table_move.is_some_and(|mv| position.is_candidate(mv)) {
                        return self.table_move;
                    }
                }
                Stage::ListCaptures => self.list_captures(search),
                Stage::Captures => match self.take_best(&mut search.waiting) {
                    Some(best)
                        if !search.uses(Idea::Exchanges)
                            || exchange_gains(position, best.mv(), -30) =>
                    {
                        return Some(best.mv());
                    }
                    Some(losing) => {
                        search.waiting[self.losing_end] = losing;
                        self.losing_end += 1;
                    }
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer => {
                    self.stage = Stage::ListQuiets;
                    let fits =
                        |mv: Move| position.piece_at(mv.to).is_none() && position.is_candidate(mv);
                    if !self.skips_quiets && self.killer.is_some_and(fits) {
                        return self.killer;
                    }
                }
                Stage::ListQuiets if !self.skips_quiets => self.list_quiets(search),
                Stage::Quiets if !self.skips_quiets && self.next < search.waiting.len() => {
                    return self.take_best(&mut search.waiting).map(|best| best.mv());
                }
                Stage::ListQuiets | Stage::Quiets => {
                    (self.stage, self.next) = (Stage::LosingCaptures, self.start);
                }
                Stage::LosingCaptures => {
                    self.next += 1;
                    return search.waiting[..self.losing_end].get(self.next - 1).map(|it| it.mv());
                }
            }
        }
    }

    fn list_captures(&mut self, search: &mut Search) {
        let (position, history) = (search.path.position(), &search.memory.history);
        position.for_each_candidate(position.side(!position.turn()), |mv| {
            if let Some(victim) = position.piece_at(mv.to)
                && Some(mv) != self.table_move
            {
                let priority =
                    16 * worth(victim.role) + history.of_capture(position, mv, victim.role) / 2;
                search.waiting.push(Waiting::new(mv, priority));
            }
        });
        self.stage = Stage::Captures;
    }

    fn list_quiets(&mut self, search: &mut Search) {
        let (position, history) = (search.path.position(), &search.memory.history);
        let context = Context::of(&search.path);
        position.for_each_candidate(Bitboard::FULL ^ position.occupied(), |mv| {
            if Some(mv) != self.table_move && Some(mv) != self.killer {
                let priority = history.of_quiet(position, context, mv);
                search.waiting.push(Waiting::new(mv, priority));
            }
        });
        self.stage = Stage::Quiets;
    }

    #[inline]
    fn take_best(&mut self, waiting: &mut [Waiting]) -> Option<Waiting> {
        let (first, rest) = waiting[self.next..].split_first_mut()?;
        let mut best = first.0;
        for other in rest {
            (best, other.0) = (best.max(other.0), best.min(other.0));
        }
        self.next += 1;
        Some(Waiting(best))
    }
}
