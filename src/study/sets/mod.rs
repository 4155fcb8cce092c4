//! Sets of exercises that a coach hands out, and the results that pupils send back.
//!
//! A set is all in its link, with its answers, so solving it needs neither a server nor the engine.

mod address;
mod code;
mod draft;
mod homework;
mod order;

use chuhe_rules::Side;

pub use address::{SetLinkError, SetPage};
pub use draft::{MAX_EXERCISES, MAX_QR_CHARS, SetDraft};
pub use homework::{Homework, SetAnswer, SetResults, SetWork};
pub use order::SetOrder;

use crate::exercise::{Goal, Task};
use crate::puzzles::Puzzle;

/// The most characters of a set's title, an exercise's caption or a pupil's name.
pub const MAX_CAPTION_CHARS: usize = 60;
/// The same for a question, which has to fit under the board.
const MAX_QUESTION_CHARS: usize = 80;
/// The longest solution. The classical manuals' longest have about 150 plies.
const MAX_SOLUTION_PLIES: usize = 255;

/// One position to solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetExercise {
    /// The position and its solution. Its title is the caption.
    pub puzzle: Puzzle,
    /// What the coach asks. It may be empty.
    pub question: String,
}

impl SetExercise {
    /// The pupil's side.
    pub fn side(&self) -> Side {
        self.puzzle.start().turn()
    }

    /// What the pupil is set. Neither goal ever asks the engine.
    pub fn task(&self) -> Task {
        let goal = if self.puzzle.mate_in().is_some() { Goal::MateInTime } else { Goal::Follow };
        Task { goal, ..self.puzzle.task() }
    }
}

/// Exercises in their order, each with a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExerciseSet {
    /// It may be empty.
    pub title: String,
    /// From one to [`MAX_EXERCISES`].
    pub exercises: Vec<SetExercise>,
}

/// As much of a text as fits in so many characters.
fn shortened(text: &str, most: usize) -> String {
    text.trim().chars().take(most).collect()
}
