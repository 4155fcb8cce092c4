//! The rules against real data: published perft counts, master games and ruled repetitions.

use chuhe_rules::{Game, Position, perft};

#[path = "../../../tests/corpus.rs"]
mod corpus;

#[test]
fn perft_matches_the_published_counts_to_depth_four() {
    let Some(table) = corpus::read("perft.tsv") else { return };
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 13);
    for row in rows {
        let position: Position = row[0].parse().unwrap();
        for depth in 1..=4 {
            assert_eq!(perft(&position, depth).to_string(), row[usize::from(depth)], "{}", row[0]);
        }
    }
}

#[test]
fn every_master_game_replays() {
    let Some(table) = corpus::read("games.tsv") else { return };
    assert_eq!(table.lines().count(), 29_176);
    for row in table.lines() {
        let mut game = Game::default();
        for mv in row.split_whitespace().skip(1) {
            assert!(game.play(mv.parse().unwrap()).is_ok(), "{mv} in {row}");
        }
    }
}
