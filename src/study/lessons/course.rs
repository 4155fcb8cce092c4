//! The lessons of one course, whole, and how a player gets through one.

use super::LessonStep;
use super::data::{CourseWords, LessonPlan, LessonWords};
use crate::puzzles::LearningProgress;

/// A few steps on one subject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// What addresses and progress call it.
    pub id: String,
    /// Its name.
    pub title: String,
    /// Never empty.
    pub steps: Vec<LessonStep>,
}

impl Lesson {
    fn read(plan: LessonPlan, words: LessonWords) -> Option<Lesson> {
        (plan.steps.len() == words.steps.len() && !plan.steps.is_empty()).then_some(())?;
        let mut corrections = words.corrections.into_iter();
        let steps = plan.steps.iter().zip(words.steps);
        let steps = steps.map(|(step, words)| step.with_words(words, corrections.next()));
        Some(Lesson { id: plan.id, title: words.title, steps: steps.collect::<Option<_>>()? })
    }

    /// The address of the step of that index.
    pub fn step_address(&self, step: usize) -> String {
        format!("#/lessons/{}/{}", self.id, step + 1)
    }

    /// The index of the step that an address numbers. With no number it is the one to resume at.
    pub fn step_named(&self, number: &str, progress: &LearningProgress) -> Option<usize> {
        if number.is_empty() {
            return Some(self.unsolved(progress).next().unwrap_or(0));
        }
        number.parse::<usize>().ok()?.checked_sub(1).filter(|&step| step < self.steps.len())
    }

    /// The indices of the steps that the player has yet to solve.
    pub fn unsolved(&self, progress: &LearningProgress) -> impl Iterator<Item = usize> {
        (0..self.steps.len()).filter(move |&step| !progress.has_solved_step(&self.id, step))
    }

    /// The step after that one. After the last it is the first that was skipped, if any was.
    pub fn step_after(&self, step: usize, progress: &LearningProgress) -> Option<usize> {
        let next = Some(step + 1).filter(|&next| next < self.steps.len());
        next.or_else(|| self.unsolved(progress).find(|&skipped| skipped != step))
    }

    /// Notes that a step is solved. The lesson is finished once they all are.
    pub fn solve(&self, step: usize, progress: &mut LearningProgress) {
        progress.solve_step(&self.id, step);
        if self.unsolved(progress).next().is_none() {
            progress.finish_lesson(&self.id);
        }
    }
}

/// Lessons in their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course(pub Vec<Lesson>);

impl Course {
    /// Reads the two files, unless they are damaged or do not match.
    pub fn read(steps: &str, words: &str) -> Option<Course> {
        let mut words: CourseWords = serde_json::from_str(words).ok()?;
        words.with_plans(serde_json::from_str(steps).ok()?, Lesson::read).map(Course)
    }

    /// The lesson of that id.
    pub fn get(&self, id: &str) -> Option<&Lesson> {
        self.0.iter().find(|lesson| lesson.id == id)
    }
}
