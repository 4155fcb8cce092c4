//! Sets of exercises, which both the screen and paper show.

use chuhe_study::sets::{ExerciseSet, SetExercise};

use super::side;
use crate::text::Text;

/// What to call a set.
pub fn set_title(set: &ExerciseSet) -> String {
    if set.title.is_empty() { Text::SetExercises.get() } else { set.title.clone() }
}

/// Who is to move, and what they are to do.
pub fn exercise_aim(exercise: &SetExercise) -> String {
    let side = side(exercise.side());
    match exercise.puzzle.mate_in() {
        _ if !exercise.question.is_empty() => Text::SetQuestion.with(&[&side, &exercise.question]),
        Some(moves) => Text::PuzzleMateIn.with(&[&side, &moves.to_string()]),
        None => Text::PuzzleBest.with(&[&side]),
    }
}
