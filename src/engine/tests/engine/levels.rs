//! Weak levels overlook things, but neither throw pieces away nor lie about the score.

use chuhe_engine::{exchange_gains, piece_value};
use chuhe_rules::{Role, START_FEN};
use chuhe_uci::Score;

use crate::{engine_at, game, play};

/// Black has no chariots.
const HOPELESS: &str = "1nbakabn1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
/// A horse attacks Red's chariot.
const THREATENED: &str = "2bakab2/9/9/p3p3p/9/2n6/P3P3P/1R4N2/4A4/2BAK1B2 w";

#[test]
fn far_behind_no_weak_level_puts_a_piece_where_it_is_simply_lost() {
    for level in 1..=5 {
        let (mut red, mut black) = (engine_at(6), engine_at(level));
        for seed in 0..3 {
            let mut game = game(HOPELESS, "");
            while game.plies().len() < 24 && game.verdict().is_none() {
                game.play(play(&mut red, &game, 300, seed).0).unwrap();
                if game.verdict().is_some() {
                    break;
                }
                let (position, (mv, _)) =
                    (game.position().clone(), play(&mut black, &game, 1000, seed));
                let forced = position.in_check();
                game.play(mv).unwrap();
                let keeps = exchange_gains(&position, mv, 1 - piece_value(Role::Horse));
                let is_free = || play(&mut engine_at(10), &game, 2000, 0).0.to == mv.to;
                assert!(keeps || forced || !is_free(), "level {level} plays {mv} in {position}");
            }
        }
    }
}

#[test]
fn the_first_level_overlooks_a_threat_that_the_sixth_never_does() {
    let game = game(THREATENED, "");
    let rescues = |level| {
        let mut engine = engine_at(level);
        (0..30)
            .filter(|&seed| play(&mut engine, &game, 5000, seed).0.from.to_string() == "b2")
            .count()
    };
    assert!((1..25).contains(&rescues(1)), "{}", rescues(1));
    assert_eq!(rescues(6), 30);
}

#[test]
fn the_score_owns_up_to_an_oversight() {
    let (game, mut engine) = (game(THREATENED, ""), engine_at(1));
    let played: Vec<_> = (0..30).map(|seed| play(&mut engine, &game, 5000, seed)).collect();
    for (mv, score) in played {
        let Some(Score::Cp(points)) = score else { panic!("{score:?}") };
        assert_eq!(points > 500, mv.from.to_string() == "b2", "{mv} scores {points}");
    }
}

#[test]
fn every_level_mates_in_one() {
    for level in 1..=10 {
        let mut game = game("4k4/R8/9/9/9/9/9/9/9/3K4R w", "");
        let (mv, score) = play(&mut engine_at(level), &game, 2000, 1);
        game.play(mv).unwrap();
        assert!(game.position().legal_moves().is_empty(), "level {level}");
        assert_eq!(score, Some(Score::Mate(1)));
    }
}

#[test]
fn a_seed_repeats_a_weak_level_and_another_varies_it() {
    let game = game(START_FEN, "h2e2 h9g7");
    let moves =
        || (0..12).map(|seed| play(&mut engine_at(3), &game, 5000, seed).0).collect::<Vec<_>>();
    let played = moves();
    assert_eq!(played, moves());
    assert!(played.iter().any(|&mv| mv != played[0]));
}
