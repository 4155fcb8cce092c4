//! A game's review: what it finds, and practising its slips.

use chuhe_engine::Engine;
use chuhe_links::game_link;
use chuhe_rules::{Piece, Role, Side};
use chuhe_study::chances::{Severity, chances};
use chuhe_study::exercise::{AttemptNotice, Exercise, ExerciseEvent, Task};
use chuhe_study::review::{Advantage, Harm, Review, ReviewLine};
use chuhe_uci::Command;

use crate::setup::{game, inaccuracy, info, masters, mv};
use crate::solver::{Solver, answer};

/// Red puts a chariot behind the cannon's screen, and Black takes it.
const LOST_CHARIOT: &str = "a0a1 h9g7 a1b1 b7b1";
/// Red mates with i0i9, and Black threatens to.
const RACE: &str = "4k4/R8/9/9/9/9/9/1r7/r8/3K4R w";
/// A line of the Central Cannon against the Screen Horses.
const THEORY: &str = "b2e2 b9c7 b0c2 a9b9 a0b0 h9g7 g3g4 c6c5 b0b6 f9e8 h0g2 g9e7";

fn finish(review: Review) -> Review {
    let mut engine = Engine::default();
    review.completed(|question| {
        engine.new_game();
        answer(&mut engine, question)
    })
}

/// The last move gives that lead away, and the others nothing.
fn ending_in_a_loss(moves: &str, lead: i32, better: &str) -> Review {
    let game = game(moves);
    let mut lines = Vec::from_iter(game.moves().map(|played| ReviewLine::new(0, vec![played])));
    lines.last_mut().unwrap().moves = vec![mv(better)];
    lines.push(ReviewLine::new(lead, Vec::new()));
    Review::from_lines(game, lines, Vec::new())
}

fn reviewed(fen: &str, moves: &str) -> Review {
    finish(Review::new(game_link::read(fen, moves).unwrap()))
}

fn harm(fen: &str, moves: &str) -> Harm {
    reviewed(fen, moves).slip(0).unwrap().harm
}

#[test]
fn the_same_loss_is_grave_in_a_level_game_and_nothing_in_a_won_one() {
    let severity = |before: i32, after: i32| Severity::of(chances(before) - chances(after));
    assert_eq!(severity(0, -20), None);
    assert_eq!(severity(0, -70), Some(Severity::Inaccuracy));
    assert_eq!(severity(0, -140), Some(Severity::Mistake));
    assert_eq!(severity(0, -400), Some(Severity::Blunder));
    assert_eq!(severity(1400, 1000), None);
}

#[test]
fn a_hung_chariot_is_a_blunder_with_its_refutation() {
    let review = reviewed("", LOST_CHARIOT);
    let slip = review.slip(2).unwrap();
    assert_eq!((slip.side, slip.severity), (Side::Red, Severity::Blunder));
    assert!(
        matches!(slip.harm, Harm::Allows(Advantage::Material { taken, .. }) if taken == Piece::new(Side::Red, Role::Chariot))
    );
    assert_eq!(slip.refutation[0], mv("b7b1"));
    assert_ne!(slip.better[0], mv("a1b1"));
    assert_eq!(review.slip(3), None);
    assert!(review.red_chances(3).unwrap() < 10.0);
    assert!((0..10).contains(&review.accuracy(Side::Red).unwrap()));
    assert!(review.accuracy(Side::Black) > review.accuracy(Side::Red));
}

#[test]
fn what_masters_often_play_costs_nothing_and_stays_so_when_played_on() {
    let mut review = ending_in_a_loss(THEORY, inaccuracy(), "a6a5");
    assert_eq!(review.slip(11).unwrap().severity, Severity::Inaccuracy);
    assert!(review.trust(&masters()) && !review.trust(&masters()));
    let found = |review: &Review| (review.slips(), Side::ALL.map(|side| review.accuracy(side)));
    assert_eq!(found(&review), (vec![], [Some(100); 2]));

    let mut other = Review::new(game(&THEORY.replace("g9e7", "e9f9")));
    other.learn_from(&review);
    assert_eq!(other.usual_plies(), Vec::from_iter(0..11));
}

#[test]
fn a_usual_move_is_still_marked_where_the_engine_finds_worse_than_an_inaccuracy() {
    let mistake = inaccuracy() * 7 / 4;
    for (reply, severity) in [(inaccuracy(), None), (mistake, Some(Severity::Mistake))] {
        let mut review = ending_in_a_loss("h2e2", reply, "c3c4");
        review.trust(&masters());
        assert_eq!(review.slip(0).map(|slip| slip.severity), severity);
    }
}

#[test]
fn a_move_is_faulted_only_if_a_second_deeper_look_bears_out_the_first() {
    for (deep_lead, is_faulted) in [(0, false), (400, true)] {
        let mut efforts = Vec::new();
        let review = Review::new(game("h2e2")).completed(|question| {
            let [Command::Position(game), Command::Go(limits)] = question else { unreachable!() };
            efforts.push(limits.nodes.unwrap());
            let lead = if limits.nodes > Some(efforts[0]) { deep_lead } else { 400 };
            match game.plies().len() {
                0 => info("info depth 1 score cp 0 pv c3c4"),
                _ => info(&format!("info depth 1 score cp {lead} pv h9g7 h0g2")),
            }
        });
        assert!(matches!(efforts[..], [glance, _, deep, _] if deep > 4 * glance), "{efforts:?}");
        assert_eq!(review.slip(0).is_some(), is_faulted);
    }
}

#[test]
fn the_only_move_is_praised_only_if_a_deeper_look_finds_no_other() {
    for (deep_lead, is_praised) in [(0, false), (-400, true)] {
        let review = Review::new(game("a3a4")).completed(|question| {
            let [Command::Position(game), Command::Go(limits)] = question else { unreachable!() };
            let lead = if limits.nodes > Some(100_000) { deep_lead } else { -400 };
            match (game.plies().len(), limits.search_moves.first()) {
                (0, None) => info("info depth 1 score cp 0 pv a3a4"),
                (0, Some(other)) => info(&format!("info depth 1 score cp {lead} pv {other}")),
                _ => info("info depth 1 score cp 0 pv h9g7"),
            }
        });
        assert_eq!(!review.praises().is_empty(), is_praised);
    }
}

#[test]
fn trying_again_takes_a_usual_move_that_the_engine_underrates() {
    let review = reviewed("", &THEORY.replace("g9e7", "b9a9"));
    let task = review.task(&review.slip(11).unwrap());
    assert!(matches!(Solver::new(task.clone()).play(mv("g9e7")), AttemptNotice::Wrong(..)));
    for (mistake, is_solved) in [("h7h3", true), ("g9e7", false)] {
        let mut solver = Solver::new(Task { mistake: Some(mv(mistake)), ..task.clone() });
        solver.send(ExerciseEvent::Explorer(masters()));
        assert_eq!(solver.play(mv("g9e7")) == AttemptNotice::Solved, is_solved);
    }
}

#[test]
fn mates_and_gains_are_named() {
    assert!(matches!(harm(RACE, "i0i1"), Harm::AllowsMate(1..=3)));
    assert_eq!(harm("4k4/R8/9/9/9/2r1c4/9/9/4A4/3K4R w", "a8a7"), Harm::MissesMate(1));
    let loose = "2bak1b1r/4a4/9/9/R1c6/9/9/4B4/4A4/2BAK4 w";
    let cannon = Piece::new(Side::Black, Role::Cannon);
    assert!(
        matches!(harm(loose, "e0f0"), Harm::Misses(Advantage::Material { taken, .. }) if taken == cannon)
    );
}

#[test]
fn the_check_that_forfeits_is_named() {
    let (fen, round) = ("3k5/9/9/9/9/9/9/9/r8/4K2R1 w", "h9h8 d8d9 h8h9 d9d8 ");
    let mut game = game_link::read(fen, "h0h9 d9d8").unwrap();
    for text in round.repeat(4).split_whitespace() {
        if game.verdict().is_none() {
            game.play(mv(text)).unwrap();
        }
    }
    assert_eq!(game.verdict().unwrap().winner, Some(Side::Black));
    let review = finish(Review::new(game));
    assert_eq!(review.red_chances(review.game().plies().len()).map(f64::round), Some(0.0));
    let last = review.slips().pop().unwrap();
    assert_eq!((last.side, last.harm), (Side::Red, Harm::Forfeits));
}

#[test]
fn a_longer_game_searches_only_what_is_new() {
    let mut longer = Review::new(game(&format!("{LOST_CHARIOT} h2e2")));
    assert_eq!((longer.wanted_searches().len(), longer.accuracy(Side::Red)), (6, None));
    longer.learn_from(&reviewed("", LOST_CHARIOT));
    assert!(longer.wanted_searches().iter().map(|search| search.plies).eq([5]));
}

#[test]
fn trying_again_refuses_the_slip_and_takes_the_better_move() {
    let review = reviewed("", LOST_CHARIOT);
    let slip = review.slip(2).unwrap();
    let arrows = Solver::new(review.task(&slip)).attempt.scene().arrows;
    assert!(arrows.iter().map(|arrow| arrow.mv).eq([mv("a1b1")]));
    assert!(matches!(Solver::new(review.task(&slip)).play(mv("a1b1")), AttemptNotice::Wrong(2, _)));
    assert_eq!(Solver::new(review.task(&slip)).play(slip.better[0]), AttemptNotice::Solved);
}

#[test]
fn trying_again_refuses_other_slips_and_takes_the_usual_moves() {
    let review = reviewed("", "h2e2 a6a5");
    let task = review.task(&review.slip(1).unwrap());
    for worse in ["a9a8", "e9e8", "b7b0"] {
        assert!(reviewed("", &format!("h2e2 {worse}")).slip(1).is_some(), "{worse}");
        assert!(
            matches!(Solver::new(task.clone()).play(mv(worse)), AttemptNotice::Wrong(1, _)),
            "{worse}"
        );
    }
    for usual in ["h9g7", "b9c7", "h7e7"] {
        assert_eq!(Solver::new(task.clone()).play(mv(usual)), AttemptNotice::Solved, "{usual}");
    }
}

#[test]
fn a_blunder_is_mended_by_a_sound_move_and_not_by_an_inaccuracy_now_or_as_a_puzzle() {
    let review = reviewed("", "h2e2 b9c7 e2e6 c7e6");
    let slip = review.slip(2).unwrap();
    for task in [review.task(&slip), review.puzzle(&slip).task()] {
        for sound in ["h0g2", "c3c4"] {
            assert_eq!(Solver::new(task.clone()).play(mv(sound)), AttemptNotice::Solved, "{sound}");
        }
        assert!(matches!(Solver::new(task).play(mv("e0e1")), AttemptNotice::Wrong(..)));
    }
}

#[test]
fn only_a_players_own_clear_mistakes_become_puzzles() {
    let review = reviewed("", LOST_CHARIOT);
    let puzzles = review.worst_mistakes(|slip| slip.side == Side::Red);
    assert_eq!(puzzles, [review.puzzle(&review.slip(2).unwrap())]);
    assert_eq!(review.worst_mistakes(|slip| slip.side == Side::Black), []);
}
