//! Handicaps of pieces and of moves.

use chuhe_game::choices::Choices;
use chuhe_game::handicap::Handicap;
use chuhe_game::play::{PlayEvent, PlayNotice};
use chuhe_game::{Seat, Terms};
use chuhe_rules::{BySide, Position, Side};
use chuhe_uci::Character;
use strum::VariantArray;

use crate::setup::{TestPlay, mv};

#[test]
fn each_handicap_takes_its_pieces_from_red() {
    let count = |handicap: Handicap, side| handicap.start().side(side).into_iter().count();
    let red: Vec<_> =
        Handicap::VARIANTS.iter().map(|&handicap| count(handicap, Side::Red)).collect();
    assert_eq!(red, [16, 16, 16, 15, 15, 14, 15, 7]);
    assert!(Handicap::VARIANTS.iter().all(|&handicap| count(handicap, Side::Black) == 16));
}

#[test]
fn red_makes_three_moves_before_blacks_first() {
    let mut game = TestPlay::new(Terms { handicap: Handicap::ThreeMoves, ..Terms::default() });
    for (left, text) in [(3, "h2e2"), (2, "h0g2"), (1, "i0h0")] {
        assert_eq!(
            (game.current().turn(), game.play.notice()),
            (Side::Red, Some(PlayNotice::HeadStart(left)))
        );
        game.moves(text);
    }
    assert_eq!((game.current().turn(), game.play.notice()), (Side::Black, None));
    for _ in 0..3 {
        game.send(PlayEvent::Undo);
    }
    assert_eq!(*game.current().game().position(), Position::default());
}

#[test]
fn a_head_start_may_not_cross_the_river() {
    let mut game = TestPlay::new(Terms { handicap: Handicap::TwoMoves, ..Terms::default() });
    game.moves("h2h9");
    assert_eq!(
        (game.play.notice(), game.current().head_start_left()),
        (Some(PlayNotice::HeadStartBroken), 2)
    );
}

#[test]
fn each_move_of_a_head_start_is_written_from_the_position_before_it() {
    let mut game = TestPlay::new(Terms { handicap: Handicap::ThreeMoves, ..Terms::default() });
    game.moves("h2e2 e2e1 h0g2");
    let written = game.current().write_head_start(chuhe_records::Notation::Simplified);
    assert_eq!(written, ["炮二平五", "炮五退一"]);
}

#[test]
fn the_computer_takes_its_head_start_at_once() {
    let seats = BySide([Seat::computer(Character::Schoolchild), Seat::default()]);
    let game = TestPlay::new(Terms { seats, handicap: Handicap::TwoMoves, ..Terms::default() });
    assert_eq!((game.current().head_start(), game.played().as_str()), (&[mv("h2e2")][..], "h0g2"));
    assert!(game.current().awaits_player());
}

#[test]
fn a_handicap_against_the_computer_is_in_the_players_favour_to_begin_with() {
    let mut choices = Choices::default();
    for (handicap, own) in [(Handicap::Chariot, Side::Black), (Handicap::TwoMoves, Side::Red)] {
        choices.set_handicap(handicap);
        assert!(choices.terms(None, true).seats[own].is_here());
    }
}
