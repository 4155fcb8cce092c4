//! Where each piece may go.

use crate::board::position;

/// The legal destinations from a point, in alphabetical order.
fn reach(fen: &str, from: &str) -> String {
    let moves = position(fen).legal_moves().into_iter();
    let mut points: Vec<String> =
        moves.filter(|mv| mv.from.to_string() == from).map(|mv| mv.to.to_string()).collect();
    points.sort();
    points.join(" ")
}

#[test]
fn a_general_steps_along_a_line_inside_the_palace() {
    assert_eq!(reach("4k4/4a4/9/9/9/9/9/9/4K4/9 w", "e1"), "d1 e0 e2 f1");
    assert_eq!(reach("4k4/4a4/9/9/9/9/9/3K5/9/9 w", "d2"), "d1 e2");
    assert_eq!(reach("9/9/5k3/9/9/9/9/9/9/3K5 b", "f7"), "e7 f8");
}

#[test]
fn a_general_keeps_off_the_open_file_of_the_other() {
    assert_eq!(reach("3k5/9/9/9/9/9/9/9/9/4K4 w", "e0"), "e1 f0");
}

#[test]
fn a_general_takes_only_an_unprotected_piece() {
    assert_eq!(reach("3k5/9/9/9/9/9/9/9/4p4/4K4 w", "e0"), "e1 f0");
    assert_eq!(reach("3k5/9/9/9/9/9/9/9/r3p4/4K4 w", "e0"), "f0");
}

#[test]
fn an_advisor_steps_diagonally_inside_the_palace() {
    assert_eq!(reach("3k5/9/9/9/9/9/9/9/4A4/4K4 w", "e1"), "d0 d2 f0 f2");
    assert_eq!(reach("3k5/9/5a3/9/9/9/9/9/9/4K4 b", "f7"), "e8");
}

#[test]
fn an_elephant_goes_two_points_diagonally_unless_its_eye_is_blocked() {
    assert_eq!(reach("3k5/9/9/9/9/9/9/4B4/9/4K4 w", "e2"), "c0 c4 g0 g4");
    assert_eq!(reach("3k5/9/9/9/9/9/3p5/4B4/5R3/4K4 w", "e2"), "c0 g4");
}

#[test]
fn an_elephant_stays_on_its_side_of_the_river() {
    assert_eq!(reach("3k5/9/9/9/9/2B6/9/9/9/4K4 w", "c4"), "a2 e2");
    assert_eq!(reach("3k5/9/9/9/6b2/9/9/9/9/4K4 b", "g5"), "e7 i7");
}

#[test]
fn a_horse_leaps_unless_its_leg_is_blocked() {
    assert_eq!(reach("3k5/9/9/9/9/6N2/9/9/9/4K4 w", "g4"), "e3 e5 f2 f6 h2 h6 i3 i5");
    assert_eq!(reach("3k5/9/9/9/6p2/5RN2/9/9/9/4K4 w", "g4"), "f2 h2 i3 i5");
    assert_eq!(reach("3k5/9/9/9/9/9/9/9/9/4K3N w", "i0"), "g1 h2");
}

#[test]
fn a_chariot_slides_up_to_a_friend_and_onto_an_enemy() {
    assert_eq!(reach("3k5/9/9/9/9/9/p8/9/R1C6/4K4 w", "a1"), "a0 a2 a3 b1");
}

#[test]
fn a_cannon_slides_like_a_chariot_and_takes_over_exactly_one_screen() {
    assert_eq!(reach("3k5/r8/9/n8/9/9/p8/9/C1N3c2/4K4 w", "a1"), "a0 a2 a6 b1 g1");
}

#[test]
fn a_soldier_goes_forward_and_once_across_the_river_also_sideways() {
    assert_eq!(reach("3k5/9/9/9/9/6P2/9/9/9/4K4 w", "g4"), "g5");
    assert_eq!(reach("3k5/9/9/9/6P2/9/9/9/9/4K4 w", "g5"), "f5 g6 h5");
    assert_eq!(reach("3k5/9/9/9/6p2/9/9/9/9/4K4 b", "g5"), "g4");
    assert_eq!(reach("3k5/9/9/9/9/6p2/9/9/9/4K4 b", "g4"), "f4 g3 h4");
}

#[test]
fn a_soldier_on_the_last_rank_only_goes_sideways() {
    assert_eq!(reach("3k2P2/9/9/9/9/9/9/9/9/4K4 w", "g9"), "f9 h9");
}

#[test]
fn a_lone_piece_between_the_generals_is_pinned_to_the_file() {
    assert_eq!(reach("4k4/9/9/9/9/4N4/9/9/9/4K4 w", "e4"), "");
    assert_eq!(reach("4k4/9/9/9/4P4/9/9/9/9/4K4 w", "e5"), "e6");
}

#[test]
fn a_check_by_a_cannon_is_answered_by_removing_or_doubling_its_screen() {
    let fen = "3k5/9/4c4/9/9/R8/9/9/4A4/4K4 w";
    assert_eq!(reach(fen, "e1"), "d0 d2 f0 f2");
    assert_eq!(reach(fen, "a4"), "e4");
}

#[test]
fn a_check_by_a_horse_is_answered_by_blocking_its_leg() {
    assert_eq!(reach("3k5/9/9/9/9/9/9/5n3/R8/4K4 w", "a1"), "f1");
}
