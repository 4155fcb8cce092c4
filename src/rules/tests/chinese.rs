//! The Chinese rules of 2020, on loops made for these tests.

use chuhe_rules::MoveLabel::{Chase, Check, Idle, MateThreat};
use chuhe_rules::Side::{Black, Red};
use chuhe_rules::{Conduct, Game, LoopRuling, MoveLabel, RuleSet, RunKind, START_FEN, Side};

use crate::board::{assert_reflections_agree, game, judgement, moves};

type Loop = (&'static str, &'static str);

const CHECKS: Loop = ("4k4/R8/9/9/9/9/9/9/9/3K5 w", "a8a9 e9e8 a9a8 e8e9 ");
const MATE_THREATS: Loop = ("4k4/R8/9/9/9/9/1p7/9/9/3K3R1 w", "h0i0 b3c3 i0h0 c3b3 ");
const CHECK_AND_CHASE: Loop = ("4k4/9/9/1n7/9/9/9/9/1R7/3K5 w", "b1e1 e9f9 e1b1 f9e9 ");
const TWO_VICTIMS: Loop = ("4k4/9/9/1n5n1/9/9/9/9/1R7/3K5 w", "b1h1 e9f9 h1b1 f9e9 ");
const OFFERS: Loop = ("3aka3/9/4b4/9/2r6/6R2/9/4B4/4A4/3AK4 w", "g4c4 c5g5 c4g4 g5c5 ");
const HORSES: &str = "b0c2 b9c7 c2b0 c7b9 ";

fn played((fen, round): Loop, rounds: usize) -> Game {
    game(fen, &round.repeat(rounds)).under(RuleSet::Cxa)
}

fn labels(game: &Game) -> Vec<MoveLabel> {
    judgement(game).moves[..4].iter().map(|it| it.label.unwrap()).collect()
}

#[test]
fn any_unbroken_mixture_of_attacks_must_change() {
    for (case, expected, conduct) in [
        (CHECKS, [Check, Idle, Check, Idle], Conduct::Check),
        (MATE_THREATS, [MateThreat, Idle, MateThreat, Idle], Conduct::Attack),
        (CHECK_AND_CHASE, [Check, Idle, Chase, Idle], Conduct::Attack),
        (TWO_VICTIMS, [Chase, Idle, Chase, Idle], Conduct::Attack),
        (OFFERS, [Idle; 4], Conduct::Allowed),
    ] {
        let game = played(case, 2);
        assert_eq!(labels(&game), expected, "{case:?}");
        assert_eq!(judgement(&game).conduct.0, [conduct, Conduct::Allowed], "{case:?}");
        assert_eq!(played(case, 1).warning().unwrap().conduct, judgement(&game).conduct);
        assert_reflections_agree(&game);
    }
}

#[test]
fn a_label_comes_with_its_threat() {
    let threat = |case, ply: usize| judgement(&played(case, 2)).moves[ply].threat.clone();
    assert_eq!(threat(MATE_THREATS, 0), moves("i0i9"));
    assert_eq!(threat(CHECK_AND_CHASE, 2), moves("b1b6"));
    assert_eq!(threat(CHECK_AND_CHASE, 1), []);
}

#[test]
fn one_loop_is_judged_under_each_rule_set() {
    let rulings = |case| {
        RuleSet::ALL.map(|rules| match played(case, 1).rule_on_loop(rules).unwrap() {
            LoopRuling::Judged(judged) => (judged.loser(), None),
            LoopRuling::Refused(run) => (Some(run.side), Some((run.kind, run.limit))),
            LoopRuling::Drawn => (None, None),
        })
    };
    let (draw, loses) = ((None, None), (Some(Red), None));
    assert_eq!(rulings(CHECKS), [loses, loses, (Some(Red), Some((RunKind::Checks, 6)))]);
    let refused = (Some(Red), Some((RunKind::ChecksAndChases, 12)));
    assert_eq!(rulings(CHECK_AND_CHASE), [draw, loses, refused]);
    assert_eq!(rulings(MATE_THREATS), [draw, loses, draw]);
    assert_eq!(rulings(TWO_VICTIMS), [draw, loses, draw]);
    assert_eq!(rulings(OFFERS), [draw; 3]);
    assert_eq!(Game::default().rule_on_loop(RuleSet::Cxa), None);
}

#[test]
fn red_must_change_a_drawn_loop_in_the_first_25_moves_from_the_usual_start() {
    let loser_after = |fen, rounds_before: usize| {
        let moves = "a0a1 a9a8 a1a0 a8a9 ".repeat(rounds_before) + "a3a4 a6a5 " + &HORSES.repeat(2);
        let game = game(fen, &moves).under(RuleSet::Cxa);
        (game.plies().len(), judgement(&game).loser())
    };
    assert_eq!(loser_after(START_FEN, 10), (50, Some(Red)));
    assert_eq!(loser_after(START_FEN, 11), (54, None));
    assert_eq!(loser_after(&START_FEN.replace("P1P/1C", "P2/1C"), 0), (10, None));

    let before_reds_last = played((START_FEN, HORSES), 2).truncated(6);
    let [(mv, judged)] = &before_reds_last.forfeiting_moves()[..] else { panic!() };
    assert_eq!((*mv, judged.conduct[Red]), (moves("c2b0")[0], Conduct::EarlyRepetition));
}

/// A chariot follows a cannon from file to file.
fn pursuit(files: &str) -> Game {
    let files: Vec<char> = files.chars().collect();
    let round = |it: &[char]| format!("{}1{}1 {}7{}7 ", it[0], it[1], it[1], it[2]);
    game("5k3/9/c8/9/9/9/9/9/4R4/3K5 w", &String::from_iter(files.windows(3).map(round)))
        .under(RuleSet::Cxa)
}

#[test]
fn nine_attacks_to_and_fro_lose_without_a_fixed_loop_and_not_without_warning() {
    let game = pursuit("eabcagbhcgb");
    let judged = judgement(&game);
    assert_eq!((judged.loser(), judged.is_closed, judged.moves.len()), (Some(Red), false, 18));
    assert!((0..18).all(|plies| game.truncated(plies).verdict().is_none()));

    let before = game.truncated(16);
    assert_eq!(before.warning().map(|it| (it.loser(), it.is_closed)), Some((Some(Red), false)));
    assert!(before.forfeiting_moves().iter().any(|(mv, _)| *mv == game.plies()[16].mv));
    assert_eq!(game.under(RuleSet::Wxf).verdict(), None);
}

#[test]
fn nine_attacks_that_seldom_come_back_go_on() {
    assert_eq!(pursuit("eabcghibgac").verdict(), None);
}

#[test]
fn the_move_limit_is_a_claim_after_sixty_moves() {
    let after = |plies: u16| {
        game(&format!("3k5/9/9/9/p8/9/R7P/9/9/4K4 w {} 90", plies - 1), "a3b3").under(RuleSet::Cxa)
    };
    let claims = |plies| Side::ALL.map(|side| after(plies).may_claim_draw(side));
    assert_eq!((claims(119), claims(120)), ([false; 2], [true; 2]));
    assert_eq!(after(200).verdict(), None);
    assert!(after(200).may_claim_draw(Black));
}

#[test]
fn foresight_works_in_slices_and_comes_to_an_end() {
    let game = played(CHECK_AND_CHASE, 1).truncated(3);
    let slices =
        std::iter::repeat_with(|| game.foresee()).take(50).take_while(|&more| more).count();
    assert!((4..50).contains(&slices), "{slices}");
    assert!(!game.under(RuleSet::Wxf).foresee());
}
