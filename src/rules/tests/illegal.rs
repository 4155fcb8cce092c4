//! Why a move is refused, and which piece is to blame.

use chuhe_rules::Illegal::{self, *};
use chuhe_rules::Square::{self, *};
use chuhe_rules::{Game, Role, START_FEN};

use crate::board::position;

#[track_caller]
fn assert_refused(fen: &str, mv: &str, reason: Illegal, culprit: Option<Square>) {
    let mut game = Game::new(position(fen));
    assert_eq!(game.play(mv.parse().unwrap()), Err(reason));
    assert_eq!(reason.culprit(), culprit);
    assert_eq!(game, Game::new(position(fen)));
}

#[test]
fn a_move_needs_a_piece_of_the_side_to_move() {
    assert_refused(START_FEN, "e4e5", NoPiece, None);
    assert_refused(START_FEN, "h9g7", OutOfTurn, None);
}

#[test]
fn each_piece_keeps_to_its_own_way_of_moving() {
    let moves = ["e0d1", "d0d1", "c0d1", "b0b1", "a0b1", "b2c4", "a3a2"];
    for (mv, role) in moves.into_iter().zip(Role::ALL) {
        assert_refused(START_FEN, mv, WrongWay(role), None);
    }
}

#[test]
fn staying_put_is_no_move() {
    assert_refused(START_FEN, "a0a0", WrongWay(Role::Chariot), None);
}

#[test]
fn general_and_advisor_stay_in_the_palace() {
    assert_refused("3k5/9/9/9/9/9/9/4K4/9/9 w", "e2e3", LeavesPalace(Role::General), None);
    assert_refused(START_FEN, "d0c1", LeavesPalace(Role::Advisor), None);
}

#[test]
fn an_elephant_may_not_cross_the_river() {
    assert_refused("3k5/9/9/9/9/2B6/9/9/9/4K4 w", "c4e6", CrossesRiver, None);
}

#[test]
fn a_soldier_may_not_go_sideways_before_the_river() {
    assert_refused(START_FEN, "c3d3", SidewaysTooSoon, None);
}

#[test]
fn a_piece_may_not_take_its_own_side() {
    assert_refused(START_FEN, "a0a3", OwnPiece(A3), Some(A3));
}

#[test]
fn the_piece_on_the_leg_stops_a_horse() {
    assert_refused(START_FEN, "b0d1", HorseLeg(C0), Some(C0));
}

#[test]
fn the_piece_on_the_eye_stops_an_elephant() {
    assert_refused("3k5/9/9/9/9/9/9/9/1n7/2B1K4 w", "c0a2", ElephantEye(B1), Some(B1));
}

#[test]
fn the_nearest_piece_in_the_way_stops_a_slide() {
    assert_refused(START_FEN, "a0a8", Blocked(A3), Some(A3));
    assert_refused(&START_FEN.replace(" w", " b"), "a9a1", Blocked(A6), Some(A6));
    assert_refused(START_FEN, "b2b8", Blocked(B7), Some(B7));
}

#[test]
fn a_cannon_needs_exactly_one_screen() {
    assert_refused(START_FEN, "b2b7", NoScreen(B7), Some(B7));
    assert_refused("3k5/r8/9/p8/9/9/P8/C8/9/4K4 w", "a2a8", SecondScreen(A6), Some(A6));
}

#[test]
fn the_generals_may_not_be_left_facing() {
    assert_refused("4k4/9/9/9/4C4/9/9/9/9/4K4 w", "e5a5", GeneralsFace(E9), Some(E9));
    assert_refused("3k5/9/9/9/9/9/9/9/9/4K4 w", "e0d0", GeneralsFace(D9), Some(D9));
}

#[test]
fn a_check_must_be_answered() {
    assert_refused("3k5/9/9/9/4r4/9/9/9/9/R3K4 w", "a0a1", StillInCheck(E5), Some(E5));
}

#[test]
fn answering_one_of_two_checks_leaves_the_other_to_blame() {
    assert_refused("3k5/9/9/9/R3r4/9/9/5n3/9/4K4 w", "a5e5", StillInCheck(F2), Some(F2));
}

#[test]
fn no_move_may_expose_its_own_general() {
    assert_refused("3k5/9/9/9/5r3/9/9/9/9/4K4 w", "e0f0", IntoCheck(F5), Some(F5));
    assert_refused("3k5/9/9/9/4r4/9/9/4N4/9/4K4 w", "e2g3", IntoCheck(E5), Some(E5));
    assert_refused("3k5/9/9/9/9/9/9/5n3/5R3/4K4 w", "f1a1", IntoCheck(F2), Some(F2));
}

#[test]
fn no_move_may_give_an_enemy_cannon_its_screen() {
    assert_refused("3k5/9/9/9/4c4/9/9/9/9/3AK4 w", "d0e1", IntoCheck(E5), Some(E5));
    assert_refused("3k5/9/9/9/4c4/9/4P4/4N4/9/4K4 w", "e2g3", IntoCheck(E5), Some(E5));
}
