//! The moves that deserve a good word.

use chuhe_game::material::{mate_in, value_at};
use chuhe_records::Mark;
use chuhe_rules::{Move, Piece, Position, Side};

use super::captures::{PIECE, best_capture, exchange_gain};
use super::{DECIDED, Review};
use crate::chances::{EQUAL_CHANCES, Severity, chances};

/// With lower chances than these, a move has not held the game.
const HOLDS: f64 = 40.0;
/// The least that a sacrifice gives: a horse for an elephant.
const LEAST_SACRIFICE: i32 = 2;

/// What is good about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It offers that piece, and is sound.
    Sacrifice(Piece),
    /// Every other move would have been a mistake.
    OnlyMove,
    /// It makes the most of the mistake before it.
    Punishes,
}

/// A good move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Praise {
    /// How many plies were played before it.
    pub ply: usize,
    /// Who played it.
    pub side: Side,
    /// What is good about it.
    pub merit: Merit,
    /// How the engine would go on after it.
    pub sequel: Vec<Move>,
}

impl Merit {
    /// Its mark in a list of moves.
    pub fn mark(self) -> Mark {
        if matches!(self, Merit::Sacrifice(_)) { Mark::Brilliant } else { Mark::Good }
    }
}

impl Review {
    /// Whether the move gives nothing away, and leaves its player in the game.
    fn holds(&self, ply: usize) -> bool {
        self.leads(ply).is_some_and(|(before, after)| {
            chances(after) >= HOLDS && chances(before) - chances(after) < EQUAL_CHANCES / 2.0
        })
    }

    fn follows_mistake(&self, ply: usize) -> bool {
        ply.checked_sub(1).and_then(|last| Severity::of(self.loss(last)?))
            >= Some(Severity::Mistake)
    }

    /// Whether the move, made in that position, is a sound offer of a piece.
    pub(super) fn is_sacrifice(&self, ply: usize, position: &Position) -> bool {
        let mv = self.game.plies()[ply].mv.bare();
        // In a game that is won anyway, only a mate justifies it.
        let matters =
            |(before, after)| chances(before) < 100.0 - DECIDED || mate_in(after).is_some();
        if !self.holds(ply) || !self.leads(ply).is_some_and(matters) {
            return false;
        }
        let cost = -exchange_gain(position, mv);
        // A piece that sells itself when one was lost anyway is no offer.
        let at_stake = || Some(best_capture(&position.passed()?).map_or(0, |(_, gain)| gain));
        value_at(position, mv.from) >= PIECE
            && !position.face_down().contains(mv.from)
            && cost >= LEAST_SACRIFICE
            && at_stake().is_some_and(|at_stake| at_stake < cost)
    }

    /// Whether it is the engine's move, and not one that anybody would find.
    pub(super) fn may_be_only_move(&self, ply: usize, position: &Position) -> bool {
        let played = self.game.plies()[ply];
        let takes_back = self.game.plies()[..ply].last().is_some_and(|it| it.mv.to == played.mv.to);
        self.advice(ply).is_some_and(|line| line.moves.first() == Some(&played.mv.bare()))
            && self.holds(ply)
            && !self.follows_mistake(ply)
            && !self.usual.contains(&ply)
            && !position.in_check()
            && position.count_legal_moves() > 1
            && !(played.captured().is_some()
                && (takes_back || exchange_gain(position, played.mv.bare()) > 0))
    }

    /// Whether the best of the other moves would have been a mistake.
    pub(super) fn is_only_move(&self, ply: usize, position: &Position) -> bool {
        let gap = self.advice(ply).and_then(|it| Some(chances(it.points) - chances(it.runner_up?)));
        gap.and_then(Severity::of) >= Some(Severity::Mistake)
            && self.may_be_only_move(ply, position)
    }

    fn merit(&self, ply: usize, position: &Position) -> Option<Merit> {
        if self.fault(ply).is_some() {
            None
        } else if self.is_sacrifice(ply, position) {
            Some(Merit::Sacrifice(self.game.plies()[ply].piece))
        } else if self.follows_mistake(ply) && self.holds(ply) {
            Some(Merit::Punishes)
        } else {
            self.is_only_move(ply, position).then_some(Merit::OnlyMove)
        }
    }

    /// Every move that deserves praise, in the order of the game.
    pub fn praises(&self) -> Vec<Praise> {
        let praise = |(ply, position): (usize, Position)| {
            let merit = self.merit(ply, &position)?;
            let sequel = self.line(ply + 1)?.moves.clone();
            Some(Praise { ply, side: position.turn(), merit, sequel })
        };
        self.turns().filter_map(praise).collect()
    }
}
