//! What any board needs: what to show, how touches become intents, and how intents become moves.

mod face;
mod game_view;
mod gesture;
mod loop_show;
mod scene;
mod selection;
mod sound;
mod stroke;
mod tokens;

pub use face::Face;
pub use game_view::GameView;
pub use gesture::{Drag, Gesture, Intent, Point};
pub use loop_show::LoopShow;
pub use scene::{Arrow, Highlight, Scene, Tone};
pub use selection::{Objection, RefusedMove, Selection};
pub use sound::Sound;
pub use stroke::Stroke;
pub use tokens::{Arrival, Token, Tokens};
