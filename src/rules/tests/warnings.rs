//! What a player is told before a loop is ruled on.

use chuhe_rules::Conduct::{Allowed, Chase, Check};
use chuhe_rules::Side::Red;
use chuhe_rules::{Game, Role, START_FEN};

use crate::board::{game, judgement};

const LONE_CHARIOT: &str = "4k4/R8/9/9/9/9/9/9/9/3K5 w";
const CHECKS: &str = "a8a9 e9e8 a9a8 e8e9 ";

fn forfeits(game: &Game) -> Vec<String> {
    game.forfeiting_moves().iter().map(|(mv, _)| mv.to_string()).collect()
}

#[test]
fn the_warning_comes_at_second_occurrences_only() {
    let game = game(LONE_CHARIOT, &CHECKS.repeat(2));
    let warned = (0..=8).filter(|&plies| game.truncated(plies).warning().is_some());
    assert_eq!(Vec::from_iter(warned), [4, 5, 6, 7]);
}

#[test]
fn the_warning_is_the_judgement_that_another_round_would_get() {
    let game = game(LONE_CHARIOT, &CHECKS.repeat(2));
    assert_eq!(game.truncated(4).warning(), Some(judgement(&game)));
}

#[test]
fn the_warning_names_the_chased_piece() {
    let game = game("3k5/9/1c7/9/9/9/R8/9/9/4K4 w", "a3b3 b7a7 b3a3 a7b7");
    assert_eq!(game.warning().unwrap().conduct.0, [Chase(Role::Cannon), Allowed]);
}

#[test]
fn an_idle_loop_warns_of_a_draw_and_forfeits_nothing() {
    let game = game(START_FEN, &"b0c2 b9c7 c2b0 c7b9 ".repeat(2));
    assert_eq!(game.truncated(4).warning().unwrap().loser(), None);
    assert!((0..8).all(|plies| forfeits(&game.truncated(plies)).is_empty()));
}

#[test]
fn a_move_forfeits_if_it_completes_the_third_occurrence() {
    let game = game("R3k4/9/9/9/9/9/9/9/9/3K5 b", "e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9");
    assert_eq!(forfeits(&game), ["a8a9"]);
    assert_eq!(game.forfeiting_moves()[0].1.conduct.0, [Check, Allowed]);
}

#[test]
fn a_move_forfeits_if_the_reply_can_complete_the_third_occurrence() {
    let game = game(LONE_CHARIOT, &CHECKS.repeat(2));
    let marked = (0..8).filter(|&plies| !forfeits(&game.truncated(plies)).is_empty());
    assert_eq!(Vec::from_iter(marked), [6]);
    let [(mv, judged)] = &game.truncated(6).forfeiting_moves()[..] else { panic!("one move") };
    assert_eq!((mv.to_string().as_str(), judged), ("a9a8", &judgement(&game)));
    assert_eq!(judged.loser(), Some(Red));
}

#[test]
fn a_move_that_reaches_the_move_limit_leaves_no_reply_to_fear() {
    let moves = format!("{CHECKS} a8a9 e9e8");
    assert_eq!(forfeits(&game(&format!("{LONE_CHARIOT} 112 90"), &moves)), ["a9a8"]);
    assert!(forfeits(&game(&format!("{LONE_CHARIOT} 113 90"), &moves)).is_empty());
}

#[test]
fn only_the_moves_asked_about_are_said_to_forfeit() {
    let game = game("R3k4/9/9/9/9/9/9/9/9/3K5 b", "e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9");
    let [(losing, _)] = game.forfeiting_moves()[..] else { panic!("one move") };
    assert_eq!(game.forfeiting_among(&|mv| mv == losing), game.forfeiting_moves());
    assert_eq!(game.forfeiting_among(&|mv| mv != losing), []);
}
