//! The one board. It knows no rules: it draws a scene and reports what the player does to it.

mod geometry;
mod grid;
mod hand;
mod input;
mod marks;
mod picture;
mod pieces;
mod points;

use chuhe_model::board::{Intent, Scene};
use chuhe_rules::Side;
use leptos::prelude::*;

pub use picture::picture;
pub use pieces::{paints, piece_icon};

use crate::app::App;
use crate::staging::staged;
use crate::text::Text;
use geometry::VIEW_BOX;
use input::Input;
use pieces::Look;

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
        let (look, bottom) = (self.look(), Memo::new(move |_| self.bottom.get()));
        let fen = move || self.scene.read().setup.to_string();
        view! {
            <div class="board-frame">
                <svg node_ref=input.svg class="board" viewBox=VIEW_BOX role="group" aria-label=Text::BoardLabel.get() data-fen=fen>
                    {staged(Box::new(move || self.layers(look, Some(input))))}
                    {move || points::points(self.scene, bottom.get())}
                </svg>
                {hand::hand(self.scene, look, input)}
            </div>
        }
        .into_any()
    }

    /// A board that is only looked at. It has no hand to lift a selected piece.
    pub fn diagram(self, description: String) -> AnyView {
        view! {
            <svg class="board diagram" viewBox=VIEW_BOX role="img" aria-label=description>
                {self.layers(self.look(), None)}
            </svg>
        }
        .into_any()
    }

    fn look(self) -> Memo<Look> {
        let app = App::get();
        Memo::new(move |_| {
            let (bottom, facing) = (self.bottom.get(), self.facing.get());
            Look { set: app.settings.read().pieces, bottom, facing, notation: app.notation() }
        })
    }

    fn layers(self, look: Memo<Look>, input: Option<Input>) -> AnyView {
        // Turning the board round draws it afresh, so nothing inside has to follow the look.
        let layers = move || {
            let look = look.get();
            view! {
                <g inner_html=grid::grid(look)/>
                {pieces::pieces(self.scene, look, input)}
                <g class="marks" inner_html=move || marks::marks(&self.scene.read(), look.bottom)/>
            }
            .into_any()
        };
        view! { <g class="drawing" aria-hidden="true">{layers}</g> }.into_any()
    }
}
