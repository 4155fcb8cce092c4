//! The trainer, which drills one side's moves in a tree of lines by spaced repetition.
//! `docs/openings.md` describes it.

mod choices;
mod drill;
mod repertoire;

pub use choices::{DrillSource, TrainerChoices};
pub use drill::{Drill, DrillAnswer, DrillNotice};
pub use repertoire::{DrillAim, Repertoire, RepertoireCounts};
