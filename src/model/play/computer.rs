//! What a game asks of the engine: the computer's moves, hints, and an opinion on a draw.
//!
//! The search that should be running follows from the state of the game, and an answer counts only
//! if it carries that search's ticket. So no undo, reload or new game lets a stale move through.

use chuhe_rules::{Game, Move};
use chuhe_uci::{self as uci, Level, Limits, Score, Setting};

use super::{Command, Play};
use crate::Millis;
use crate::clock::Pace;
use crate::settings::Settings;
use crate::worth::points;

/// The computer takes a draw unless it is further ahead than this, where a chariot is 1,000.
const FAIR_DRAW: i32 = 60;
/// It also takes one, short of a mate, after this many plies without a capture.
const NO_PROGRESS_PLIES: u16 = 40;
/// How long a hint or an opinion may take, in milliseconds.
const ADVICE_TIME: u32 = 700;
/// A level below the top stops at its node count, however slow the phone. This only bounds the wait.
const LIMITED_LEVEL_TIME: u32 = 5000;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The computer's move.
    Move,
    /// Advice for the player.
    Hint,
    /// Whether the computer takes the draw that was offered.
    DrawOffer,
}

/// Says which question an answer belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// What was asked.
    pub purpose: Purpose,
    created: Millis,
    plies: usize,
    key: u64,
}

/// A question for the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// To be sent back with the answer.
    pub ticket: Ticket,
    /// The whole game, since repetitions count.
    pub game: Game,
    /// The level to play at, with the opening book. Advice has none: it is at full strength.
    pub level: Option<u8>,
    /// The most that it may take, in milliseconds.
    pub time: u32,
}

impl Search {
    /// What to tell the engine. `seed` makes one game differ from the next.
    pub fn commands(&self, seed: u32) -> Vec<uci::Command> {
        vec![
            uci::Command::SetOption(Setting::Level(self.level.unwrap_or(Level::TOP.number))),
            uci::Command::SetOption(Setting::OwnBook(self.level.is_some())),
            uci::Command::SetOption(Setting::Seed(seed)),
            uci::Command::Position(Box::new(self.game.clone())),
            uci::Command::Go(Limits::move_time(self.time)),
        ]
    }
}

/// The engine's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The move that it chose.
    pub best: Move,
    /// For the side to move. A book move has none.
    pub score: Option<Score>,
}

/// A hint comes in two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Only this move's piece is shown.
    Piece(Move),
    /// The move is shown.
    Move(Move),
}

/// The game's dealings with the engine.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Engine {
    /// The advice that the player has asked for.
    pub(super) asked: Option<Purpose>,
    /// The search that is under way.
    pub(super) running: Option<Ticket>,
    pub(super) hint: Option<Hint>,
    /// The engine could not be started, and is left alone until the player tries again.
    pub(super) failed: bool,
}

impl Play {
    fn wanted_search(&self) -> Option<Ticket> {
        let table = &self.table;
        if table.outcome.is_some() || self.engine.failed {
            return None;
        }
        let computers_turn = table.seats[table.turn()].is_computer() && !table.is_paused();
        let purpose = self.engine.asked.or(computers_turn.then_some(Purpose::Move))?;
        let (plies, key) = (table.game.plies().len(), table.game.position().key());
        Some(Ticket { purpose, created: table.created, plies, key })
    }

    /// The command, if any, that brings the engine into line with the game.
    pub(super) fn steer_engine(&mut self, settings: &Settings, now: Millis) -> Option<Command> {
        let wanted = self.wanted_search();
        if std::mem::replace(&mut self.engine.running, wanted) == wanted {
            return None;
        }
        let Some(ticket) = wanted else { return Some(Command::StopSearch) };
        let (level, time) = match ticket.purpose {
            Purpose::Move => {
                (self.table.seats[self.table.turn()].level(), self.time_for_move(settings, now))
            }
            Purpose::Hint | Purpose::DrawOffer => (None, ADVICE_TIME),
        };
        Some(Command::Search(Box::new(Search {
            ticket,
            game: self.table.game.clone(),
            level,
            time,
        })))
    }

    /// The chosen thinking time, or less when the clock is short.
    fn time_for_move(&self, settings: &Settings, now: Millis) -> u32 {
        let level = self.table.seats[self.table.turn()].level().and_then(Level::new);
        let usual = if level.is_some_and(|level| level.nodes.is_some()) {
            LIMITED_LEVEL_TIME
        } else {
            u32::from(settings.thinking_seconds.max(1)) * 1000
        };
        let Some(clock) = &self.table.clock else { return usual };
        let reading = clock.reading(self.table.turn(), self.table.turn(), now);
        let renewed = if clock.control.pace == Pace::MoveLimit { 0 } else { clock.control.seconds };
        let share = reading.total / 40 + u64::from(renewed) * 500;
        share.min(reading.until_flag / 3).clamp(10, usual.into()) as u32
    }

    /// Whether the computer takes a draw, given the engine's score for the side to move.
    pub(super) fn computer_takes_draw(&self, score: Option<Score>) -> bool {
        let score = score.map_or(0, points);
        let lead = if self.table.awaits_player() { -score } else { score };
        let is_stuck = self.table.game.position().setup().quiet_plies >= NO_PROGRESS_PLIES;
        lead <= FAIR_DRAW || (is_stuck && lead < 10_000)
    }
}
