//! Boards on which the player is set something to find: an attempt at a task, and Guess the move.

mod attempt;
mod commands;
mod ending_guide;
mod guess;
mod tally;
mod task;
mod theme;

use chuhe_game::board::{Intent, Scene};
use chuhe_rules::{Game, Side};
use chuhe_uci::Info;

pub(crate) use attempt::AS_GOOD;
pub use attempt::{
    Attempt, AttemptHint, AttemptNotice, AttemptReport, EndingFault, EndingProgress, Grade,
    LessonFault, MoveFault, losing_line,
};
pub(crate) use commands::CommandQueue;
pub use commands::ExerciseCommand;
pub use ending_guide::EndingGuide;
pub use guess::{GuessNotice, Guessing, ScoredGuess};
pub use tally::{GuessMerit, GuessTally};
pub use task::{EndingGoal, Goal, OnlyMove, Task};
pub use theme::Theme;

use crate::openings::Explorer;
use crate::ticket::Ticket;

/// How long the player's move stays on the board before the reply, in milliseconds.
pub(crate) const REPLY_PAUSE: u32 = 400;

/// What happens to an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExerciseEvent {
    /// It begins, or begins again.
    Start,
    /// The player has touched the board.
    Board(Intent),
    /// The player wants help: an attempt's next hint, or to be shown the move that is to be guessed.
    Hint,
    /// Takes a wrong move back, or asks again what the engine failed to answer.
    Retry,
    /// Shows the position after so many plies.
    View(usize),
    /// The pause with that ticket is over.
    Resume(Ticket),
    /// The last line of the search with that ticket, unless the engine failed.
    Answer(Ticket, Option<Info>),
    /// The ending's guide that was sent for, unless it could not be had.
    Guide(Option<EndingGuide>),
    /// From now on, a move that masters often play counts as good. A short search may underrate it.
    Explorer(Explorer),
}

/// What a page needs in order to run any exercise and to show its board.
pub trait Exercise {
    /// What it tells the page of how the player is doing.
    type Report;

    /// Applies an event.
    fn update(&mut self, event: ExerciseEvent) -> Vec<ExerciseCommand<Self::Report>>;

    /// The player's side.
    fn side(&self) -> Side;

    /// What has been played, with the refutation of a wrong move.
    fn game(&self) -> &Game;

    /// How many of its plies the board shows.
    fn shown_plies(&self) -> usize;

    /// Whether the player is to move.
    fn awaits_move(&self) -> bool;

    /// What the board shows.
    fn scene(&self) -> Scene;
}
