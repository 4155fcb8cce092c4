//! The one way in which a match goes on.

use chuhe_rules::{GameResult, Illegal, Move, Run, Side};

use super::Match;
use crate::Millis;
use crate::clock::Clock;
use crate::outcome::{Cause, Outcome};

/// Something that changes a match. Whether the other player has agreed to it is the caller's affair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The side to move makes this move. In jieqi it says what was turned over.
    Move(Move),
    /// That side's last move is taken back, with all that followed it.
    TakeBack(Side),
    /// An ending that no move brought about is taken back.
    Reopen,
    /// That side gives up.
    Resign(Side),
    /// Both sides settle for a draw.
    AgreeDraw,
    /// That side claims a draw by the move limit.
    ClaimDraw(Side),
    /// The side to move loses on time.
    Flag,
    /// The clock stops.
    Pause,
    /// It runs again.
    Resume,
}

/// Why a step was refused. The match is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// The move would take that run of checks or chases past its limit.
    #[error("the move would pass a limit on checks or chases")]
    Overrun(Run),
    /// The move crosses the river or checks during a head start, or is one extra move too many.
    #[error("the head start does not allow the move")]
    HeadStart,
    /// The mover's time ran out first.
    #[error("the flag has fallen")]
    OutOfTime,
    /// There is no such move or ending to take back.
    #[error("there is nothing to take back")]
    NothingToTakeBack,
    /// The move limit has not been reached.
    #[error("it is too early to claim a draw")]
    EarlyClaim,
    /// The game has no clock.
    #[error("there is no clock")]
    NoClock,
}

impl Match {
    /// Takes a step at that moment, or says why not.
    pub fn apply(&mut self, step: Step, now: Millis) -> Result<(), StepError> {
        match step {
            Step::TakeBack(side) => self.take_back(side, now)?,
            Step::Reopen if !self.has_declared_ending() => {
                return Err(StepError::NothingToTakeBack);
            }
            Step::Reopen => {
                self.outcome = None;
                self.clock.iter_mut().for_each(|clock| clock.restart_move(now));
            }
            _ if self.outcome.is_some() => return Err(StepError::GameOver),
            Step::Move(mv) => self.play(mv, now)?,
            Step::Resign(side) => self.end(GameResult::Win(!side), Cause::Resignation, now),
            Step::AgreeDraw => self.end(GameResult::Draw, Cause::Agreement, now),
            Step::ClaimDraw(side) if self.game.may_claim_draw(side) => {
                self.end(GameResult::Draw, Cause::MoveLimit, now);
            }
            Step::ClaimDraw(_) => return Err(StepError::EarlyClaim),
            Step::Flag if self.clock.is_none() => return Err(StepError::NoClock),
            Step::Flag => self.end(GameResult::Win(!self.turn()), Cause::Timeout, now),
            // Neither counts as playing in the game.
            Step::Pause => return self.clock_mut().map(|clock| clock.pause(now)),
            Step::Resume => return self.clock_mut().map(|clock| clock.resume(now)),
        }
        self.sort_secrets();
        self.updated = now;
        Ok(())
    }

    /// The step that Undo means to whoever plays here, if there is anything of theirs to take back.
    pub fn undo_step(&self) -> Option<Step> {
        if self.outcome.is_some() && !self.is_refereed_here() {
            return None;
        } else if self.has_declared_ending() {
            return Some(Step::Reopen);
        }
        let movers = self.game.plies().iter().rev().map(|ply| ply.piece.side);
        let mut movers = movers.chain(self.head_start.last().map(|_| Side::Red));
        movers.find(|&side| self.seats[side].is_here()).map(Step::TakeBack)
    }

    fn clock_mut(&mut self) -> Result<&mut Clock, StepError> {
        self.clock.as_mut().ok_or(StepError::NoClock)
    }

    pub(super) fn has_declared_ending(&self) -> bool {
        self.outcome.is_some() && self.game.verdict().is_none()
    }

    fn play(&mut self, mv: Move, now: Millis) -> Result<(), StepError> {
        if self.flag_has_fallen(now) {
            return Err(StepError::OutOfTime);
        } else if self.head_start_left() > 1 {
            return self.play_extra_move(mv);
        }
        let mv = self.game.position().read_reveal(mv);
        self.check_move(mv)?;
        if let Some(piece) = self.spent_in_secret(mv) {
            return Err(Illegal::NotInPool(piece).into());
        }
        let mover = self.game.play(mv)?.piece.side;
        self.clock.iter_mut().for_each(|clock| clock.press(mover, now));
        if let Some(Outcome { result, cause }) = self.game.verdict().as_ref().map(Outcome::from) {
            self.end(result, cause, now);
        }
        Ok(())
    }

    fn take_back(&mut self, side: Side, now: Millis) -> Result<(), StepError> {
        match self.game.plies().iter().rposition(|ply| ply.piece.side == side) {
            Some(kept) => {
                while self.game.plies().len() > kept
                    && let Some(ply) = self.game.undo()
                {
                    self.clock.iter_mut().for_each(|clock| clock.take_back(ply.piece.side, now));
                }
            }
            None if side == Side::Red => self.undo_extra_move()?,
            None => return Err(StepError::NothingToTakeBack),
        }
        self.outcome = None;
        Ok(())
    }

    fn end(&mut self, result: GameResult, cause: Cause, now: Millis) {
        self.outcome = Some(Outcome { result, cause });
        self.clock.iter_mut().for_each(|clock| clock.pause(now));
    }
}
