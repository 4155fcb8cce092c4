//! The opening book.

use std::collections::HashSet;

use chuhe_engine::book;
use chuhe_rules::{Game, START_FEN};
use chuhe_uci::Setting;

use crate::{engine_at, game, play};

#[test]
fn the_seed_varies_the_first_move_and_repeats_it() {
    let mut engine = engine_at(10);
    engine.set(Setting::OwnBook(true));
    let mut first_moves =
        || (0..60).map(|seed| play(&mut engine, &Game::default(), 1, seed)).collect::<Vec<_>>();
    let played = first_moves();
    assert_eq!(played, first_moves());
    assert!(played.iter().all(|(_, score)| score.is_none()), "a book move needs no search");
    let different: HashSet<String> = played.iter().map(|(mv, _)| mv.to_string()).collect();
    assert!(different.len() >= 4 && different.contains("h2e2"), "{different:?}");
}

#[test]
fn the_book_is_off_by_default() {
    assert!(play(&mut engine_at(10), &Game::default(), 100, 0).1.is_some());
}

#[test]
fn a_mirrored_opening_has_the_mirrored_answers() {
    let right = book::moves(game(START_FEN, "h2e2 h9g7").position());
    let left = book::moves(game(START_FEN, "b2e2 b9c7").position());
    assert!(right.iter().any(|(mv, _)| mv.to_string() == "h0g2"));
    assert_eq!(left, right.iter().map(|&(mv, weight)| (mv.mirrored(), weight)).collect::<Vec<_>>());
}
