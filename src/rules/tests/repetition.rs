//! When a loop is judged, over which moves, and how perpetual check ranks.

use chuhe_rules::Conduct::{Allowed, Chase, Check};
use chuhe_rules::Side::{Black, Red};
use chuhe_rules::{Game, Role, START_FEN};

use crate::board::{game, judge, judgement, moves};

const LONE_CHARIOT: &str = "4k4/R8/9/9/9/9/9/9/9/3K5 w";
const CHECKS: &str = "a8a9 e9e8 a9a8 e8e9 ";

#[test]
fn an_idle_loop_is_a_draw() {
    let judged = judge(START_FEN, "b0c2 b9c7 c2b0 c7b9");
    assert_eq!((judged.conduct.0, judged.loser()), ([Allowed; 2], None));
}

#[test]
fn perpetual_check_loses() {
    let judged = judge(LONE_CHARIOT, CHECKS);
    assert_eq!((judged.conduct.0, judged.loser()), ([Check, Allowed], Some(Red)));
}

#[test]
fn nothing_is_ruled_before_the_third_occurrence() {
    let game = game(LONE_CHARIOT, &CHECKS.repeat(2));
    assert!((0..8).all(|plies| game.truncated(plies).verdict().is_none()));
    assert_eq!(judgement(&game).first_ply, 0);
}

#[test]
fn one_round_of_a_chase_loses_nothing() {
    let game = game("3aka3/4n4/9/9/9/9/9/7C1/7r1/3AK4 w", &"h2g2 h1g1 g2h2 g1h1 ".repeat(2));
    assert!((0..8).all(|plies| game.truncated(plies).verdict().is_none()));
    assert_eq!(judgement(&game).loser(), Some(Black));
}

#[test]
fn the_same_placement_with_the_other_side_to_move_is_another_position() {
    let game = game(LONE_CHARIOT, "a8a7 e9f9 a7a6 f9e9 a6a8");
    assert_eq!(game.position().setup().board, game.start().setup().board);
    assert_eq!(game.warning(), None);
}

#[test]
fn every_move_since_the_first_occurrence_is_judged() {
    let judged = judgement(&game(LONE_CHARIOT, &format!("a8a7 e9f9 a7a8 f9e9 {CHECKS}")));
    assert_eq!((judged.moves.len(), judged.loser()), (8, None));
}

#[test]
fn the_move_into_the_first_occurrence_is_not_judged() {
    let game = game(
        "4k4/9/9/R8/9/9/9/9/9/3K5 w",
        &format!("a6a8 e9f9 {}", CHECKS.repeat(2).replace('e', "f")),
    );
    let judged = judgement(&game);
    assert_eq!((judged.first_ply, judged.loser()), (2, Some(Red)));
}

#[test]
fn checks_by_different_pieces_are_one_perpetual_check() {
    let judged = judge("4k4/9/9/9/9/4N4/9/9/4RR3/3K5 w", "e4f6 e9f9 f6e4 f9e9");
    assert_eq!(judged.conduct.0, [Check, Allowed]);
}

#[test]
fn checking_with_every_other_move_is_allowed() {
    assert_eq!(judge("4k4/9/9/9/9/R8/9/9/9/3K5 w", "a4e4 e9f9 e4a4 f9e9").loser(), None);
}

#[test]
fn mutual_perpetual_check_is_a_draw() {
    let judged = judge("3k5/9/9/9/9/9/2n6/9/cN3K3/3C5 w", "b1d2 c3d1 d2b1 d1c3");
    assert_eq!((judged.conduct.0, judged.loser()), ([Check; 2], None));
}

#[test]
fn perpetual_check_is_graver_than_perpetual_chase() {
    let judged = judge("3k5/9/9/9/9/9/1N6r/5n2r/9/3C1K3 w", "b3d2 f2d3 d2b3 d3f2");
    assert_eq!((judged.conduct.0, judged.loser()), ([Check, Chase(Role::Horse)], Some(Red)));
}

#[test]
fn undo_takes_a_verdict_back() {
    let mut ended = game(LONE_CHARIOT, &CHECKS.repeat(2));
    let last = ended.undo().unwrap();
    assert_eq!(ended.verdict(), None);
    ended.play(last.mv).unwrap();
    assert_eq!(judgement(&ended).loser(), Some(Red));
    assert_eq!(ended.truncated(0), game(LONE_CHARIOT, ""));
    assert_eq!(Game::default().undo(), None);
}

#[test]
fn a_record_may_go_on_past_a_verdict() {
    let mut game = game(LONE_CHARIOT, &CHECKS.repeat(3));
    assert_eq!(judgement(&game).moves.len(), 12);
    game.play(moves("a8a1")[0]).unwrap();
    assert_eq!(game.verdict(), None);
    assert_eq!(game.truncated(8).verdict().unwrap().winner, Some(Black));
}

#[test]
fn a_loop_is_judged_after_a_thousand_plies_of_others() {
    let moves =
        "d0d1 e9f9 d1d0 f9e9 ".repeat(250) + "a8b8 e9f9 " + &"b8b9 f9f8 b9b8 f8f9 ".repeat(2);
    let judged = judgement(&game(LONE_CHARIOT, &moves));
    assert_eq!((judged.first_ply, judged.loser()), (1002, Some(Red)));
}
