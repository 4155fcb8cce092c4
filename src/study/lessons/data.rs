//! A course's files as they are written. The core's index is the same with less in it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::step::StepData;

/// An entry of `steps.json`.
#[derive(Deserialize)]
pub(super) struct LessonPlan {
    pub id: String,
    pub level: u8,
    pub steps: Vec<StepData>,
    /// How many steps there are, where the index keeps only the first.
    pub length: Option<usize>,
    #[serde(default)]
    pub lines: Vec<String>,
}

/// A language's file.
#[derive(Deserialize)]
pub(super) struct CourseWords {
    pub title: String,
    pub about: String,
    /// By each lesson's id.
    pub lessons: BTreeMap<String, LessonWords>,
}

#[derive(Deserialize)]
pub(super) struct LessonWords {
    /// The heading of the chapter that begins here, if one does.
    #[serde(default)]
    pub chapter: String,
    pub title: String,
    /// For each step: what is said before it, after it, and perhaps the game that it is from.
    #[serde(default)]
    pub steps: Vec<Vec<String>>,
    /// For each step of jieqi: what is said after a wrong move.
    #[serde(default)]
    pub corrections: Vec<String>,
}

impl CourseWords {
    /// What `make` makes of each lesson with its words, unless the two files do not match.
    pub fn with_plans<T>(
        &mut self,
        plans: Vec<LessonPlan>,
        make: fn(LessonPlan, LessonWords) -> Option<T>,
    ) -> Option<Vec<T>> {
        (plans.len() == self.lessons.len() && !plans.is_empty()).then_some(())?;
        let lesson = |plan: LessonPlan| {
            let words = self.lessons.remove(&plan.id)?;
            make(plan, words)
        };
        plans.into_iter().map(lesson).collect()
    }
}
