//! The parts of the search that can be switched off, so that games can show what each gains.

use strum::{Display, EnumString, VariantArray};

/// A technique that the search could do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum SearchIdea {
    /// A position already searched deeply enough is not searched again.
    TableCutoffs,
    /// Captures that lose material go last, and near the leaves losing moves are left out.
    Exchanges,
    /// Moves that worked elsewhere go first.
    History,
    /// The evaluation is shifted by its past errors in like positions.
    Correction,
    /// Each iteration starts with a narrow window around the last score.
    Aspiration,
    /// A position that holds even after a pass is not searched in full.
    NullMove,
    /// Near the leaves, a position far above the window is not searched.
    ReverseFutility,
    /// Near the leaves, quiet moves are left out of a position far below the window.
    Futility,
    /// Near the leaves, late quiet moves are left out.
    LateMovePruning,
    /// Late moves are searched less deeply at first.
    LateMoveReductions,
    /// A position with no move in the table is searched less deeply.
    UnknownReduction,
    /// A safe check is searched more deeply.
    CheckExtension,
    /// A move far better than all others is searched more deeply.
    SingularExtension,
    /// A second search looks only for mate by checks.
    Prover,
}
