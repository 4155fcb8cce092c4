//! What any board needs: what to show, how touches become intents, and how intents become moves.

mod gesture;
mod scene;
mod selection;
mod tokens;

pub use gesture::{Drag, Gesture, Intent, Point};
pub use scene::{Arrow, Mark, Scene, Tone};
pub use selection::{Refusal, Selection};
pub use tokens::{Entry, Token, Tokens};
