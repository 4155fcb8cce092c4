//! The layout of a board on which the player is set something to find.

use chuhe_rules::{Piece, Role, Side};
use leptos::prelude::*;

use crate::board::piece_icon;

/// How long a move stays on the board before the reply, in milliseconds.
pub const PAUSE: i32 = 400;

/// The parts of such a page.
pub struct Stage {
    /// The player's side.
    pub side: Side,
    pub title: String,
    pub subtitle: String,
    /// Beside the title.
    pub badge: AnyView,
    pub board: AnyView,
    /// The status line and the moves.
    pub strip: Vec<AnyView>,
    pub actions: Vec<AnyView>,
    /// `open`, `solved` or `failed`.
    pub state: Box<dyn Fn() -> &'static str + Send>,
}

impl Stage {
    pub fn view(self) -> AnyView {
        let Stage { side, title, subtitle, badge, board, strip, actions, state } = self;
        view! {
            <main class="table exercise" data-puzzle=state>
                <div class="seat far">
                    {piece_icon(Piece::new(side, Role::General))}
                    <div><h1>{title}</h1><span>{subtitle}</span></div>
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
