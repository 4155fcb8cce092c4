//! Textbook endings: the won ones show a lead and are won, and the drawn ones show none.

use chuhe_engine::{Engine, piece_value};
use chuhe_rules::{Role, Side};
use chuhe_uci::{Limits, Score};

use crate::{best_line, corpus, game};

const FULL_GUARD: &str = "2bak4/4a4/4b4";

fn assert_judged(fen: &str, is_won: bool) {
    let soldier = piece_value(Role::Soldier);
    let score = best_line(&game(fen, ""), &Limits::nodes(10_000)).score;
    let is_right = match score {
        Score::Cp(lead) if is_won => lead > 2 * soldier,
        Score::Cp(lead) => lead.abs() < soldier,
        Score::Mate(moves) => is_won && moves > 0,
    };
    assert!(is_right, "{score} in {fen}");
}

#[test]
fn the_corpuss_endings_are_judged_as_theory_has_them() {
    for row in corpus::read("endings.tsv").unwrap_or_default().lines().skip(1) {
        let fields = Vec::from_iter(row.split('\t'));
        assert_judged(fields[0], fields[1] == "win");
    }
}

#[test]
fn so_are_others_like_them() {
    for (defence, attack, is_won) in [
        (FULL_GUARD, "9/9/1N5C1/9/9/9/3K5", true),
        (FULL_GUARD, "9/P8/7R1/9/9/9/3K5", true),
        (FULL_GUARD, "9/P8/7C1/9/4B4/4A4/3K5", true),
        (FULL_GUARD, "9/P8/7C1/9/9/9/3K5", false),
        (FULL_GUARD, "9/P7P/9/9/9/9/3K5", false),
        (FULL_GUARD, "9/6r2/1R5N1/9/4B4/4A4/3AK4", false),
        (FULL_GUARD, "9/6r2/1R5R1/9/4B4/4A4/3AK4", false),
        (FULL_GUARD, "9/6n2/P8/1C7/4B4/4A4/3AK4", false),
        ("2b1k4/9/4b4", "9/P7P/9/9/9/9/3K5", true),
        ("4k4/4a4/4b4", "2P3P2/9/9/9/9/9/4K4", false),
        ("2b1k4/9/4b4", "9/9/1C5C1/9/9/9/3K5", false),
        ("2b1k4/9/4b4", "9/9/1C7/9/9/4A4/3K5", false),
    ] {
        assert_judged(&format!("{defence}/{attack} w"), is_won);
    }
}

#[test]
fn it_wins_by_zugzwang_against_its_own_defence() {
    for (fen, nodes) in [
        ("4k4/9/3a5/9/9/9/9/7N1/9/5K3 w", 40_000),
        ("3ak4/4a4/9/9/9/9/C8/5A3/9/5K3 w", 40_000),
        ("2b1ka3/4a4/4b4/1P2P2P1/9/9/9/9/9/4K4 w", 150_000),
    ] {
        let (mut game, mut engine) = (game(fen, ""), Engine::with_hash(4));
        while game.verdict().is_none() {
            game.play(engine.search(&game, &Limits::nodes(nodes))[0].pv[0]).unwrap();
        }
        assert_eq!(game.verdict().unwrap().winner, Some(Side::Red), "{fen}");
    }
}
