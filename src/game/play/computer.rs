//! What a game asks of the engine: the computer's moves, hints, coaching, and an opinion on a draw.
//!
//! The search that should be running follows from the state of the game, and an answer counts only
//! if it carries that search's ticket. So no undo, reload or new game lets a stale move through.

use chuhe_rules::{Game, Move};
use chuhe_uci::{self as uci, Character, Limits, Score, Setting};

use super::conduct::is_recapture;
use super::{CoachWarning, Play, PlayCommand};
use crate::Millis;
use crate::clock::Pace;
use crate::settings::Settings;

/// How long a hint or an opinion may take, in milliseconds.
const ADVICE_TIME: u32 = 700;
/// A character below the top stops at its node count, however slow the phone. This only bounds the wait.
const LIMITED_TIME: u32 = 5000;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchPurpose {
    /// The computer's move.
    Move,
    /// Advice for the player.
    Hint,
    /// Whether the player's last move hangs a piece or allows a mate.
    Coach,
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
    /// The whole game, since repetitions count, as whoever asks may know it.
    pub game: Game,
    /// Whom to play as, with the opening book. Advice has nobody: it is at full strength.
    pub character: Option<Character>,
    /// The most that it may take, in milliseconds.
    pub time: u32,
}

impl EngineRequest {
    /// What to tell the engine. `seed` makes one game differ from the next.
    pub fn commands(&self, seed: u32) -> Vec<uci::Command> {
        let refute = self.ticket.purpose == SearchPurpose::Coach;
        vec![
            uci::Command::SetOption(Setting::Character(self.character.unwrap_or(Character::TOP))),
            uci::Command::SetOption(Setting::OwnBook(self.character.is_some())),
            uci::Command::SetOption(Setting::Seed(seed)),
            uci::Command::Position(Box::new(self.game.clone())),
            uci::Command::Go(Limits { refute, ..Limits::move_time(self.time) }),
        ]
    }
}

/// The engine's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EngineAnswer {
    /// The move that it chose.
    pub best: Move,
    /// For the side to move. A book move has none, nor has a reply to a move that the coach passes.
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
    /// The advice that the player has asked for, or that the coach is to give.
    pub(super) asked: Option<SearchPurpose>,
    /// The search that is under way.
    pub(super) running: Option<SearchTicket>,
    pub(super) hint: Option<PlayHint>,
    /// The game waits until the player has answered it.
    pub(super) warning: Option<CoachWarning>,
    /// The engine could not be started, and is left alone until the player tries again.
    pub(super) failed: bool,
}

impl Play {
    fn wanted_search(&self) -> Option<SearchTicket> {
        let current = &self.current;
        if current.outcome().is_some() || self.engine.failed || self.engine.warning.is_some() {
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
        let (character, time) = match ticket.purpose {
            SearchPurpose::Move => (self.current.character(), self.time_for_move(settings, now)),
            SearchPurpose::Hint | SearchPurpose::Coach | SearchPurpose::DrawOffer => {
                (None, ADVICE_TIME)
            }
        };
        // On a screen that two share, a hint must not betray what one of them has captured.
        let game = match (ticket.purpose, self.current.own_side()) {
            (SearchPurpose::Hint, Some(side)) => self.current.game_seen_by(side),
            _ => self.current.game().clone(),
        };
        Some(PlayCommand::Search(Box::new(EngineRequest { ticket, game, character, time })))
    }

    /// The chosen thinking time, or less for a recapture or when the clock is short.
    fn time_for_move(&self, settings: &Settings, now: Millis) -> u32 {
        let game = self.current.game();
        let usual = if self.current.character() == Some(Character::TOP) {
            let can_recapture =
                game.position().legal_moves().iter().any(|&mv| is_recapture(game, mv));
            u32::from(settings.thinking_seconds.max(1)) * if can_recapture { 500 } else { 1000 }
        } else {
            LIMITED_TIME
        };
        let Some(clock) = &self.current.clock else { return usual };
        let reading = clock.reading(self.current.turn(), self.current.turn(), now);
        let renewed = if clock.control.pace == Pace::MoveLimit { 0 } else { clock.control.seconds };
        let share = reading.total / 40 + u64::from(renewed) * 500;
        share.min(reading.until_flag / 3).clamp(10, usual.into()) as u32
    }
}
