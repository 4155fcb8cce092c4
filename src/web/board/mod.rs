//! The one board. It knows neither the rules nor the app: it draws a scene and reports what the player does to it.

mod geometry;
mod grid;
mod hand;
mod input;
mod marks;
mod miniature;
mod picture;
mod pieces;
mod points;
mod sketch;

use chuhe_game::board::{Intent, Scene};
use leptos::prelude::*;

pub use marks::rings;
pub use miniature::miniature;
pub use picture::{FilmLook, picture};
pub use pieces::{Look, face_icon, paints};
pub use points::PointNote;
pub use sketch::{Sketch, ink_colour, still_sketch};

use crate::reactive::{live, memo};
use geometry::VIEW_BOX;
use input::BoardInput;

/// What a board is given.
#[derive(Clone, Copy)]
pub struct Board {
    pub scene: Memo<Scene>,
    pub look: Memo<Look>,
}

/// What screen readers are told.
pub struct BoardLabels {
    pub board: String,
    pub point: points::PointLabel,
}

impl Board {
    /// A page's main board.
    pub fn interactive(self, labels: BoardLabels, on_intent: Callback<Intent>) -> AnyView {
        let input = BoardInput::new(self, on_intent);
        let bottom = memo(move || self.look.read().bottom);
        let fen = move || self.scene.read().setup.to_string();
        view! {
            <div class="board-frame">
                <svg node_ref=input.svg class="board" viewBox=VIEW_BOX role="group" aria-label=labels.board data-fen=fen>
                    {self.layers(Some(input))}
                    {live(move || points::points(self.scene, bottom.get(), labels.point))}
                </svg>
                {hand::hand(self.scene, self.look, input)}
            </div>
        }
        .into_any()
    }

    /// A board that is only looked at. It has no hand to lift a selected piece.
    pub fn diagram(self, description: String) -> AnyView {
        view! {
            <svg class="board diagram" viewBox=VIEW_BOX role="img" aria-label=description>{self.layers(None)}</svg>
        }
        .into_any()
    }

    fn layers(self, input: Option<BoardInput>) -> AnyView {
        // Turning the board round draws it afresh, so nothing inside has to follow the look.
        let layers = move || {
            let look = self.look.get();
            view! {
                <g inner_html=grid::grid(look)/>
                {pieces::pieces(self.scene, look, input)}
                <g class="marks" inner_html=move || marks::marks(&self.scene.read(), look.bottom)/>
            }
            .into_any()
        };
        view! { <g class="drawing" aria-hidden="true">{live(layers)}</g> }.into_any()
    }
}
