//! Tells a tap from a drag.

use chuhe_rules::{Move, Square};

/// How far a finger may slip, in grid steps, and still be tapping.
const DRAG_THRESHOLD: f32 = 0.4;
/// How far outside the outer lines a touch still counts as on the board.
const MARGIN: f32 = 0.85;

/// A place on the board, in files and ranks. It need not be on a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// 0 to 8, from Red's left.
    pub file: f32,
    /// 0 to 9, from Red's side.
    pub rank: f32,
}

impl Point {
    /// The nearest point, unless this is off the board.
    pub fn nearest(self) -> Option<Square> {
        let snap = |at: f32, last: u8| {
            (at > -MARGIN && at < f32::from(last) + MARGIN).then_some(((at + 0.5) as u8).min(last))
        };
        Square::new(snap(self.file, 8)?, snap(self.rank, 9)?)
    }

    fn is_beyond(self, other: Point, distance: f32) -> bool {
        let (files, ranks) = (self.file - other.file, self.rank - other.rank);
        files * files + ranks * ranks > distance * distance
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Point {
        Point { file: square.file().into(), rank: square.rank().into() }
    }
}

/// What the player did to the board. Whether it is allowed is not the board's affair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Tapped a point, or pressed Enter on it.
    Tap(Square),
    /// Began to drag the piece on that point.
    Lift(Square),
    /// Let a dragged piece go on another point.
    Drop(Move),
    /// Let a piece go off the board, or pressed Escape.
    Cancel,
}

/// A piece under the finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    /// Where it was picked up.
    pub from: Square,
    /// Where it is now.
    pub at: Point,
}

/// One pointer's progress from down to up. Other pointers are ignored meanwhile.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gesture(Option<Press>);

#[derive(Clone, Copy, Debug)]
struct Press {
    pointer: i32,
    square: Square,
    start: Point,
    draggable: bool,
    dragged_to: Option<Point>,
}

impl Gesture {
    /// A pointer touches the board. `draggable` says whether the nearest point's piece may be moved.
    pub fn press(&mut self, pointer: i32, start: Point, draggable: bool) {
        if self.0.is_none_or(|press| press.pointer == pointer) {
            self.0 = start.nearest().map(|square| Press {
                pointer,
                square,
                start,
                draggable,
                dragged_to: None,
            });
        }
    }

    /// A pointer moves.
    pub fn slide(&mut self, pointer: i32, at: Point) -> Option<Intent> {
        let press = self.0.as_mut().filter(|press| press.pointer == pointer && press.draggable)?;
        let lifts = press.dragged_to.is_none();
        if lifts && !at.is_beyond(press.start, DRAG_THRESHOLD) {
            return None;
        }
        press.dragged_to = Some(at);
        lifts.then_some(Intent::Lift(press.square))
    }

    /// A pointer leaves the glass. Only now is a move made.
    pub fn release(&mut self, pointer: i32, at: Point) -> Option<Intent> {
        let press = self.0.take_if(|press| press.pointer == pointer)?;
        if press.dragged_to.is_none() {
            // A long stroke over the board is a swipe, not a tap.
            return (!at.is_beyond(press.start, 1.0)).then_some(Intent::Tap(press.square));
        }
        match at.nearest() {
            None => Some(Intent::Cancel),
            Some(to) if to == press.square => None,
            Some(to) => Some(Intent::Drop(Move::new(press.square, to))),
        }
    }

    /// Forgets the gesture: the board has moved under the finger, or the system took the pointer.
    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// The piece being dragged.
    pub fn drag(&self) -> Option<Drag> {
        let press = self.0?;
        Some(Drag { from: press.square, at: press.dragged_to? })
    }
}
