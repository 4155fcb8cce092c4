//! The layout of a board on which the player is set something to find.

use chuhe_rules::Piece;
use leptos::prelude::*;

use crate::browser::focus;
use crate::ui::piece_icon;

/// The parts of such a page.
pub struct ExerciseLayout {
    /// The player's general, or the piece that is taught.
    pub emblem: Piece,
    pub title: String,
    pub subtitle: String,
    /// Beside the title.
    pub badge: AnyView,
    pub board: AnyView,
    /// The status line and the moves.
    pub strip: Vec<AnyView>,
    pub actions: Vec<AnyView>,
    /// `open`, `solved` or `failed`.
    pub state: Memo<&'static str>,
}

/// So that Enter goes on from a solved or a failed task, and Tab from an open one to its board.
/// Whoever played there with the keys is taken back to it. Gives whether they did.
fn focus_way_on(state: &'static str, was_on_board: bool) -> bool {
    let target = match state {
        "open" if was_on_board => ".points [tabindex='0']",
        "open" => ".exercise h1",
        _ => ".strip .primary",
    };
    request_animation_frame(move || focus(target));
    document().active_element().is_some_and(|it| it.has_attribute("data-square"))
}

impl ExerciseLayout {
    pub fn view(self) -> AnyView {
        let ExerciseLayout { emblem, title, subtitle, badge, board, strip, actions, state } = self;
        Effect::new(move |last: Option<bool>| focus_way_on(state.get(), last == Some(true)));
        view! {
            <main class="table exercise" data-puzzle=move || state.get()>
                <div class="seat far">
                    {piece_icon(emblem)}
                    <div class="nameplate"><h1 tabindex="-1">{title}</h1><span>{subtitle}</span></div>
                    {badge}
                </div>
                {board}
                <div class="strip">{strip}</div>
                <div class="actions">{actions}</div>
            </main>
        }
        .into_any()
    }
}
