//! What has happened in a game, and the steps by which it may go on.

use std::cmp::Reverse;

use chuhe_rules::{Move, Side, Square};
use serde::{Deserialize, Serialize};

use super::invitation::Charter;
use crate::outcome::{Cause, Outcome};
use crate::play::{Table, Terms};

// Of two steps from one story the heavier stands. All that one seat can do alone weighs less than
// two moves, so nothing undoes a move that was answered.
const MOVE: u32 = 8;
/// Added for a move that ends the game, which then outweighs a late acceptance of any offer.
const RULING: u32 = 5;
/// Outweighs a move that crosses it, but not a move that follows a refusal.
const AGREEMENT: u32 = 9;
/// Outweighs a refusal and a move, so that it cannot be withdrawn.
const TAKEBACK: u32 = 11;
const REFUSAL: u32 = 2;
/// A flag or a claim yields to a move, such as one from the same seat's other device.
const DECLARATION: u32 = 1;

/// A move, and the tenths of a second that its player says it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ply {
    pub from: u8,
    pub to: u8,
    pub tenths: u32,
}

impl Ply {
    pub fn mv(self) -> Option<Move> {
        let square = |index: u8| Square::ALL.get(usize::from(index)).copied();
        Some(Move::new(square(self.from)?, square(self.to)?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum End {
    /// The referee's verdict on the last move.
    Ruled,
    Agreed,
    /// A draw claimed by the move limit.
    Limit,
    /// The side to move admits that its time ran out.
    Flagged,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    /// The sum over every step so far. It grows even when moves are taken back.
    pub weight: u32,
    pub plies: Vec<Ply>,
    pub end: Option<End>,
}

impl Story {
    /// Its place in the order of stories. Between equal weights, the lower first differing move wins.
    pub fn rank(&self) -> (u32, Reverse<&[Ply]>, Option<End>) {
        (self.weight, Reverse(&self.plies), self.end)
    }

    /// Whether this is `earlier` after an offer has been refused, and no more.
    pub fn is_refusal_of(&self, earlier: &Story) -> bool {
        self.weight.checked_sub(REFUSAL) == Some(earlier.weight) && self.plies == earlier.plies
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Ply),
    /// Grants the opponent's wish to take back their last move.
    TakeBack,
    Agree,
    Refuse,
    ClaimLimit,
    Flag,
}

/// A story that the rules have been through.
#[derive(Clone)]
pub struct Replay {
    pub story: Story,
    /// Its seats are yet to be filled in, and its clock is stopped.
    pub table: Table,
    /// Who made each ply.
    movers: Vec<Side>,
}

impl Replay {
    pub fn start(charter: &Charter) -> Replay {
        let terms =
            Terms { handicap: charter.handicap, control: charter.control, ..Terms::default() };
        Replay { story: Story::default(), table: Table::new(terms, 0), movers: Vec::new() }
    }

    /// Plays a story through, if the rules allow all of it. One that goes on from this one is
    /// played only from there, so that a move costs no more in a long game.
    pub fn through(&self, charter: &Charter, story: &Story) -> Option<Replay> {
        let goes_on = self.story.end.is_none() && story.plies.starts_with(&self.story.plies);
        let mut replay = if goes_on { self.clone() } else { Replay::start(charter) };
        for &ply in &story.plies[replay.story.plies.len()..] {
            replay.step(charter, replay.table.turn(), Step::Move(ply))?;
        }
        let turn = replay.table.turn();
        match story.end {
            None | Some(End::Ruled) => {}
            Some(End::Agreed) => replay.step(charter, turn, Step::Agree)?,
            Some(End::Flagged) => replay.step(charter, turn, Step::Flag)?,
            Some(End::Limit) => Side::ALL
                .into_iter()
                .find_map(|side| replay.step(charter, side, Step::ClaimLimit))?,
        }
        replay.story.weight = story.weight;
        (replay.story.end == story.end).then_some(replay)
    }

    /// The index of that side's last ply.
    pub fn last_ply_of(&self, side: Side) -> Option<usize> {
        self.movers.iter().rposition(|&mover| mover == side)
    }

    pub fn mover(&self, ply: usize) -> Option<Side> {
        self.movers.get(ply).copied()
    }

    /// Whether thinking time counts. It does once both have moved, which shows that both are there.
    pub fn is_timed(&self) -> bool {
        self.table.clock.is_some() && self.table.game.plies().len() >= 2
    }

    /// The milliseconds that the side to move has for its move, if time counts.
    pub fn allowance(&self) -> Option<u64> {
        let reading = self.table.reading(self.table.turn(), 0).filter(|_| self.is_timed());
        reading.map(|reading| reading.until_flag)
    }

    /// Takes a step for that side, or changes nothing. Whether there was an offer to answer is
    /// for the caller to know.
    pub fn step(&mut self, charter: &Charter, by: Side, step: Step) -> Option<()> {
        if self.story.end.is_some() {
            return None;
        }
        let (before, has_move) = (self.story.weight, self.table.turn() == by);
        let weight = match step {
            Step::Move(ply) if has_move => self.play(ply)?,
            Step::TakeBack => {
                let plies = self.story.plies[..self.last_ply_of(!by)?].to_vec();
                *self = self.through(charter, &Story { plies, ..Story::default() })?;
                TAKEBACK
            }
            Step::Refuse => REFUSAL,
            Step::Agree => self.end(End::Agreed, None, Cause::Agreement, AGREEMENT),
            Step::ClaimLimit if self.table.game.may_claim_draw(by) => {
                self.end(End::Limit, None, Cause::MoveLimit, DECLARATION)
            }
            Step::Flag if has_move && self.is_timed() => {
                self.end(End::Flagged, Some(!by), Cause::Timeout, DECLARATION)
            }
            Step::Move(_) | Step::ClaimLimit | Step::Flag => return None,
        };
        self.story.weight = before.saturating_add(weight);
        Some(())
    }

    fn play(&mut self, ply: Ply) -> Option<u32> {
        let (mover, spent) = (self.table.turn(), u64::from(ply.tenths) * 100);
        if spent >= self.allowance().unwrap_or(1) || !self.table.record(ply.mv()?, spent) {
            return None;
        }
        self.story.plies.push(ply);
        self.movers.push(mover);
        self.story.end = self.table.outcome.map(|_| End::Ruled);
        Some(if self.story.end.is_some() { MOVE + RULING } else { MOVE })
    }

    fn end(&mut self, end: End, winner: Option<Side>, cause: Cause, weight: u32) -> u32 {
        (self.story.end, self.table.outcome) = (Some(end), Some(Outcome { winner, cause }));
        weight
    }
}
