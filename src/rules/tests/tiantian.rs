//! Tiantian-style rules, on games made for these tests.

use chuhe_rules::Side::{Black, Red};
use chuhe_rules::{Game, Reason, Role, RuleSet, Run, RunKind, START_FEN};

use crate::board::{game, mv};

const CHECKING: &str = "4k4/R8/9/9/9/9/9/9/9/3K5 w";
const CHECKS: &str = "a8a9 e9e8 a9a8 e8e9 ";
const CHASING: &str = "4k4/9/1c7/9/9/9/9/9/R8/3K5 w";
const CHASES: &str = "a1b1 b7a7 b1a1 a7b7 ";

fn played(fen: &str, moves: &str) -> Game {
    game(fen, moves).under(RuleSet::Tiantian)
}

fn reason(game: &Game) -> Option<Reason> {
    game.verdict().map(|verdict| verdict.reason)
}

fn run(kind: RunKind, count: u8, limit: u8) -> Option<Run> {
    Some(Run { side: Red, kind, count, limit })
}

#[test]
fn a_seventh_check_is_refused_and_nobody_loses() {
    let game = played(CHECKING, &CHECKS.repeat(3));
    assert_eq!(game.truncated(10).run(Red), run(RunKind::Checks, 5, 6));
    assert_eq!(game.truncated(10).refusal(mv("a9a8")), None);
    assert_eq!(game.refusal(mv("a8a9")), run(RunKind::Checks, 6, 6));
    assert!(
        !game.allowed_moves().contains(&mv("a8a9")) && game.allowed_moves().contains(&mv("a8a7"))
    );
    assert_eq!((game.run(Black), game.verdict(), game.warning()), (None, None, None));
    assert!(game.forfeiting_moves().is_empty());
    assert_eq!(game.under(RuleSet::Wxf).refusal(mv("a8a9")), None);
}

#[test]
fn a_second_checking_piece_doubles_the_limit() {
    let game = played("4k4/R8/9/9/9/9/9/9/8C/3K5 w", &CHECKS.repeat(2));
    assert_eq!(game.run(Red), run(RunKind::Checks, 4, 6));
    let game = played("4k4/R8/9/9/9/9/9/9/8R/3K5 w", &(CHECKS.repeat(3) + "i1e1"));
    assert_eq!(game.truncated(12).refusal(mv("i1e1")), None);
    assert_eq!(game.run(Red), run(RunKind::Checks, 7, 12));
}

#[test]
fn a_seventh_chase_of_one_piece_is_refused_until_an_idle_move() {
    let game = played(CHASING, &CHASES.repeat(3));
    assert_eq!(game.refusal(mv("a1b1")), run(RunKind::Chases(Role::Cannon), 6, 6));
    assert_eq!(played(CHASING, &(CHASES.repeat(3) + "d0d1 e9f9")).refusal(mv("a1b1")), None);
}

#[test]
fn a_capture_is_never_refused() {
    let capturing = played("4k4/R7c/9/9/9/9/9/9/9/3K5 w", &CHECKS.repeat(3));
    assert!(capturing.refusal(mv("a8a9")).is_some() && capturing.refusal(mv("a8i8")).is_none());
}

#[test]
fn an_elephant_does_not_chase_a_guarded_cannon() {
    let (fen, round) = ("3k5/9/9/9/9/2c3c2/2p3p2/4B4/9/4K4 w", "e2c0 d9d8 c0e2 d8d9 ");
    let guarded = fen.replace("9/9/2c3c2/2p3p2", "9/2p3p2/2c3c2/9");
    assert_eq!(played(fen, round).run(Red), run(RunKind::Chases(Role::Cannon), 1, 6));
    assert_eq!(played(&guarded, round).run(Red), None);
}

#[test]
fn an_idle_position_is_drawn_at_its_fifth_occurrence_after_a_warning() {
    let after = |rounds| played(START_FEN, &"h0g2 h9g7 g2h0 g7h9 ".repeat(rounds));
    assert_eq!((after(2).verdict(), after(2).warning()), (None, None));
    assert_eq!(after(3).warning().map(|it| it.loser()), Some(None));
    assert!((0..16).all(|plies| after(4).truncated(plies).verdict().is_none()));
    assert!(matches!(reason(&after(4)), Some(Reason::Repetition(it)) if it.loser().is_none()));
}

#[test]
fn a_loop_with_a_check_in_it_runs_to_the_move_limit() {
    let after =
        |rounds| played("4k4/9/9/9/9/9/9/9/R8/3K5 w", &"a1e1 e9f9 e1a1 f9e9 ".repeat(rounds));
    assert_eq!(after(30).verdict(), None);
    assert_eq!(reason(&after(37)), Some(Reason::MoveLimit));
    assert!(!after(30).may_claim_draw(Black));
}

#[test]
fn a_game_is_drawn_after_four_hundred_plies() {
    let moves = "a1b1 e9f9 b1a1 f9e9 ".repeat(99) + "a1b1 e9f9 b1a1 i9i0";
    let game = played("4k3r/9/9/9/9/9/9/9/R8/3K2B1N w", &moves);
    assert_eq!(reason(&game), Some(Reason::GameLimit));
}

#[test]
fn a_mate_is_never_refused() {
    let checks = "e3f1 e5f5 f1e3 f5e5 ".repeat(2) + "e3f1 e5f5 f1e3 f5a5";
    let mut game = played("6R2/6r2/5k3/9/4c4/9/4N4/9/3K5/5C3 w", &checks);
    assert_eq!(game.refusal(mv("e3f1")), run(RunKind::Checks, 6, 6));
    assert_eq!(game.refusal(mv("e3f5")), None);
    game.play(mv("e3f5")).unwrap();
    assert_eq!(reason(&game), Some(Reason::Checkmate));
}

#[test]
fn a_side_whose_every_move_is_refused_loses() {
    let game = played("3r5/3C1k3/3c5/9/9/9/7R1/3n5/9/3K4N w", &"h3d3 d7h7 d3h3 h7d7 ".repeat(3));
    let verdict = game.verdict().unwrap();
    assert!(matches!(verdict.reason, Reason::AllRefused(run) if run.side == Red));
    assert_eq!((verdict.winner, game.allowed_moves().len()), (Some(Black), 0));
}

#[test]
fn six_chases_by_each_side_are_a_draw() {
    let game = played("3k5/6N2/9/6r2/9/6n2/6R2/4K4/c8/6C2 w", &"g3a3 g4i3 a3g3 i3g4 ".repeat(3));
    assert_eq!((game.truncated(11).verdict(), reason(&game)), (None, Some(Reason::MutualChases)));
}
