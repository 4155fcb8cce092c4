//! A friend on another device as a player. The remote game, not this one, has the last word: what
//! the player does is passed to it, and the table comes back as [`Event::Remote`].

use chuhe_rules::{Move, Side};

use super::{Event, Play, Player, Table};
use crate::outcome::Outcome;
use crate::remote::{Act, Offer};

impl Table {
    /// Whether a seat is played on another device.
    pub fn is_remote(&self) -> bool {
        Side::ALL.into_iter().any(|side| self.seats[side].player == Player::Remote)
    }

    /// Adds a move that took that many milliseconds, and leaves the clock stopped. Gives false if
    /// the rules or the handicap forbid it.
    pub(crate) fn record(&mut self, mv: Move, spent: u64) -> bool {
        let mover = self.turn();
        if !self.game.position().is_legal(mv) || !self.head_start_allows(mv) {
            return false;
        }
        if !self.take_extra_move(mv) && self.game.play(mv).is_ok() {
            if let Some(clock) = &mut self.clock {
                clock.resume(0);
                clock.press(mover, spent);
                clock.pause(spent);
            }
            self.outcome = self.game.verdict().as_ref().map(Outcome::from);
        }
        true
    }
}

impl Play {
    /// What an event means to a remote game, if it is not this device's alone to decide.
    pub(super) fn remote_act(&self, event: &Event) -> Option<Act> {
        self.table.is_remote().then_some(())?;
        Some(match event {
            Event::Undo => Act::Offer(Offer::Takeback),
            Event::Draw => Act::Offer(Offer::Draw),
            Event::Resign(_) => Act::Resign,
            Event::ClaimDraw => Act::ClaimDraw,
            Event::Rename(_, name) => Act::Rename(name.clone()),
            _ => return None,
        })
    }

    /// Shows the remote game as it now stands. The board stays turned as the player left it.
    pub(super) fn follow(&mut self, table: Table) {
        let keeps_seat = table.own_side() == self.table.own_side();
        let bottom = if keeps_seat { self.table.bottom } else { table.bottom };
        self.table = Table { bottom, ..table };
    }
}
