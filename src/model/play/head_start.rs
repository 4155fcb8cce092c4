//! The handicap of extra first moves.
//!
//! No record format lets a side move twice, so each extra move shifts the game's start instead.

use chuhe_records::Notation;
use chuhe_rules::{Game, Move, Position, Side, Square};

use super::Table;
use crate::Millis;

/// The position after a move that Black does not answer.
fn unanswered(before: &Position, mv: Move) -> Option<Position> {
    let mut after = before.clone();
    after.play_unchecked(mv);
    let mut setup = after.setup();
    (setup.turn, setup.quiet_plies) = (Side::Red, 0);
    setup.validate().ok()
}

impl Table {
    /// Red's extra moves in words, since they come before the game's first ply.
    pub fn write_head_start(&self, notation: Notation) -> Vec<String> {
        let write = |position: &mut Position, &mv: &Move| {
            let text = notation.write(position, mv);
            *position = unanswered(position, mv)?;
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
    pub(super) fn head_start_allows(&self, mv: Move) -> bool {
        if self.head_start_left() == 0 {
            return true;
        }
        let mut after = self.game.position().clone();
        after.play_unchecked(mv);
        !mv.to.is_across_river(Side::Red) && !after.in_check()
    }

    /// Makes a move that Black does not answer. Gives false if it is no such move.
    pub(crate) fn take_extra_move(&mut self, mv: Move) -> bool {
        let start = self.game.start();
        if self.head_start_left() < 2 || !start.is_legal(mv) || !self.head_start_allows(mv) {
            return false;
        }
        let Some(start) = unanswered(start, mv) else { return false };
        self.game = Game::new(start);
        self.head_start.push(mv);
        true
    }

    /// Takes back the last extra move.
    pub(super) fn undo_extra_move(&mut self) {
        let mut moves = std::mem::take(&mut self.head_start);
        moves.pop();
        self.game = Game::new(self.handicap.start());
        for mv in moves {
            self.take_extra_move(mv);
        }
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
            if !self.take_extra_move(mv) {
                self.game.play(mv).ok();
                self.clock.iter_mut().for_each(|clock| clock.press(Side::Red, now));
            }
        }
    }
}
