//! The lessons. `public/lessons/steps.json` has what is played, and a file for each language has
//! the words.

use chuhe_game::familiarity::Familiarity;
use chuhe_links::game_link;
use chuhe_rules::{Bitboard, Move, Square};
use serde::Deserialize;

use crate::exercise::{AttemptReport, Goal, Task};
use crate::puzzles::LearningProgress;

/// What to do on the board, as the data gives it.
#[derive(Deserialize)]
struct StepData {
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
type LessonPlan = (String, Vec<StepData>);
/// A lesson's id, the chapter that it opens if any, its title, and two texts for each exercise.
type LessonWords = (String, String, String, Vec<(String, String)>);

/// One thing to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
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
    pub steps: Vec<LessonStep>,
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
            "win" => Goal::Win,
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
}

fn lesson(
    (id, exercises): LessonPlan,
    (same_id, chapter, title, texts): LessonWords,
) -> Option<Lesson> {
    let fits = id == same_id && exercises.len() == texts.len() && !texts.is_empty();
    let steps = exercises.iter().zip(texts);
    let steps =
        steps.map(|(it, (prompt, moral))| Some(LessonStep { task: it.task()?, prompt, moral }));
    fits.then_some(Lesson { id, chapter, title, steps: steps.collect::<Option<_>>()? })
}

impl Lesson {
    /// Whether that report, from the attempt at the step of that index, finishes the lesson.
    pub fn is_finished_by(&self, step: usize, report: AttemptReport) -> bool {
        report == AttemptReport::Solved && step + 1 == self.steps.len()
    }
}

/// Lessons in their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course(pub Vec<Lesson>);

impl Course {
    /// Reads the two files, unless they are damaged or do not match.
    pub fn read(steps: &str, words: &str) -> Option<Course> {
        let plans: Vec<LessonPlan> = serde_json::from_str(steps).ok()?;
        let words: Vec<LessonWords> = serde_json::from_str(words).ok()?;
        (plans.len() == words.len()).then_some(())?;
        let lessons = plans.into_iter().zip(words).map(|(plan, words)| lesson(plan, words));
        lessons.collect::<Option<_>>().map(Course)
    }

    /// The lesson of that id.
    pub fn get(&self, id: &str) -> Option<&Lesson> {
        self.0.iter().find(|lesson| lesson.id == id)
    }

    /// The lessons of each chapter. The first of them has its heading.
    pub fn chapters(&self) -> impl Iterator<Item = &[Lesson]> {
        self.0.chunk_by(|_, next| next.chapter.is_empty())
    }

    /// What follows that lesson in its chapter. A chapter's end is a good moment to stop, and play.
    pub fn next_in_chapter(&self, id: &str) -> Option<&Lesson> {
        let next = self.0.iter().skip_while(|lesson| lesson.id != id).nth(1);
        next.filter(|next| next.chapter.is_empty())
    }

    /// The first lesson that the player has not finished, from their first course on. Those that
    /// they were spared come last.
    pub fn first_unfinished(&self, progress: &LearningProgress) -> Option<&Lesson> {
        let first = progress.familiarity.map(Familiarity::first_lesson);
        let own = self.0.iter().skip_while(|lesson| first.is_some_and(|id| lesson.id != id));
        own.chain(&self.0).find(|lesson| !progress.has_finished(&lesson.id))
    }
}
