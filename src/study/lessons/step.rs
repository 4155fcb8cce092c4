//! One exercise of a lesson.

use chuhe_links::game_link;
use chuhe_rules::{Bitboard, Move, Setup, Side, Square};
use serde::Deserialize;

use crate::exercise::{EndingGoal, Goal, Task};

/// What to do on the board, as the data gives it. Its other fields are claims, which tests check.
#[derive(Deserialize)]
pub(super) struct StepData {
    goal: String,
    /// As in a link: the position, and the moves that have been played from it.
    #[serde(default)]
    fen: String,
    #[serde(default)]
    moves: String,
    #[serde(default)]
    solution: String,
    #[serde(default)]
    targets: String,
}

/// One thing to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// What is played.
    pub task: Task,
    /// What is said before.
    pub prompt: String,
    /// What is said once it is done.
    pub moral: String,
    /// The game that it is from, or else empty.
    pub source: String,
    /// What is said after a wrong move, where no engine gives the reason. Else it is empty.
    pub correction: String,
}

impl StepData {
    fn task(&self) -> Option<Task> {
        let targets = self.targets.split_whitespace().try_fold(Bitboard::EMPTY, |all, name| {
            let &[file, rank] = name.as_bytes() else { return None };
            Some(all | Bitboard::of(Square::from_ascii(file, rank)?))
        });
        let goal = match self.goal.as_str() {
            "visit" => Goal::Visit(targets?),
            "follow" | "copy" => Goal::Follow,
            "best" => Goal::Best,
            "mate" => Goal::MateInTime,
            "win" => Goal::Win,
            "convert" => Goal::Ending(EndingGoal::Convert),
            "hold" => Goal::Ending(EndingGoal::Hold),
            _ => return None,
        };
        let solution = self.solution.split_whitespace().map(|mv| mv.parse::<Move>().ok());
        Some(Task {
            game: game_link::read(&self.fen, &self.moves).ok()?,
            goal,
            solution: solution.collect::<Option<_>>()?,
            idea: None,
            is_guided: self.goal == "copy",
            mistake: None,
        })
    }

    /// The board that stands for it in a list, with the player's side. All openings begin alike, so
    /// theirs is the one that the step leads to.
    pub fn picture(&self) -> Option<(Setup, Side)> {
        let Task { game, solution, .. } = self.task()?;
        let side = game.position().turn();
        let shown = if self.fen.is_empty() { game.followed_by(&solution) } else { game };
        Some((shown.position().setup(), side))
    }

    pub fn with_words(&self, words: Vec<String>, correction: Option<String>) -> Option<LessonStep> {
        let mut words = words.into_iter();
        Some(LessonStep {
            task: self.task()?,
            prompt: words.next()?,
            moral: words.next()?,
            source: words.next().unwrap_or_default(),
            correction: correction.unwrap_or_default(),
        })
    }
}
