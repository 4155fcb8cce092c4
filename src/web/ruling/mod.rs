//! The choice of a rule set, the evidence for a ruling, and the three rule sets side by side. All of
//! this is in the page's second half.

mod comparison;
mod evidence;
mod field;
mod loop_replay;
mod wording;

pub use comparison::comparison_sheet;
pub use evidence::{reasons, warning_sheet};
pub use field::rules_field;
pub use loop_replay::loop_replay;
