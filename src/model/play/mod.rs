//! A game being played. Who sits in each seat is the only thing that tells one kind from another.

mod computer;
mod head_start;
mod remote;
mod seat;
mod update;
mod view;

use chuhe_rules::{BySide, Game, Move, Repetition, Side};

pub use computer::{Hint, Purpose, Reply, Search, Ticket};
pub use seat::{MAX_NAME_CHARS, Player, Seat};
pub use update::{Command, Event, Sound};
pub use view::Notice;

use crate::Millis;
use crate::board::Selection;
use crate::clock::{Clock, Reading, TimeControl};
use crate::handicap::Handicap;
use crate::outcome::{Cause, Outcome};
use crate::remote::Act;

/// What the players agree on before a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Who plays.
    pub seats: BySide<Seat>,
    /// The handicap.
    pub handicap: Handicap,
    /// The clock, if there is one.
    pub control: Option<TimeControl>,
    /// A game to play on from, in place of the handicap's start.
    pub from: Option<Game>,
}

/// A game, its players and its clock: all that is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Who plays.
    pub seats: BySide<Seat>,
    /// The handicap.
    pub handicap: Handicap,
    /// The extra moves that Red has made under the handicap. `game` starts after them.
    pub head_start: Vec<Move>,
    /// The moves.
    pub game: Game,
    /// The clock, if there is one.
    pub clock: Option<Clock>,
    /// How the game ended, once it has.
    pub outcome: Option<Outcome>,
    /// Whether a hint, an undo or another game's moves were used.
    pub assisted: bool,
    /// The side at the bottom of the screen.
    pub bottom: Side,
    /// When the game was set up.
    pub created: Millis,
    /// When it was last played in.
    pub updated: Millis,
}

/// A move that waits for the player to confirm it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// The move.
    pub mv: Move,
    /// The judgement by which it would lose, if that is why it waits.
    pub forfeit: Option<Repetition>,
}

/// A table, and what the player is in the middle of doing at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    table: Table,
    selection: Selection,
    proposal: Option<Proposal>,
    /// How many plies are shown, while the player looks back.
    viewing: Option<usize>,
    /// A remark that stands until the next event.
    remark: Option<Notice>,
    /// What the present event asks of a remote game.
    act: Option<Act>,
    engine: computer::Engine,
}

impl Table {
    /// A new game on those terms.
    pub fn new(terms: Terms, now: Millis) -> Table {
        let Terms { seats, handicap, control, from } = terms;
        let handicap = if from.is_some() { Handicap::None } else { handicap };
        let assisted = from.as_ref().is_some_and(|game| !game.plies().is_empty());
        let mut game = from.unwrap_or_else(|| Game::new(handicap.start()));
        // Playing on past a repetition or the move limit means leaving that history behind.
        if game.verdict().is_some() {
            let mut setup = game.position().setup();
            setup.quiet_plies = 0;
            game = setup.validate().map_or(game, Game::new);
        }
        let bottom = if seats[Side::Red].is_here() { Side::Red } else { Side::Black };
        let mut table = Table {
            seats,
            handicap,
            head_start: Vec::new(),
            outcome: game.verdict().as_ref().map(Outcome::from),
            game,
            clock: control.map(Clock::new),
            assisted,
            bottom,
            created: now,
            updated: now,
        };
        table.take_computers_head_start(now);
        table
    }

    /// Whether it has every move of the other, and any result.
    pub fn continues(&self, other: &Table) -> bool {
        self.game.truncated(other.game.plies().len()) == other.game
            && (other.outcome.is_none() || other.outcome == self.outcome)
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    /// The terms for playing again: the same players, handicap and clock, and the same start.
    pub fn terms(&self) -> Terms {
        let start = self.game.start();
        let is_custom = self.head_start.is_empty() && *start != self.handicap.start();
        Terms {
            seats: self.seats.clone(),
            handicap: self.handicap,
            control: self.clock.as_ref().map(|clock| clock.control),
            from: is_custom.then(|| Game::new(start.clone())),
        }
    }

    /// Whether playing again exchanges the sides, as it does for named players on even terms.
    pub fn alternates(&self) -> bool {
        let terms = self.terms();
        self.is_at_one_device()
            && terms.seats[Side::Red] != terms.seats[Side::Black]
            && (terms.handicap, terms.from) == (Handicap::None, None)
    }

    /// The only side that is played on this device, unless both are, or neither.
    pub fn own_side(&self) -> Option<Side> {
        Side::ALL
            .into_iter()
            .find(|&side| self.seats[side].is_here() && !self.seats[!side].is_here())
    }

    /// Whether people at this device play both sides.
    pub fn is_at_one_device(&self) -> bool {
        self.seats.0.iter().all(Seat::is_here)
    }

    /// What that side's clock shows.
    pub fn reading(&self, side: Side, now: Millis) -> Option<Reading> {
        Some(self.clock.as_ref()?.reading(side, self.turn(), now))
    }

    /// The limit on a move, in seconds, if the game was lost by that with time still in hand.
    pub fn broken_move_limit(&self) -> Option<u32> {
        self.outcome.filter(|outcome| outcome.cause == Cause::Timeout)?;
        let left = self.reading(self.turn(), self.updated)?;
        (left.total > 0 && left.this_move == Some(0))
            .then_some(self.clock.as_ref()?.control.seconds)
    }

    /// Whether the players have stopped the clock.
    pub fn is_paused(&self) -> bool {
        self.outcome.is_none()
            && !self.is_remote()
            && self.clock.as_ref().is_some_and(Clock::is_paused)
    }

    /// Whether the side to move has run out of time and is yet to be told.
    pub fn flag_has_fallen(&self, now: Millis) -> bool {
        !self.is_remote()
            && self.clock.as_ref().is_some_and(Clock::is_running)
            && self.reading(self.turn(), now).is_some_and(|reading| reading.until_flag == 0)
    }

    /// Whether a person at this device is to move.
    pub fn awaits_player(&self) -> bool {
        self.outcome.is_none() && self.seats[self.turn()].is_here()
    }
}

impl Play {
    /// Sits down at a table. [`Event::Open`] sets it going.
    pub fn new(table: Table) -> Play {
        Play {
            table,
            selection: Selection::default(),
            proposal: None,
            viewing: None,
            remark: None,
            act: None,
            engine: computer::Engine::default(),
        }
    }

    /// The game, its players and its clock.
    pub fn table(&self) -> &Table {
        &self.table
    }
}
