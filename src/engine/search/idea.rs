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
    /// Near the leaves, only captures are tried in a position that is further below still.
    Razoring,
    /// Quiet moves that have failed again and again elsewhere are left out.
    HistoryPruning,
    /// Near the leaves, late quiet moves are left out, unless they give check.
    LateMovePruning,
    /// Late moves are searched less deeply at first.
    LateMoveReductions,
    /// A reduction is revised once the evaluation shows what the move did.
    Hindsight,
    /// A move far better than all others is searched more deeply.
    SingularExtension,
    /// A second search looks only for mate by checks.
    Prover,
}
