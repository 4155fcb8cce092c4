//! One piece goes from star to star, while the other side stands still, even in check.

use chuhe_rules::{Bitboard, Game, Move};

use super::{Attempt, LessonFault, MoveFault};
use crate::exercise::{Exercise, Goal};

impl Attempt {
    pub(super) fn visit(&mut self, targets: Bitboard, mv: Move) {
        let (position, visitor) = (self.game.position(), self.task.emblem());
        if mv.to == position.general(!self.side()) {
            return self.fail(0, MoveFault::Lesson(LessonFault::TakesGeneral));
        }
        let is_visitor = position.piece_at(mv.from) == Some(visitor);
        self.play(mv);
        if !is_visitor {
            return self.fail(1, MoveFault::Lesson(LessonFault::OtherPiece(visitor)));
        }
        let left = targets & !Bitboard::of(mv.to);
        self.goal = Goal::Visit(left);
        self.plan.drain(..if self.plan.first() == Some(&mv) { 1 } else { self.plan.len() });
        if left.is_empty() {
            return self.solve();
        }
        let mut position = self.game.position().clone();
        position.pass();
        self.game = Game::new(position);
    }
}
