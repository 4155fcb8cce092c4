//! Mate, stalemate and dead material, and which rule comes first.

use chuhe_rules::Side::{self, Red};
use chuhe_rules::{Reason, Verdict};

use crate::board::{game, judgement};

fn ends(winner: Option<Side>, reason: Reason) -> Option<Verdict> {
    Some(Verdict { winner, reason })
}

#[test]
fn checkmate_loses() {
    let mated = game("3k5/9/9/9/9/R8/9/9/9/4K4 w", "a4d4");
    assert_eq!(mated.verdict(), ends(Some(Red), Reason::Checkmate));
}

#[test]
fn stalemate_loses() {
    let stuck = game("3k5/R8/9/9/9/9/9/9/9/4K4 b", "");
    assert_eq!(stuck.verdict(), ends(Some(Red), Reason::Stalemate));
}

#[test]
fn taking_the_last_attacker_draws() {
    let fen = "3k5/4a4/4b4/9/9/9/9/4B4/4p4/3AK4 w";
    assert_eq!(game(fen, "").verdict(), None);
    assert_eq!(game(fen, "d0e1").verdict(), ends(None, Reason::NoAttackers));
}

#[test]
fn any_one_attacker_keeps_the_game_alive() {
    for letter in "RNCPrncp".chars() {
        let fen = format!("3k5/9/9/9/{letter}8/9/9/9/9/4K4 w");
        assert_eq!(game(&fen, "").verdict(), None, "{fen}");
    }
}

#[test]
fn having_no_move_comes_before_the_move_limit() {
    let fen = "3k5/9/9/9/9/R8/9/9/9/4K4 w - - 119 90";
    assert_eq!(game(fen, "a4d4").verdict(), ends(Some(Red), Reason::Checkmate));
    assert_eq!(game(fen, "a4a8").verdict(), ends(Some(Red), Reason::Stalemate));
    assert_eq!(game(fen, "a4a5").verdict(), ends(None, Reason::MoveLimit));
}

#[test]
fn repetition_comes_before_the_move_limit() {
    let checks = game("4k4/R8/9/9/9/9/9/9/9/3K5 w - - 112 90", &"a8a9 e9e8 a9a8 e8e9 ".repeat(2));
    assert_eq!(judgement(&checks).loser(), Some(Red));
}

#[test]
fn repetition_comes_before_dead_material() {
    let bare = game("5k3/9/9/9/9/9/9/9/9/3K5 w", &"d0d1 f9f8 d1d0 f8f9 ".repeat(2));
    assert_eq!(judgement(&bare).loser(), None);
}

#[test]
fn dead_material_comes_before_the_move_limit() {
    let bare = game("5k3/9/9/9/9/9/9/9/9/3K5 w - - 120 90", "");
    assert_eq!(bare.verdict(), ends(None, Reason::NoAttackers));
}
