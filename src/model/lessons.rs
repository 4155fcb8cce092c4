//! The lessons. `public/lessons/steps.json` has what is played, and a file for each language has
//! the words.

use chuhe_rules::{Bitboard, Move, Square};
use serde::Deserialize;

use crate::attempt::{Goal, Task};
use crate::link;
use crate::puzzles::Progress;
use crate::saved::SavedGame;
use crate::store::{Document, Store};

/// What to do on the board, as the data gives it.
#[derive(Deserialize)]
struct Exercise {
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

/// A lesson's id with its exercises.
type Plan = (String, Vec<Exercise>);
/// A lesson's id, the chapter that it opens if any, its title, and two texts for each exercise.
type Words = (String, String, String, Vec<(String, String)>);

/// One thing to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What is played.
    pub task: Task,
    /// What is said before.
    pub prompt: String,
    /// What is said once it is done.
    pub moral: String,
}

/// A few steps on one subject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// What addresses and progress call it.
    pub id: String,
    /// The heading of the chapter that begins here, or else empty.
    pub chapter: String,
    /// Its name.
    pub title: String,
    /// Never empty.
    pub steps: Vec<Step>,
}

impl Exercise {
    fn task(&self) -> Option<Task> {
        let targets = self.targets.split_whitespace().try_fold(Bitboard::EMPTY, |all, name| {
            let &[file, rank] = name.as_bytes() else { return None };
            Some(all | Bitboard::of(Square::from_ascii(file, rank)?))
        });
        let goal = match self.goal.as_str() {
            "visit" => Goal::Visit(targets?),
            "follow" | "copy" => Goal::Follow,
            "win" => Goal::Win,
            _ => return None,
        };
        let solution = self.solution.split_whitespace().map(|mv| mv.parse::<Move>().ok());
        Some(Task {
            game: link::read(&self.fen, &self.moves).ok()?,
            goal,
            solution: solution.collect::<Option<_>>()?,
            idea: None,
            is_guided: self.goal == "copy",
            mistake: None,
        })
    }
}

fn lesson((id, exercises): Plan, (same_id, chapter, title, texts): Words) -> Option<Lesson> {
    let fits = id == same_id && exercises.len() == texts.len() && !texts.is_empty();
    let steps = exercises.iter().zip(texts);
    let steps = steps.map(|(it, (prompt, moral))| Some(Step { task: it.task()?, prompt, moral }));
    fits.then_some(Lesson { id, chapter, title, steps: steps.collect::<Option<_>>()? })
}

/// How much a player has done on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experience {
    /// Nothing but the first game, so the lessons are offered.
    Newcomer,
    /// Lessons or puzzles too, so that game is to be an easy one.
    Learner,
    /// More than one game.
    Player,
}

impl Experience {
    /// That of the store's profile.
    pub fn of(store: &Store) -> Experience {
        if store.ids(SavedGame::KIND).len() > 1 {
            Experience::Player
        } else if store.ids(Progress::KIND).is_empty() {
            Experience::Newcomer
        } else {
            Experience::Learner
        }
    }
}

/// Every lesson in order, unless the two files are damaged or do not match.
pub fn read(steps: &str, words: &str) -> Option<Vec<Lesson>> {
    let plans: Vec<Plan> = serde_json::from_str(steps).ok()?;
    let words: Vec<Words> = serde_json::from_str(words).ok()?;
    (plans.len() == words.len()).then_some(())?;
    plans.into_iter().zip(words).map(|(plan, words)| lesson(plan, words)).collect()
}
