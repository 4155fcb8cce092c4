//! Where things are drawn. One step of the grid is 100 units, and the top left point is the origin.

use chuhe_game::board::Point;
use chuhe_rules::Side;

/// Half a step at each side, so the board spans a phone; more above and below, for the file numbers.
pub const VIEW_BOX: &str = "-50 -80 900 1060";

/// The middle of the board, and of its view box.
pub const MIDDLE: (i32, i32) = (400, 450);

/// Where a place on the board is drawn.
pub fn locate(point: impl Into<Point>, bottom: Side) -> (i32, i32) {
    let Point { file, rank } = point.into();
    let (x, y) = ((file * 100.0) as i32, 900 - (rank * 100.0) as i32);
    if bottom == Side::Red { (x, y) } else { (800 - x, 900 - y) }
}

/// The place on the board at those fractions of its width and height.
pub fn point_at(across: f32, down: f32, bottom: Side) -> Point {
    let (x, y) = (across * 9.0 - 0.5, down * 10.6 - 0.8);
    if bottom == Side::Red {
        Point { file: x, rank: 9.0 - y }
    } else {
        Point { file: 8.0 - x, rank: y }
    }
}
