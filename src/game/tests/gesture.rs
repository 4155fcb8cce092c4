//! Taps and drags.

use chuhe_game::board::{Gesture, Intent, Point};
use chuhe_rules::Square;

use crate::setup::mv;

fn at(file: f32, rank: f32) -> Point {
    Point { file, rank }
}

fn holding_the_cannon() -> Gesture {
    let mut gesture = Gesture::default();
    gesture.press(1, at(7.0, 2.0), true);
    assert_eq!(gesture.slide(1, at(6.0, 2.0)), Some(Intent::Lift(Square::H2)));
    gesture
}

#[test]
fn a_finger_that_slips_a_little_still_taps_where_it_came_down() {
    let mut gesture = Gesture::default();
    gesture.press(1, at(7.3, 2.0), true);
    assert_eq!(gesture.slide(1, at(7.6, 2.0)), None);
    assert_eq!(gesture.release(1, at(7.6, 2.0)), Some(Intent::Tap(Square::H2)));
}

#[test]
fn a_dragged_piece_lands_on_the_nearest_point() {
    assert_eq!(holding_the_cannon().release(1, at(4.4, 1.6)), Some(Intent::Drop(mv("h2e2"))));
}

#[test]
fn a_piece_let_go_off_the_board_or_where_it_was_makes_no_move() {
    assert_eq!(holding_the_cannon().release(1, at(9.5, 2.0)), Some(Intent::Cancel));
    assert_eq!(holding_the_cannon().release(1, at(7.1, 2.0)), None);
}

#[test]
fn a_second_finger_is_ignored() {
    let mut gesture = holding_the_cannon();
    gesture.press(2, at(0.0, 0.0), true);
    assert_eq!(gesture.release(2, at(0.0, 0.0)), None);
    assert_eq!(gesture.release(1, at(4.0, 2.0)), Some(Intent::Drop(mv("h2e2"))));
}

#[test]
fn a_swipe_over_empty_points_or_a_cancelled_drag_does_nothing() {
    let mut gesture = Gesture::default();
    gesture.press(1, at(4.0, 5.0), false);
    assert_eq!(gesture.release(1, at(4.0, 8.0)), None);
    let mut gesture = holding_the_cannon();
    gesture.cancel();
    assert_eq!((gesture.drag(), gesture.release(1, at(4.0, 2.0))), (None, None));
}

#[test]
fn the_boards_margin_belongs_to_its_edge_points() {
    assert_eq!(at(-0.7, 9.7).nearest(), Some(Square::A9));
    assert_eq!(at(f32::NAN, 0.0).nearest(), None);
}
