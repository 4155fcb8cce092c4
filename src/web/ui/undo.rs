//! The buttons for undo and redo.

use chuhe_study::undo::UndoStep;
use leptos::prelude::*;

use super::Button;
use crate::text::Text;

/// Undo and Redo, as buttons of that style. `can` says which have a step to take.
pub fn undo_buttons(
    style: fn(&'static str, Text) -> Button,
    can: impl Fn(UndoStep) -> bool + Copy + Send + Sync + 'static,
    retrace: impl Fn(UndoStep) + Copy + 'static,
) -> Vec<AnyView> {
    let button =
        |step, icon, label| style(icon, label).when(move || can(step)).on(move || retrace(step));
    vec![
        button(UndoStep::Undo, "undo-2", Text::LibraryRestore),
        button(UndoStep::Redo, "redo-2", Text::AnalysisRedo),
    ]
}
