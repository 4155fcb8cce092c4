//! The one board. It knows no rules: it draws a scene and reports what the player does to it.

mod geometry;
mod grid;
mod input;
mod marks;
mod picture;
mod pieces;

use chuhe_model::board::{Intent, Scene};
use chuhe_rules::Side;
use leptos::prelude::*;

pub use picture::picture;
pub use pieces::{paints, piece_icon};

use crate::text::Text;
use geometry::VIEW_BOX;
use input::Input;

/// What a board is given.
#[derive(Clone, Copy)]
pub struct Board {
    pub scene: Memo<Scene>,
    /// The side at the bottom of the screen.
    pub bottom: Signal<Side>,
    /// Whether the far side's pieces are turned to a player across the table.
    pub facing: Signal<bool>,
}

impl Board {
    /// A board that one person looks at.
    pub fn new(scene: Memo<Scene>, bottom: Signal<Side>) -> Board {
        Board { scene, bottom, facing: Signal::stored(false) }
    }

    /// The page's main board.
    pub fn main(self, on_intent: impl Fn(Intent) + Send + Sync + 'static) -> AnyView {
        self.interactive(Callback::new(on_intent))
    }

    fn interactive(self, on_intent: Callback<Intent>) -> AnyView {
        let input = Input::new(self, on_intent);
        let fen = move || self.scene.read().setup.to_string();
        view! {
            <div class="board-frame">
                <svg node_ref=input.svg class="board" viewBox=VIEW_BOX role="group" aria-label=Text::BoardLabel.get() data-fen=fen>
                    {self.layers(Some(input))}
                    {input.points()}
                </svg>
            </div>
        }
        .into_any()
    }

    /// A board that is only looked at.
    pub fn diagram(self, description: String) -> AnyView {
        view! {
            <svg class="board diagram" viewBox=VIEW_BOX role="img" aria-label=description>
                {self.layers(None)}
            </svg>
        }
        .into_any()
    }

    fn layers(self, input: Option<Input>) -> AnyView {
        // Turning the board round draws it afresh, so nothing inside has to follow the orientation.
        let view = Memo::new(move |_| (self.bottom.get(), self.facing.get()));
        let layers = move || {
            let (bottom, facing) = view.get();
            let turned = facing.then_some(!bottom);
            view! {
                {grid::grid(bottom, facing)}
                {pieces::pieces(self.scene, bottom, turned, input)}
                {move || marks::marks(&self.scene.read(), bottom)}
                {input.map(|input| pieces::dragged(self.scene, bottom, turned, input))}
            }
            .into_any()
        };
        view! { <g aria-hidden="true">{layers}</g> }.into_any()
    }
}
