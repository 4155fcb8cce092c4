//! What an exercise asks of its page.

use chuhe_game::board::Sound;
use chuhe_rules::{Game, Position};
use chuhe_uci::{Command, Limits};

use crate::ticket::Ticket;

/// What the page is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExerciseCommand<R> {
    /// Send these to the engine, and give its answer that ticket.
    Search(Ticket, Vec<Command>),
    /// Get the guide of the ending that starts there.
    Guide(Box<Position>),
    /// Let the player see the board for so many milliseconds, then resume with that ticket.
    Pause(Ticket, u32),
    /// Make a sound.
    Sound(Sound),
    /// Note how the player is doing.
    Report(R),
}

/// The commands that the present event has given rise to, and the one ticket that is awaited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CommandQueue<R> {
    ticket: Ticket,
    commands: Vec<ExerciseCommand<R>>,
}

impl<R> CommandQueue<R> {
    pub(crate) fn new() -> Self {
        CommandQueue { ticket: Ticket::default(), commands: Vec::new() }
    }

    pub(crate) fn awaits(&self, ticket: Ticket) -> bool {
        ticket == self.ticket
    }

    pub(crate) fn search(&mut self, game: Game, limits: Limits) {
        let commands = vec![Command::Position(Box::new(game)), Command::Go(limits)];
        self.commands.push(ExerciseCommand::Search(self.ticket.renew(), commands));
    }

    pub(crate) fn send_for_guide(&mut self, start: Position) {
        self.commands.push(ExerciseCommand::Guide(Box::new(start)));
    }

    pub(crate) fn pause(&mut self, millis: u32) {
        self.commands.push(ExerciseCommand::Pause(self.ticket.renew(), millis));
    }

    /// An event makes one sound, so this replaces any earlier one.
    pub(crate) fn sound(&mut self, sound: Sound) {
        self.commands.retain(|command| !matches!(command, ExerciseCommand::Sound(_)));
        self.commands.push(ExerciseCommand::Sound(sound));
    }

    pub(crate) fn report(&mut self, report: R) {
        self.commands.push(ExerciseCommand::Report(report));
    }

    pub(crate) fn take(&mut self) -> Vec<ExerciseCommand<R>> {
        std::mem::take(&mut self.commands)
    }
}
