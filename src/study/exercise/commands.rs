//! What an exercise asks of its page, and the tickets by which it knows the replies.

use chuhe_game::board::Sound;
use chuhe_rules::Game;
use chuhe_uci::{Command, Limits};

/// Names one pause or search, so that the end of an earlier one can be ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExerciseTicket(u32);

/// What the page is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExerciseCommand<R> {
    /// Send these to the engine, and give its answer that ticket.
    Search(ExerciseTicket, Vec<Command>),
    /// Let the player see the board for so many milliseconds, then resume with that ticket.
    Pause(ExerciseTicket, u32),
    /// Make a sound.
    Sound(Sound),
    /// Note how the player is doing.
    Report(R),
}

/// The commands that the present event has given rise to, and the one ticket that is awaited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CommandQueue<R> {
    ticket: ExerciseTicket,
    commands: Vec<ExerciseCommand<R>>,
}

impl<R> CommandQueue<R> {
    pub(super) fn new() -> Self {
        CommandQueue { ticket: ExerciseTicket::default(), commands: Vec::new() }
    }

    pub(super) fn awaits(&self, ticket: ExerciseTicket) -> bool {
        ticket == self.ticket
    }

    fn next_ticket(&mut self) -> ExerciseTicket {
        self.ticket.0 += 1;
        self.ticket
    }

    pub(super) fn search(&mut self, game: Game, limits: Limits) {
        let ticket = self.next_ticket();
        let commands = vec![Command::Position(Box::new(game)), Command::Go(limits)];
        self.commands.push(ExerciseCommand::Search(ticket, commands));
    }

    pub(super) fn pause(&mut self, millis: u32) {
        let ticket = self.next_ticket();
        self.commands.push(ExerciseCommand::Pause(ticket, millis));
    }

    /// An event makes one sound, so this replaces any earlier one.
    pub(super) fn sound(&mut self, sound: Sound) {
        self.commands.retain(|command| !matches!(command, ExerciseCommand::Sound(_)));
        self.commands.push(ExerciseCommand::Sound(sound));
    }

    pub(super) fn report(&mut self, report: R) {
        self.commands.push(ExerciseCommand::Report(report));
    }

    pub(super) fn take(&mut self) -> Vec<ExerciseCommand<R>> {
        std::mem::take(&mut self.commands)
    }
}
