//! Jieqi between two devices, where a move is made before anybody knows what it turns over.

use chuhe_rules::{Move, Reveal};

use super::{Match, Step, StepError};
use crate::Millis;

/// Why nobody can move, though the match goes on. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchHold {
    /// The other device has yet to come.
    Start,
    /// This move has been made, and the turn has passed. It joins the game once it is turned over.
    Landed(Move),
}

impl Match {
    /// The move that waits to be turned over.
    pub fn landed(&self) -> Option<Move> {
        match self.hold {
            Some(MatchHold::Landed(mv)) => Some(mv),
            Some(MatchHold::Start) | None => None,
        }
    }

    /// Makes a bare move that turns something over, and presses the clock.
    pub fn land(&mut self, mv: Move, now: Millis) -> Result<(), StepError> {
        if self.flag_has_fallen(now) {
            return Err(StepError::OutOfTime);
        }
        self.game.position().check_move(mv)?;
        let mover = self.turn();
        self.clock.iter_mut().for_each(|clock| clock.press(mover, now));
        (self.hold, self.updated) = (Some(MatchHold::Landed(mv)), now);
        Ok(())
    }

    /// Completes the move that has landed, if one has. That takes nobody's time.
    pub fn turn_over(&mut self, reveal: Reveal) -> Result<(), StepError> {
        let Some(mv) = self.landed() else { return Ok(()) };
        let (clock, hold) = (self.clock.take(), self.hold.take());
        let played = self.apply(Step::Move(Move { reveal, ..mv }), self.updated);
        (self.clock, self.hold) = (clock, hold.filter(|_| played.is_err()));
        played
    }

    /// Leaves out the move that has landed, if one has, with the time that it took.
    pub fn lift(&mut self) {
        if let (Some(MatchHold::Landed(_)), Some(clock)) = (self.hold.take(), &mut self.clock) {
            clock.take_back(self.game.position().turn(), self.updated);
            clock.since.take_if(|_| self.outcome.is_some());
        }
    }
}
