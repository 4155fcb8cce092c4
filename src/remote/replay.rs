//! A move log played out on a [`Match`], and the steps by which it may go on.
//!
//! The match runs on a clock of its own, which only the times that the plies state advance. So
//! every device gets the same match from the same log, whatever its time of day.

use std::cmp::Reverse;

use chuhe_game::{CaptureView, Match, Step, StepError, Terms};
use chuhe_rules::{Game, Reveal, Side, Variant};

use crate::refusal::ActionError;
use crate::statement::{LogEnding, MoveLog, TimedMove};
use crate::terms::GameTerms;

// Of two steps from one log the heavier stands. All that one seat can do alone weighs less than
// two moves, so nothing undoes a move that was answered.
const MOVE: u32 = 8;
/// Added for a move that ends the game, which then outweighs a late acceptance of any offer.
const RULING: u32 = 5;
/// Outweighs a move that crosses it, but not a move that follows a refusal.
const AGREEMENT: u32 = 9;
/// Outweighs a refusal and a move, so that it cannot be withdrawn.
const TAKEBACK: u32 = 11;
/// In jieqi it yields to a move that crosses it. Its granter could otherwise veto that move's draw.
const JIEQI_TAKEBACK: u32 = 7;
/// Answers a move of jieqi as a reply would, so that the mover cannot replace it on seeing the piece.
const TURNING: u32 = MOVE;
const REFUSAL: u32 = 2;
/// A flag or a claim yields to a move, such as one from the same seat's other device.
const DECLARATION: u32 = 1;

/// Something that one seat adds to the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogStep {
    Move(TimedMove),
    /// Completes the opponent's move, which has landed, with what both seats' links have drawn.
    TurnOver(Reveal),
    /// Grants the opponent's wish to take back their last move.
    GrantTakeback,
    AgreeDraw,
    RefuseOffer,
    ClaimLimit,
    AdmitFlag,
}

impl MoveLog {
    /// Its place in the order of logs. Between equal weights, the lower first differing move wins.
    pub fn rank(&self) -> (u32, Reverse<&[TimedMove]>, Option<LogEnding>) {
        (self.weight, Reverse(&self.plies), self.end)
    }

    /// Whether this is `earlier` after an offer has been refused, and no more.
    pub fn is_refusal_of(&self, earlier: &MoveLog) -> bool {
        self.gain_on(earlier) == Some(REFUSAL)
    }

    /// Whether an offer that was made at `earlier` still stands.
    pub fn keeps_offer_of(&self, earlier: &MoveLog) -> bool {
        self.gain_on(earlier) == Some(0) && self.end == earlier.end
    }

    /// What it weighs more than a log of the same plies. Turning over is not the player's doing,
    /// and is left out.
    fn gain_on(&self, earlier: &MoveLog) -> Option<u32> {
        let turned = self.reveals.len().checked_sub(earlier.reveals.len())? as u32;
        let gain = self.weight.checked_sub(earlier.weight)?.checked_sub(turned * TURNING);
        gain.filter(|_| self.plies == earlier.plies)
    }
}

/// A log, and the match that it gives.
#[derive(Clone)]
pub struct Replay {
    pub log: MoveLog,
    /// Its seats are yet to be filled in, and its `updated` is the present on its own clock.
    pub played: Match,
}

impl Replay {
    pub fn start(terms: &GameTerms) -> Replay {
        let GameTerms { handicap, control, rules, variant, start, .. } = terms.clone();
        let (captures, from) = (CaptureView::Both, start.map(Game::new));
        let terms = Terms { handicap, control, rules, variant, captures, from, ..Terms::default() };
        Replay { log: MoveLog::default(), played: Match::new(terms, 0) }
    }

    /// Plays out another log of the same game, if the rules allow all of it. Only the plies in which
    /// the two differ are taken back and played, so that a move costs no more in a long game.
    pub fn to(&self, log: &MoveLog) -> Result<Replay, ActionError> {
        let shared = self.log.plies.iter().zip(&log.plies).take_while(|(a, b)| a == b).count();
        let drawn = self.log.reveals.iter().zip(&log.reveals).take_while(|(a, b)| a == b).count();
        let shared = self.turning_plies().nth(drawn).map_or(shared, |ply| ply.min(shared));
        let mut replay = self.clone();
        if replay.log.end.take_if(|end| *end != LogEnding::Ruled).is_some() {
            replay.apply(Step::Reopen)?;
        }
        while replay.log.plies.len() > shared
            && let Some(mover) = replay.mover(replay.log.plies.len() - 1)
        {
            replay.take_back(mover)?;
        }
        for &ply in &log.plies[shared..] {
            replay.step(replay.played.turn(), LogStep::Move(ply))?;
            if let (Some(_), Some(&reveal)) =
                (replay.played.landed(), log.reveals.get(replay.log.reveals.len()))
            {
                replay.step(replay.played.turn(), LogStep::TurnOver(reveal))?;
            }
        }
        let turn = replay.played.turn();
        match log.end {
            None | Some(LogEnding::Ruled) => {}
            Some(LogEnding::Agreed) => replay.step(turn, LogStep::AgreeDraw)?,
            Some(LogEnding::Flagged) => replay.step(turn, LogStep::AdmitFlag)?,
            Some(LogEnding::Limit) => replay
                .step(turn, LogStep::ClaimLimit)
                .or_else(|_| replay.step(!turn, LogStep::ClaimLimit))?,
        }
        replay.log.weight = log.weight;
        if replay.log == *log { Ok(replay) } else { Err(ActionError::Unbelievable) }
    }

    /// Who made the log's ply of that index.
    pub fn mover(&self, ply: usize) -> Option<Side> {
        match ply.checked_sub(self.played.head_start().len()) {
            _ if self.landed_ply() == Some(ply as u32) => Some(!self.played.turn()),
            Some(index) => self.played.game().plies().get(index).map(|ply| ply.piece.side),
            None => Some(Side::Red),
        }
    }

    /// The index of that side's last ply.
    pub fn last_ply_of(&self, side: Side) -> Option<usize> {
        (0..self.log.plies.len()).rfind(|&ply| self.mover(ply) == Some(side))
    }

    /// The index of the ply that waits to be turned over.
    pub fn landed_ply(&self) -> Option<u32> {
        self.played.landed().map(|_| self.played.game().plies().len() as u32)
    }

    /// The indices of the plies that touch a face-down piece. Jieqi has no head start.
    fn turning_plies(&self) -> impl Iterator<Item = usize> {
        let played = self.played.game().moves().enumerate();
        let turned = played.filter(|(_, mv)| mv.reveal != Reveal::NONE).map(|(ply, _)| ply);
        turned.chain(self.landed_ply().map(|ply| ply as usize))
    }

    /// Whether taking back that side's last move would take back a draw from the pool.
    pub fn is_bound_by_reveal(&self, side: Side) -> bool {
        self.last_ply_of(side).is_some_and(|last| self.turning_plies().any(|ply| ply >= last))
    }

    /// Whether both have moved within that many plies, which shows that both are there.
    pub fn has_begun_by(&self, plies: usize) -> bool {
        plies >= 2 + self.played.handicap().extra_moves()
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun_by(self.log.plies.len())
    }

    /// Whether thinking time counts.
    pub fn is_timed(&self) -> bool {
        self.played.clock.is_some() && self.has_begun()
    }

    /// The milliseconds that the side to move has for its move, if time counts.
    pub fn allowance(&self) -> Option<u64> {
        let reading = self.played.reading(self.played.turn(), self.played.updated);
        reading.filter(|_| self.is_timed()).map(|reading| reading.until_flag)
    }

    /// Takes a step for that side, or changes nothing. Whether there was an offer to answer is
    /// for the caller to know.
    pub fn step(&mut self, by: Side, step: LogStep) -> Result<(), ActionError> {
        let weight = match step {
            _ if self.log.end.is_some() => return Err(StepError::GameOver.into()),
            LogStep::Move(_) | LogStep::TurnOver(_) | LogStep::AdmitFlag
                if self.played.turn() != by =>
            {
                return Err(ActionError::OutOfTurn);
            }
            LogStep::TurnOver(reveal) => self.turn_over(reveal)?,
            _ if self.played.landed().is_some() => return Err(ActionError::NotOpen),
            LogStep::Move(TimedMove { tenths: 1.., .. }) | LogStep::AdmitFlag
                if !self.is_timed() =>
            {
                return Err(ActionError::Unbelievable);
            }
            LogStep::Move(ply) => self.play(ply)?,
            LogStep::GrantTakeback if self.is_bound_by_reveal(!by) => {
                return Err(ActionError::AcrossReveal);
            }
            LogStep::GrantTakeback => {
                self.take_back(!by)?;
                if self.played.variant() == Variant::Jieqi { JIEQI_TAKEBACK } else { TAKEBACK }
            }
            LogStep::RefuseOffer => REFUSAL,
            LogStep::AgreeDraw => self.end(Step::AgreeDraw, LogEnding::Agreed, AGREEMENT)?,
            LogStep::ClaimLimit => self.end(Step::ClaimDraw(by), LogEnding::Limit, DECLARATION)?,
            LogStep::AdmitFlag => self.end(Step::Flag, LogEnding::Flagged, DECLARATION)?,
        };
        self.log.weight = self.log.weight.saturating_add(weight);
        Ok(())
    }

    /// Only a move takes time.
    fn apply(&mut self, step: Step) -> Result<(), StepError> {
        self.played.apply(step, self.played.updated)
    }

    fn play(&mut self, ply: TimedMove) -> Result<u32, ActionError> {
        let made = self.played.updated + u64::from(ply.tenths) * 100;
        let mv = ply.mv().ok_or(ActionError::Unbelievable)?;
        if self.played.game().position().face_down_in(mv) == [false; 2] {
            self.played.apply(Step::Move(mv), made)?;
        } else {
            self.played.land(mv, made)?;
        }
        self.log.plies.push(ply);
        Ok(MOVE + self.note_ruling())
    }

    fn turn_over(&mut self, reveal: Reveal) -> Result<u32, ActionError> {
        let mv = self.played.landed().ok_or(ActionError::NothingAsked)?;
        if [reveal.mover(), reveal.captured()].map(|piece| piece.is_some())
            != self.played.game().position().face_down_in(mv)
        {
            return Err(ActionError::Unbelievable);
        }
        self.played.turn_over(reveal)?;
        self.log.reveals.push(reveal);
        Ok(TURNING + self.note_ruling())
    }

    /// Notes it if the last move has ended the game, and gives what that adds to its weight.
    fn note_ruling(&mut self) -> u32 {
        self.log.end = self.played.outcome().map(|_| LogEnding::Ruled);
        if self.log.end.is_some() { RULING } else { 0 }
    }

    fn take_back(&mut self, side: Side) -> Result<(), StepError> {
        match self.played.landed() {
            Some(_) => self.played.lift(),
            None => self.apply(Step::TakeBack(side))?,
        }
        self.log.reveals.truncate(self.turning_plies().count());
        self.log.plies.truncate(self.played.head_start().len() + self.played.game().plies().len());
        self.log.end = None;
        Ok(())
    }

    fn end(&mut self, step: Step, ending: LogEnding, weight: u32) -> Result<u32, StepError> {
        self.apply(step)?;
        self.log.end = Some(ending);
        Ok(weight)
    }
}
