//! Drawing with a pointer.

use chuhe_game::board::{Point, Stroke};
use chuhe_records::{Drawing, Ink};
use chuhe_rules::Square::{E2, H2};

#[test]
fn a_stroke_is_a_ring_then_an_arrow_and_nothing_off_the_board() {
    let stroke = Stroke::begin(1, H2.into(), Ink::Red).unwrap();
    let drawn = |file| stroke.led_to(1, Point { file, rank: 2.2 }).unwrap().drawing();
    assert_eq!(drawn(7.3), Some(Drawing { from: H2, to: H2, ink: Ink::Red }));
    assert_eq!(drawn(4.3), Some(Drawing { from: H2, to: E2, ink: Ink::Red }));
    assert_eq!(drawn(-2.0), None);
    assert_eq!(stroke.led_to(2, E2.into()), None);
}
