//! What a game asks of the engine: the computer's moves, hints, and an opinion on a draw.
//!
//! The search that should be running follows from the state of the game, and an answer counts only
//! if it carries that search's ticket. So no undo, reload or new game lets a stale move through.

use chuhe_rules::{Game, Move, RuleSet};
use chuhe_uci::{self as uci, Level, Limits, Score, Setting};

use super::{Play, PlayCommand};
use crate::Millis;
use crate::clock::Pace;
use crate::material::points;
use crate::settings::Settings;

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
pub enum SearchPurpose {
    /// The computer's move.
    Move,
    /// Advice for the player.
    Hint,
    /// Whether the computer takes the draw that was offered.
    DrawOffer,
}

/// Says which question an answer belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchTicket {
    /// What was asked.
    pub purpose: SearchPurpose,
    created: Millis,
    plies: usize,
    key: u64,
}

/// A question for the engine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineRequest {
    /// To be sent back with the answer.
    pub ticket: SearchTicket,
    /// The whole game, since repetitions count.
    pub game: Game,
    /// The level to play at, with the opening book. Advice has none: it is at full strength.
    pub level: Option<u8>,
    /// The most that it may take, in milliseconds.
    pub time: u32,
}

impl EngineRequest {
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
pub struct EngineAnswer {
    /// The move that it chose.
    pub best: Move,
    /// For the side to move. A book move has none.
    pub score: Option<Score>,
}

/// A hint comes in two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayHint {
    /// Only this move's piece is shown.
    Piece(Move),
    /// The move is shown.
    Move(Move),
}

/// The game's dealings with the engine.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct EngineState {
    /// The advice that the player has asked for.
    pub(super) asked: Option<SearchPurpose>,
    /// The search that is under way.
    pub(super) running: Option<SearchTicket>,
    pub(super) hint: Option<PlayHint>,
    /// The engine could not be started, and is left alone until the player tries again.
    pub(super) failed: bool,
}

impl Play {
    fn wanted_search(&self) -> Option<SearchTicket> {
        let current = &self.current;
        if current.outcome().is_some() || self.engine.failed {
            return None;
        }
        let computers_turn = current.seats[current.turn()].is_computer() && !current.is_paused();
        let purpose = self.engine.asked.or(computers_turn.then_some(SearchPurpose::Move))?;
        let (plies, key) = (current.game().plies().len(), current.game().position().key());
        Some(SearchTicket { purpose, created: current.created, plies, key })
    }

    /// The command, if any, that brings the engine into line with the game.
    pub(super) fn steer_engine(&mut self, settings: &Settings, now: Millis) -> Option<PlayCommand> {
        let wanted = self.wanted_search();
        if std::mem::replace(&mut self.engine.running, wanted) == wanted {
            return None;
        }
        let Some(ticket) = wanted else { return Some(PlayCommand::StopSearch) };
        let (level, time) = match ticket.purpose {
            SearchPurpose::Move => {
                (self.current.seats[self.current.turn()].level(), self.time_for_move(settings, now))
            }
            SearchPurpose::Hint | SearchPurpose::DrawOffer => (None, ADVICE_TIME),
        };
        Some(PlayCommand::Search(Box::new(EngineRequest {
            ticket,
            game: self.current.game().clone(),
            level,
            time,
        })))
    }

    /// The chosen thinking time, or less when the clock is short.
    fn time_for_move(&self, settings: &Settings, now: Millis) -> u32 {
        let level = self.current.seats[self.current.turn()].level().and_then(Level::new);
        let usual = if level.is_some_and(|level| level.nodes.is_some()) {
            LIMITED_LEVEL_TIME
        } else {
            u32::from(settings.thinking_seconds.max(1)) * 1000
        };
        let Some(clock) = &self.current.clock else { return usual };
        let reading = clock.reading(self.current.turn(), self.current.turn(), now);
        let renewed = if clock.control.pace == Pace::MoveLimit { 0 } else { clock.control.seconds };
        let share = reading.total / 40 + u64::from(renewed) * 500;
        share.min(reading.until_flag / 3).clamp(10, usual.into()) as u32
    }

    /// Whether the computer claims a draw in place of a move with that score. Only under the Chinese
    /// rules would the game otherwise go on for ever.
    pub(super) fn computer_claims_draw(&self, score: Option<Score>) -> bool {
        let game = self.current.game();
        game.rules() == RuleSet::Cxa
            && game.may_claim_draw(self.current.turn())
            && score.map_or(0, points) <= FAIR_DRAW
    }

    /// Whether the computer takes a draw, given the engine's score for the side to move.
    pub(super) fn computer_takes_draw(&self, score: Option<Score>) -> bool {
        let score = score.map_or(0, points);
        let lead = if self.current.awaits_player() { -score } else { score };
        let is_stuck = self.current.game().position().setup().quiet_plies >= NO_PROGRESS_PLIES;
        lead <= FAIR_DRAW || (is_stuck && lead < 10_000)
    }
}
