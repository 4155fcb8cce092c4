//! The draw after many moves without a capture.

use chuhe_rules::Side::{Black, Red};
use chuhe_rules::{Game, Reason, Side};

use crate::board::game;

const QUIET: &str = "3k5/9/9/9/p8/9/R7P/9/9/4K4 w";

fn after(quiet_plies: u16, fen: &str, moves: &str) -> Game {
    game(&format!("{fen} {quiet_plies} 90"), moves)
}

fn claims(game: &Game) -> [bool; 2] {
    Side::ALL.map(|side| game.may_claim_draw(side))
}

fn is_drawn(game: &Game) -> bool {
    game.verdict().is_some_and(|end| end.reason == Reason::MoveLimit && end.winner.is_none())
}

const CHECKING: &str = "4k4/R8/9/9/8p/P8/9/9/7r1/3K5 w";

/// Twelve checks by Red, and with `both` then twelve by Black, in `quiet_plies` in all. The last
/// moves are fresh ones, so that no repetition is judged at the end.
fn with_checks(quiet_plies: u16, both: bool) -> Game {
    let mut moves = "a8a9 e9e8 a9a8 e8e9 ".repeat(6) + "a4a5 ";
    if both {
        moves += &"h1h0 d0d1 h0h1 d1d0 ".repeat(6);
    }
    moves += "i5i4";
    after(quiet_plies - moves.split(' ').count() as u16, CHECKING, &moves)
}

#[test]
fn either_side_may_claim_after_a_hundred_plies() {
    assert_eq!(claims(&after(98, QUIET, "a3b3")), [false; 2]);
    let hundred = after(99, QUIET, "a3b3");
    assert_eq!((claims(&hundred), hundred.verdict()), ([true; 2], None));
}

#[test]
fn the_draw_is_automatic_after_a_hundred_and_twenty() {
    assert_eq!(after(118, QUIET, "a3b3").verdict(), None);
    assert!(is_drawn(&after(119, QUIET, "a3b3")));
}

#[test]
fn a_soldier_move_does_not_restart_the_count() {
    assert!(is_drawn(&after(119, QUIET, "i3i4")));
}

#[test]
fn a_capture_restarts_the_count_and_undo_restores_it() {
    let mut game = after(119, QUIET, "a3a5");
    assert_eq!((claims(&game), game.verdict()), ([false; 2], None));
    game.undo();
    assert_eq!(claims(&game), [true; 2]);
}

#[test]
fn a_claim_leaves_out_only_the_claimants_checks_past_ten() {
    let game = with_checks(101, false);
    assert!(!game.may_claim_draw(Red) && game.may_claim_draw(Black));
    assert_eq!(claims(&with_checks(102, false)), [true; 2]);
    assert_eq!(claims(&with_checks(101, true)), [false; 2]);
    assert_eq!(claims(&with_checks(102, true)), [true; 2]);
}

#[test]
fn the_automatic_draw_leaves_out_both_sides_checks_past_ten() {
    assert_eq!(with_checks(121, false).verdict(), None);
    assert!(is_drawn(&with_checks(122, false)));
    assert_eq!(with_checks(123, true).verdict(), None);
    assert!(is_drawn(&with_checks(124, true)));
}

#[test]
fn checks_before_the_last_capture_are_forgotten() {
    let checks = "a8a9 e9e8 a9a8 e8e9 ".repeat(6);
    let idle = "h2g2 i5h5 g2h2 h5i5 ".repeat(25);
    let moves = format!("{checks} a8i8 h1h2 i8i5 {idle}");
    let game = game(CHECKING, &moves);
    assert_eq!((game.position().quiet_plies(), claims(&game)), (100, [true; 2]));
}
