//! Turns a pointer's way over the board into an arrow or a ring.

use chuhe_records::{Drawing, Ink};
use chuhe_rules::Square;

use super::Point;

/// A drawing that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pointer: i32,
    ink: Ink,
    from: Square,
    to: Option<Square>,
}

impl Stroke {
    /// A pointer goes down, unless that is off the board.
    pub fn begin(pointer: i32, at: Point, ink: Ink) -> Option<Stroke> {
        at.nearest().map(|from| Stroke { pointer, ink, from, to: Some(from) })
    }

    /// The stroke once its pointer has come there. Other pointers have no part in it.
    pub fn led_to(self, pointer: i32, at: Point) -> Option<Stroke> {
        (pointer == self.pointer).then(|| Stroke { to: at.nearest(), ..self })
    }

    /// What letting go would draw: nothing, off the board.
    pub fn drawing(self) -> Option<Drawing> {
        Some(Drawing { from: self.from, to: self.to?, ink: self.ink })
    }
}
