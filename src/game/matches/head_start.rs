//! The handicap of extra first moves.
//!
//! No record format lets a side move twice, so each extra move shifts the game's start instead.

use chuhe_records::Notation;
use chuhe_rules::{Game, Move, Position, Side, Square};

use super::{Match, Step, StepError};
use crate::Millis;

/// The position after a legal move that Black does not answer.
fn unanswered(before: &Position, mv: Move) -> Result<Position, StepError> {
    let mut setup = before.after(mv).setup();
    (setup.turn, setup.quiet_plies) = (Side::Red, 0);
    setup.validate().map_err(|_| StepError::HeadStart)
}

impl Match {
    /// Red's extra moves in words, since they come before the game's first ply.
    pub fn write_head_start(&self, notation: Notation) -> Vec<String> {
        let write = |position: &mut Position, &mv: &Move| {
            let text = notation.write(position, mv);
            *position = unanswered(position, mv).ok()?;
            Some(text)
        };
        self.head_start.iter().scan(self.handicap.start(), write).collect()
    }

    /// How many more moves Red makes before Black's first, where the handicap gives extra ones.
    pub fn head_start_left(&self) -> usize {
        let extra = self.handicap.extra_moves();
        if extra == 0 || !self.game.plies().is_empty() {
            return 0;
        }
        (extra + 1).saturating_sub(self.head_start.len())
    }

    /// Whether a legal move keeps to the custom that a head start neither crosses the river, and
    /// so captures nothing, nor gives check.
    pub(crate) fn head_start_allows(&self, mv: Move) -> bool {
        self.head_start_left() == 0
            || !(mv.to.is_across_river(Side::Red) || self.game.position().after(mv).in_check())
    }

    /// Whether a move is legal, and both the rule set and the head start allow it.
    pub(super) fn check_move(&self, mv: Move) -> Result<(), StepError> {
        self.game.position().check_move(mv)?;
        if let Some(run) = self.game.refusal(mv) {
            return Err(StepError::Overrun(run));
        }
        if self.head_start_allows(mv) { Ok(()) } else { Err(StepError::HeadStart) }
    }

    /// Makes a move that Black does not answer.
    pub(super) fn play_extra_move(&mut self, mv: Move) -> Result<(), StepError> {
        if self.head_start_left() < 2 {
            return Err(StepError::HeadStart);
        }
        self.check_move(mv)?;
        self.game = Game::new(unanswered(self.game.start(), mv)?).under(self.game.rules());
        self.head_start.push(mv);
        Ok(())
    }

    pub(super) fn undo_extra_move(&mut self) -> Result<(), StepError> {
        self.head_start.pop().ok_or(StepError::NothingToTakeBack)?;
        self.game =
            Match::restore(self.game.rules(), self.handicap, None, &self.head_start, &[])?.game;
        Ok(())
    }

    /// The engine knows nothing of head starts, so the computer takes the usual one: central
    /// cannon, horse, chariot, on either wing.
    pub(super) fn take_computers_head_start(&mut self, now: Millis) {
        use Square::{E2, G2, H0, H2, I0};
        if !self.seats[Side::Red].is_computer() {
            return;
        }
        let usual = [Move::new(H2, E2), Move::new(H0, G2), Move::new(I0, H0)];
        for mv in usual.into_iter().take(self.head_start_left()) {
            let mv = if now % 2 == 1 { mv.mirrored() } else { mv };
            self.apply(Step::Move(mv), now).expect("the usual head start is legal");
        }
    }
}
