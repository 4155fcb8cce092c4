//! Which pieces slide.

use chuhe_game::board::{Arrival, Face, Tokens};
use chuhe_links::game_link;
use chuhe_rules::Square::{self, E2, H2, H9};
use chuhe_rules::{Bitboard, Game, Piece, Role, Setup, Side, Variant};

use crate::setup::mv;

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

const HORSE: Face = Face::Up(Piece::new(Side::Red, Role::Horse));

fn jieqi(played: &str) -> Setup {
    let mut game = Game::new(Variant::Jieqi.start());
    for text in played.split_whitespace() {
        game.play(mv(text)).unwrap();
    }
    game.position().setup()
}

/// The new tokens, each with whether it turns over.
fn change(before: &Setup, after: &Setup) -> Vec<(Square, Face, Arrival, bool)> {
    let tokens = Tokens::default().follow(before, None).follow(after, None);
    let new = tokens.all.iter().filter(|token| token.id >= tokens.first_new);
    new.map(|token| (token.square, token.face, token.arrival, token.turns)).collect()
}

#[test]
fn a_face_down_piece_slides_and_turns_over_and_back() {
    let (before, after) = (jieqi(""), jieqi("h2h9N"));
    let [red, black] = Side::ALL.map(Face::Down);
    assert_eq!(
        change(&before, &after),
        [(H9, black, Arrival::Taken, false), (H9, HORSE, Arrival::From(H2), true)]
    );
    assert_eq!(
        change(&after, &before),
        [(H2, red, Arrival::From(H9), true), (H9, black, Arrival::Placed, false)]
    );
}

#[test]
fn a_piece_that_has_landed_face_down_turns_over_in_place() {
    let mut landed = jieqi("h2e2N");
    landed.jieqi.as_mut().unwrap().face_down |= Bitboard::of(E2);
    let back = Face::Down(Side::Red);
    assert_eq!(change(&jieqi(""), &landed), [(E2, back, Arrival::From(H2), false)]);
    assert_eq!(change(&landed, &jieqi("h2e2N")), [(E2, HORSE, Arrival::Placed, true)]);
}
