//! Whether the player is at the board, and what the clock does when they are not.
//!
//! A tab cannot know whether the game is going on in another, so it always stops the clock when it
//! leaves. A tab that set the clock going, and is still at the board, overrules that.

use super::{Play, PlayEvent};
use crate::{Match, Millis, Step};

/// Where the player is, as far as this tab knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Presence {
    /// This tab has not shown the game.
    #[default]
    Unknown,
    AtBoard,
    Away,
}

pub(super) fn clock_start(played: &Match) -> Option<Millis> {
    played.clock.as_ref()?.since
}

impl Play {
    /// Whether the event takes the player from the board. Two at one device keep each other to the
    /// clock even while the page is hidden; the computer minds no wait.
    pub(super) fn is_departure(&self, event: &PlayEvent) -> bool {
        matches!(event, PlayEvent::Leave | PlayEvent::Close)
            || (*event == PlayEvent::Hide && self.current.is_against_computer())
    }

    /// Lets the flag fall if time is up. Against the computer only a player who was there loses so:
    /// a page may be killed with no warning, and the computer cannot think while it sleeps.
    pub(super) fn check_flag(&mut self, now: Millis) {
        if !self.current.flag_has_fallen(now) {
            return;
        }
        let is_players = self.current.awaits_player();
        if is_players && (self.presence == Presence::AtBoard || self.current.is_at_one_device()) {
            return self.take(Step::Flag, now);
        }
        self.forgive_move(now);
        if is_players {
            self.stop_for_absence(now);
        }
    }

    /// The player has come to the board. A computer that was cut short thinks again, from the start.
    pub(super) fn arrive(&mut self, now: Millis) {
        self.presence = Presence::AtBoard;
        if self.current.outcome().is_none() && self.current.seats[self.current.turn()].is_computer()
        {
            if self.current.is_unattended {
                self.take(Step::Resume, now);
            }
            self.forgive_move(now);
        }
    }

    /// Forgets what a running clock has counted for the present move.
    pub(super) fn forgive_move(&mut self, now: Millis) {
        if let Some(clock) = self.current.clock.as_mut().filter(|clock| clock.is_running()) {
            clock.restart_move(now);
        }
    }

    pub(super) fn stop_for_absence(&mut self, now: Millis) {
        if self.current.is_clock_running() && self.current.allows_pause() {
            self.view.selection.refusal = None;
            self.take(Step::Pause, now);
            self.current.is_unattended = true;
        }
    }

    /// Whether another tab has stopped, only by leaving, the clock that is being played to here.
    pub fn overrules(&self, theirs: &Match) -> bool {
        theirs.is_unattended
            && theirs.game() == self.current.game()
            && self.presence == Presence::AtBoard
            && self.own_start.is_some()
            && self.own_start == clock_start(&self.current)
    }

    /// Shows the match as another tab has left it.
    pub fn adopt(&mut self, theirs: Match) {
        let fresh = Play::new(theirs, self.dice.u64(..));
        *self = Play { presence: self.presence, own_start: self.own_start, ..fresh };
    }
}
