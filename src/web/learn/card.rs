//! Something to do, shown with its board.

use chuhe_rules::{Setup, Side};
use chuhe_study::puzzles::Puzzle;
use leptos::prelude::*;

use super::solve::aim;
use crate::text::Text;
use crate::ui::{featured, icon, thumbnail};
use crate::words;

/// A link to something to do.
pub struct TaskCard {
    pub href: String,
    /// The position, and the side at the bottom.
    pub picture: (Setup, Side),
    /// Over the title.
    pub label: String,
    pub title: String,
    /// Under it, on a large card.
    pub note: String,
    /// The button of a large card.
    pub action: Text,
    pub is_done: bool,
}

/// A puzzle's position as its solver sees it.
pub fn picture(puzzle: &Puzzle) -> (Setup, Side) {
    (puzzle.start().setup(), puzzle.start().turn())
}

/// What its solver is to do, as a title.
pub fn headline(puzzle: &Puzzle) -> String {
    let side = words::side(puzzle.start().turn());
    let mate = |moves: usize| Text::TodayMateIn.with(&[&side, &moves.to_string()]);
    puzzle.mate_in().map_or_else(|| aim(puzzle), mate)
}

impl TaskCard {
    /// The one thing to do now.
    pub fn large(self) -> AnyView {
        let caption =
            view! { <small>{self.label}</small><b>{self.title}</b><small>{self.note}</small> };
        let board = thumbnail(&self.picture.0, self.picture.1);
        featured(self.href, board, caption.into_any(), self.action)
    }

    /// One that comes later, or is done.
    pub fn small(self) -> AnyView {
        view! {
            <a class=if self.is_done { "card task done" } else { "card task" } href=self.href>
                {thumbnail(&self.picture.0, self.picture.1)}
                <span><small>{self.label}</small><b>{self.title}</b></span>
                {icon(if self.is_done { "check" } else { "chevron-right" })}
            </a>
        }
        .into_any()
    }
}

/// A figure to be proud of, beside a page's heading. Screen readers get `meaning` in its place.
pub fn trophy(emblem: &'static str, figure: String, meaning: String) -> AnyView {
    view! {
        <span class=format!("trophy {emblem}") role="img" title=meaning.clone() aria-label=meaning>
            {icon(emblem)}{figure}
        </span>
    }
    .into_any()
}
