//! The referee's rules on repetition, inside the search and at every level.

use chuhe_rules::{Game, Move, Reason, Side};
use chuhe_uci::{Limits, Score};

use crate::{best_line, corpus, engine_at, game, play};

/// Red has a chariot against two, and nothing but checks.
const DESPERATE: &str = "4k4/R8/9/9/9/9/9/7r1/8r/3K5 w";

pub fn forfeiter(game: &Game) -> Option<Side> {
    let verdict = game.verdict().filter(|it| matches!(it.reason, Reason::Repetition(_)))?;
    verdict.winner.map(|winner| !winner)
}

pub fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

/// Whether the move loses by repetition, at once or to some reply.
pub fn forfeits(game: &Game, mv: Move) -> bool {
    let (mover, next) = (Some(game.position().turn()), after(game, mv));
    let mut replies = next.position().legal_moves().into_iter();
    forfeiter(&next) == mover
        || (next.verdict().is_none()
            && replies.any(|reply| forfeiter(&after(&next, reply)) == mover))
}

/// The corpus's forfeited games, each cut at the moment of the verdict, with the loser.
fn forfeited_games() -> Option<Vec<(Game, Side)>> {
    let table = corpus::read("repetition.tsv")?;
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let games = rows.filter_map(|row| {
        let whole = game(row[1], row[2]);
        let cuts = (0..=whole.plies().len()).map(|plies| whole.truncated(plies));
        let ended = cuts.into_iter().find(|cut| cut.verdict().is_some())?;
        forfeiter(&ended).map(|loser| (ended, loser))
    });
    Some(games.collect())
}

#[test]
fn no_level_checks_for_ever_whichever_side_would_complete_the_loop() {
    let closed_by_black = game(DESPERATE, "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8");
    let closed_by_red = game("R3k4/9/9/9/9/9/9/7r1/8r/3K5 b", "e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9");
    for (game, check) in [(closed_by_black, "a9a8"), (closed_by_red, "a8a9")] {
        assert!(forfeits(&game, check.parse().unwrap()));
        for level in 1..=10 {
            let mut engine = engine_at(level);
            for seed in 0..5 {
                let (mv, _) = play(&mut engine, &game, 3000, seed);
                assert!(!forfeits(&game, mv), "level {level} plays {mv}");
            }
        }
    }
}

#[test]
fn no_level_forfeits_a_ruled_game_while_it_has_another_move() {
    let Some(games) = forfeited_games() else { return };
    assert!(games.len() > 100);
    let mut engines: Vec<_> = (1..=10).map(engine_at).collect();
    for (ended, loser) in games {
        let back = if ended.position().turn() == loser { 2 } else { 1 };
        let game = ended.truncated(ended.plies().len() - back);
        for (engine, level) in engines.iter_mut().zip(1..) {
            let (mv, _) = play(engine, &game, 300, level);
            let has_no_other =
                || game.position().legal_moves().iter().all(|&mv| forfeits(&game, mv));
            assert!(
                !forfeits(&game, mv) || has_no_other(),
                "level {level}: {mv} from {}",
                game.start()
            );
        }
    }
}

#[test]
fn the_opponent_is_held_to_the_loop_that_loses_for_it() {
    let Some(games) = forfeited_games() else { return };
    let closed_by_winner = games.iter().filter(|(ended, loser)| ended.position().turn() == *loser);
    let mut seen = 0;
    for (ended, loser) in closed_by_winner {
        let game = ended.truncated(ended.plies().len() - 1);
        let line = best_line(&game, &Limits::depth(3));
        let wins = forfeiter(&after(&game, line.pv[0])) == Some(*loser);
        assert!(wins || matches!(line.score, Score::Mate(1..)), "{line:?} from {}", game.start());
        seen += 1;
    }
    assert!(seen > 20);
}

#[test]
fn endless_checks_save_nothing() {
    let score = best_line(&game(DESPERATE, ""), &Limits::depth(10)).score;
    assert!(matches!(score, Score::Cp(..-500) | Score::Mate(..0)), "{score}");
}

#[test]
fn one_turn_of_a_loop_is_no_mate() {
    let game = game("3aka3/4n4/9/9/9/9/9/7C1/7r1/3AK4 w", "");
    let score = best_line(&game, &Limits::depth(12)).score;
    assert!(matches!(score, Score::Cp(_)), "{score}");
}

#[test]
fn the_move_limit_draws_a_won_game_unless_surplus_checks_put_it_off() {
    let score_at_ply_119 = |moves: &str| {
        let earlier = 119 - moves.split_whitespace().count();
        let game = game(&format!("4k4/R8/9/9/8p/P8/9/9/9/3K5 w {earlier} 90"), moves);
        best_line(&game, &Limits::depth(1)).score
    };
    assert_eq!(score_at_ply_119("a4a5 i5i4"), Score::Cp(0));
    let twelve_checks = "a8a9 e9e8 a9a8 e8e9 ".repeat(6) + "a4a5 i5i4";
    assert!(matches!(score_at_ply_119(&twelve_checks), Score::Cp(100..)));
}
