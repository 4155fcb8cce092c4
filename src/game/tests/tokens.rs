//! Which pieces slide.

use chuhe_game::board::{Arrival, Tokens};
use chuhe_links::game_link;
use chuhe_rules::Square::{self, E2, H2, H9};

fn after(moves: &str, dropped: Option<Square>) -> Vec<(Square, Arrival)> {
    let game = game_link::read("", moves).unwrap();
    let before = Tokens::default().follow(&game.start().setup(), None);
    let tokens = before.follow(&game.position().setup(), dropped);
    let new = tokens.all.iter().filter(|token| token.id >= tokens.first_new);
    new.map(|token| (token.square, token.arrival)).collect()
}

#[test]
fn only_the_piece_that_moved_is_drawn_again() {
    assert_eq!(after("h2e2", None), [(E2, Arrival::From(H2))]);
}

#[test]
fn a_taken_piece_stays_under_its_taker() {
    assert_eq!(after("h2h9", None), [(H9, Arrival::Taken), (H9, Arrival::From(H2))]);
}

#[test]
fn a_dropped_piece_does_not_slide() {
    assert_eq!(after("h2h9", Some(H9)), [(H9, Arrival::Taken), (H9, Arrival::Placed)]);
}
