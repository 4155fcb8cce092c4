//! Mates are found, and an announced mate is a real one.

use std::collections::HashMap;

use chuhe_engine::Engine;
use chuhe_rules::{Game, Position, START_FEN};
use chuhe_uci::{Limits, Score};

use crate::{best_line, corpus, game, random_positions};

/// Tries every defence, with nothing from the engine. The attacker may be held to checks.
#[derive(Default)]
struct ExhaustiveSearch {
    checks_only: bool,
    known: HashMap<(u64, i32), bool>,
}

impl ExhaustiveSearch {
    fn next(position: &Position) -> impl Iterator<Item = Position> {
        position.legal_moves().into_iter().map(|mv| position.after(mv))
    }

    fn mates(&mut self, position: &Position, moves: i32) -> bool {
        if let Some(&known) = self.known.get(&(position.key(), moves)) {
            return known;
        }
        let mates = moves > 0
            && ExhaustiveSearch::next(position).any(|next| {
                (!self.checks_only || next.in_check()) && self.is_mated(&next, moves - 1)
            });
        self.known.insert((position.key(), moves), mates);
        mates
    }

    fn is_mated(&mut self, position: &Position, moves: i32) -> bool {
        ExhaustiveSearch::next(position).all(|next| self.mates(&next, moves))
    }
}

fn classical_attacks() -> Option<Vec<Game>> {
    let table = corpus::read("classics.tsv")?;
    let rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    Some(rows.filter(|row| row[5..7] == ["mate", "yes"]).map(|row| game(row[2], "")).collect())
}

#[test]
fn stalemate_is_a_win() {
    let line = best_line(&game("3k5/9/R8/9/9/9/9/9/9/4K4 w", ""), &Limits::depth(4));
    assert_eq!(line.score, Score::Mate(1));
    let line = best_line(&game("3k5/R8/9/9/9/9/9/9/9/4K4 b", ""), &Limits::depth(4));
    assert_eq!((line.score, line.pv), (Score::Mate(0), vec![]));
}

#[test]
fn a_mate_that_is_asked_for_is_found_behind_a_quiet_move_and_no_sooner() {
    for (fen, key) in [
        ("2b1ka3/3ra4/1cn1b1N2/p3pR2p/2p3P2/7C1/P1P1P3P/4C3B/2N1AK3/2cA5 w", "f6f8"),
        ("2b1ka3/3Pa4/9/p3N3p/2P1n4/c5p1P/4C4/4B4/4A4/4KA3 w", "e6g5"),
        ("1C2k4/3P5/5P3/4c4/9/2B3B2/9/9/4K4/3p5 w", "f7f8"),
    ] {
        let ask =
            |moves| best_line(&game(fen, ""), &Limits { mate: Some(moves), ..Limits::default() });
        let line = ask(3);
        assert_eq!((line.score, line.pv[0].to_string()), (Score::Mate(3), key.into()), "{fen}");
        assert!(!matches!(ask(2).score, Score::Mate(1..=2)), "{fen}");
    }
}

#[test]
fn short_mates_announced_in_random_games_survive_every_defence() {
    let (mut engine, mut announced) = (Engine::with_hash(1), 0);
    for position in random_positions(6) {
        let score = engine.search(&Game::new(position.clone()), &Limits::nodes(600))[0].score;
        let real = match score {
            Score::Mate(moves @ 1..=2) => ExhaustiveSearch::default().mates(&position, moves),
            Score::Mate(-1) => ExhaustiveSearch::default().is_mated(&position, 1),
            _ => continue,
        };
        assert!(real, "{score} in {position}");
        announced += 1;
    }
    assert!(announced >= 20, "only {announced} mates");
}

#[test]
fn a_search_cut_short_announces_no_loss_that_another_move_avoids() {
    // Black's best move at the first ply turns out, at the second, to allow mate in one.
    let game = game(
        START_FEN,
        "b0c2 c6c5 h2e2 h9g7 h0g2 i9h9 i0i1 b9c7 i1d1 g6g5 d0e1 g7f5 b2b4 a9a8 c0a2 h7h1 d1d2 h9h3 \
         a0d0 d9e8 d2d8 a8d8 d0d8 h3g3 d8c8 c9e7 c8c7 h1h7 c7c8 f5d4 b4b2 d4e2 b2e2 g3g2 c8b8 g2g0 \
         e2e6",
    );
    assert!(!ExhaustiveSearch::default().is_mated(game.position(), 1));
    for nodes in 1..150 {
        assert_ne!(best_line(&game, &Limits::nodes(nodes)).score, Score::Mate(-1), "{nodes} nodes");
    }
}

#[test]
fn classical_attacks_are_announced_and_delivered_in_time() {
    let Some(attacks) = classical_attacks() else { return };
    let (mut tried, mut announced) = (0, 0);
    for mut game in attacks.into_iter().step_by(20) {
        let (mut engine, start) = (Engine::with_hash(1), game.position().clone());
        let limits = Limits { mate: Some(50), ..Limits::nodes(130_000) };
        tried += 1;
        let Score::Mate(moves @ 1..) = engine.search(&game, &limits)[0].score else { continue };
        announced += 1;
        if moves <= 5 {
            let mut proof = ExhaustiveSearch { checks_only: true, ..ExhaustiveSearch::default() };
            assert!(proof.mates(&start, moves), "mate in {moves} in {start}");
        }
        let mut defender = Engine::with_hash(1);
        while game.verdict().is_none() {
            assert!(game.plies().len() < 2 * moves as usize - 1, "mate in {moves} in {start}");
            let line = if game.position().turn() == start.turn() {
                let left = moves as u32 - game.plies().len() as u32 / 2;
                engine.search(&game, &Limits { mate: Some(left), ..limits.clone() })
            } else {
                defender.search(&game, &Limits::nodes(2000))
            };
            game.play(line[0].pv[0]).unwrap();
        }
        assert!(game.position().legal_moves().is_empty() && game.position().turn() != start.turn());
    }
    assert!(announced * 100 >= tried * 78, "{announced} of {tried}");
}

#[test]
fn a_mate_beyond_the_move_limit_is_not_announced_even_from_memory() {
    let mut engine = Engine::with_hash(1);
    let mut score = |quiet: u16| {
        let game = game(&format!("4k4/9/9/9/9/9/9/9/1R7/R2K5 w - - {quiet} 90"), "");
        engine.search(&game, &Limits::depth(8))[0].score
    };
    assert_eq!(score(0), Score::Mate(2));
    assert_eq!(score(118), Score::Cp(0));
    assert_eq!(score(117), Score::Mate(2));
}
