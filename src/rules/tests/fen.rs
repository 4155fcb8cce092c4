//! Reading FEN and moves, and refusing impossible positions.

use chuhe_rules::Side::{Black, Red};
use chuhe_rules::Square::*;
use chuhe_rules::{FenError, Move, Piece, Position, Role, START_FEN, Setup, SetupError};

use crate::board::{game, position};

const BOARD: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";

fn unreadable(fen: &str) -> FenError {
    fen.parse::<Setup>().unwrap_err()
}

fn impossible(fen: &str) -> SetupError {
    fen.parse::<Setup>().unwrap().validate().unwrap_err()
}

#[test]
fn every_ending_in_use_is_read_and_one_is_written() {
    for ending in ["", " w", " r", " W", " w 0 1", " r - - 0 1", " w - -", "\tw  - - 0 0\r\n"] {
        assert_eq!(position(&format!(" {BOARD}{ending}")).to_string(), START_FEN, "{ending:?}");
    }
}

#[test]
fn e_is_also_an_elephant_and_h_a_horse() {
    let other = BOARD.replace('b', "e").replace('B', "E").replace('n', "h").replace('N', "H");
    assert_eq!(position(&other), Position::default());
}

#[test]
fn the_side_and_the_counters_are_kept() {
    let read = position(&format!("{BOARD} b - - 17 42"));
    assert_eq!((read.turn(), read.quiet_plies(), read.move_number()), (Black, 17, 42));
}

#[test]
fn only_a_capture_restarts_the_count_and_only_black_ends_a_move() {
    let ending = |moves| game(START_FEN, moves).position().to_string().replace(" - - ", " ");
    assert!(ending("a3a4").ends_with(" b 1 1"));
    assert!(ending("a3a4 a6a5").ends_with(" w 2 2"));
    assert!(ending("a3a4 a6a5 a4a5").ends_with(" b 0 2"));
}

#[test]
fn a_board_has_ten_rows() {
    assert_eq!(unreadable(" "), FenError::RowCount(0));
    assert_eq!(unreadable("3k5/9/9/9/9/9/9/9/4K4 w"), FenError::RowCount(9));
    assert_eq!(unreadable("3k5/9/9/9/9/9/9/9/9/9/4K4 w"), FenError::RowCount(11));
}

#[test]
fn a_row_has_nine_points() {
    assert_eq!(unreadable("3k5/8/9/9/9/9/9/9/9/4K4 w"), FenError::RowLength(2));
    assert_eq!(unreadable("3k5/9/9p/9/9/9/9/9/9/4K4 w"), FenError::RowLength(3));
    assert_eq!(unreadable("3k5/9/9/9/9/9/9/9/9/4K5 w"), FenError::RowLength(10));
}

#[test]
fn an_unknown_letter_is_named() {
    for letter in ['q', '0', '车'] {
        assert_eq!(
            unreadable(&format!("3k5/{letter}8/9/9/9/9/9/9/9/4K4")),
            FenError::Letter(letter)
        );
    }
}

#[test]
fn only_a_side_and_two_counters_may_follow_the_board() {
    assert_eq!(unreadable(&format!("{BOARD} x")), FenError::Turn);
    for ending in ["w - - x 1", "w - - -1 1", "w - - 0 99999", "w - - 0 1 moves"] {
        assert_eq!(unreadable(&format!("{BOARD} {ending}")), FenError::Counters, "{ending}");
    }
}

#[test]
fn each_side_needs_a_general() {
    assert_eq!(impossible("3k5/9/9/9/9/9/9/9/9/9"), SetupError::NoGeneral(Red));
    assert_eq!(impossible("9/9/9/9/9/9/9/9/9/4K4"), SetupError::NoGeneral(Black));
}

#[test]
fn no_side_has_more_of_a_piece_than_it_starts_with() {
    for role in Role::ALL {
        let extra = Piece::new(Black, role);
        let fen = BOARD.replacen("/9/", &format!("/{}8/", extra.letter()), 1);
        assert_eq!(impossible(&fen), SetupError::TooMany(extra));
    }
}

#[test]
fn general_advisor_and_elephant_stand_only_where_they_can_go() {
    for (fen, side, role, square) in [
        ("3k5/9/9/9/9/9/9/9/9/2K6", Red, Role::General, C0),
        ("3k5/3a5/9/9/9/9/9/9/9/4K4", Black, Role::Advisor, D8),
        ("3k5/9/9/9/9/4B4/9/9/9/4K4", Red, Role::Elephant, E4),
        ("3k5/9/9/9/9/2b6/9/9/9/4K4", Black, Role::Elephant, C4),
    ] {
        assert_eq!(impossible(fen), SetupError::Misplaced(Piece::new(side, role), square));
    }
}

#[test]
fn the_generals_may_not_face() {
    assert_eq!(impossible("4k4/9/9/9/9/9/9/9/9/4K4 w"), SetupError::GeneralsFace);
}

#[test]
fn only_the_side_to_move_may_be_in_check() {
    assert_eq!(impossible("R2k5/9/9/9/9/9/9/9/9/4K4 w"), SetupError::WaitingSideInCheck(Black));
    assert!(position("R2k5/9/9/9/9/9/9/9/9/4K4 b").in_check());
}

#[test]
fn a_misplaced_soldier_is_a_warning_and_no_refusal() {
    let setup = position("3k5/p8/9/9/1P5p1/1P7/2P6/P8/9/4K4 w").setup();
    assert_eq!(Vec::from_iter(setup.misplaced_soldiers()), [A2, B4, H5, A8]);
    assert!(Position::default().setup().misplaced_soldiers().is_empty());
}

#[test]
fn a_move_is_two_points_in_either_case() {
    for text in ["h2e2", "H2-E2"] {
        assert_eq!(text.parse(), Ok(Move::new(H2, E2)));
    }
    for text in ["", "h2", "j2e2", "h2e10", "h2xe2", "炮二"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}
