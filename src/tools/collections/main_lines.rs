//! The main line of an opening: at each ply, the move that most of its games play.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chuhe_rules::Move;

/// A line goes on at least until its name is settled, and then while so many games follow it.
const FEWEST_GAMES: usize = 10;
const MOST_PLIES: usize = 20;

/// `games` are turned to the wing of the opening's first move. `is_named` tells whether a line has
/// come far enough to have the opening's name.
pub fn main_line(mut games: Vec<&[Move]>, is_named: impl Fn(&[Move]) -> bool) -> Vec<Move> {
    let mut line = Vec::new();
    while line.len() < MOST_PLIES {
        let mut counts = BTreeMap::new();
        for mv in games.iter().filter_map(|moves| moves.get(line.len())) {
            *counts.entry((mv.from, mv.to)).or_insert(0) += 1;
        }
        match counts.into_iter().min_by_key(|&(_, count)| Reverse(count)) {
            Some(((from, to), count)) if count >= FEWEST_GAMES || !is_named(&line) => {
                games.retain(|moves| moves.get(line.len()) == Some(&Move::new(from, to)));
                line.push(Move::new(from, to));
            }
            _ => break,
        }
    }
    line
}
