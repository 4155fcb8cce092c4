//! Play at a board: a match, and what the player at this device is in the middle of doing.

mod coach;
mod computer;
mod conduct;
mod display;
mod events;
mod hidden;
mod presence;
mod update;

use chuhe_rules::{Move, Repetition};

pub use coach::CoachWarning;
pub use computer::{EngineAnswer, EngineRequest, PlayHint, SearchPurpose, SearchTicket};
pub use display::PlayNotice;
pub use events::{PlayCommand, PlayEvent};

use crate::board::GameView;
use crate::{Match, Millis};

/// A move that waits for the player to confirm it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PendingMove {
    /// The move.
    pub mv: Move,
    /// The judgement by which it would lose, if that is why it waits.
    pub forfeit: Option<Repetition>,
}

/// A match on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    current: Match,
    view: GameView,
    pending: Option<PendingMove>,
    /// A remark that stands until the next event.
    remark: Option<PlayNotice>,
    engine: computer::EngineState,
    /// For how many of its moves in a row the computer has seen no hope.
    hopeless_moves: u8,
    /// The step that the present event asks of a match that is refereed elsewhere.
    to_submit: Option<crate::Step>,
    presence: presence::Presence,
    /// When this tab last set the clock going.
    own_start: Option<Millis>,
    /// What draws jieqi's pieces. It is never stored.
    dice: fastrand::Rng,
}

impl Play {
    /// Puts a match on the board. [`PlayEvent::Open`] sets it going. Whoever could guess the `seed`
    /// would know what jieqi's pieces turn out to be.
    pub fn new(current: Match, seed: u64) -> Play {
        Play {
            current,
            view: GameView::default(),
            pending: None,
            remark: None,
            engine: computer::EngineState::default(),
            hopeless_moves: 0,
            to_submit: None,
            presence: presence::Presence::default(),
            own_start: None,
            dice: fastrand::Rng::with_seed(seed),
        }
    }

    /// The match.
    pub fn current(&self) -> &Match {
        &self.current
    }
}
