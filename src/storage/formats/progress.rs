//! What a profile has done in puzzles and lessons.

use chuhe_study::exercise::Grade;
use chuhe_study::puzzles::{LearningProgress, PuzzleTry};
use serde::{Deserialize, Serialize};

use super::settings::FamiliarityV1;
use crate::store::{Document, StoredFormat, Unreadable};

frozen_enum! {
    GradeV1 for Grade {
        Solved = "solved",
        Helped = "helped",
        Missed = "missed",
    }
}

/// Seconds since 1970, the puzzle's key, its difficulty if the try is rated or else 0, and the grade.
#[derive(Debug, Serialize, Deserialize)]
struct TryV1(u64, u32, u16, GradeV1);

/// Each list is in order, and holds nothing twice.
#[derive(Debug, Serialize, Deserialize)]
pub struct ProgressV1 {
    tries: Vec<TryV1>,
    /// Every puzzle that was ever missed, as its line in a file of puzzles.
    kept: Vec<String>,
    /// The second and the puzzle's key of each hint whose try has not ended.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hints: Vec<(u64, u32)>,
    lessons: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    steps: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    familiarity: Option<FamiliarityV1>,
}

impl StoredFormat for ProgressV1 {
    const VERSION: u32 = 1;
}

impl Document for LearningProgress {
    const KIND: &'static str = "progress";
    type Format = ProgressV1;

    fn to_format(&self) -> ProgressV1 {
        let freeze = |it: &PuzzleTry| TryV1(it.second, it.key, it.difficulty, it.grade.into());
        ProgressV1 {
            tries: self.tries.iter().map(freeze).collect(),
            kept: self.kept.iter().cloned().collect(),
            hints: self.hints.iter().copied().collect(),
            lessons: self.lessons.iter().cloned().collect(),
            steps: self.steps.iter().cloned().collect(),
            familiarity: self.familiarity.map(Into::into),
        }
    }

    fn from_format(saved: ProgressV1) -> Result<LearningProgress, Unreadable> {
        let thaw = |TryV1(second, key, difficulty, grade)| PuzzleTry {
            second,
            key,
            difficulty,
            grade: grade.into(),
        };
        Ok(LearningProgress {
            tries: saved.tries.into_iter().map(thaw).collect(),
            kept: saved.kept.into_iter().collect(),
            hints: saved.hints.into_iter().collect(),
            lessons: saved.lessons.into_iter().collect(),
            steps: saved.steps.into_iter().collect(),
            familiarity: saved.familiarity.map(Into::into),
        })
    }
}
