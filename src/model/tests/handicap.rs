//! Handicaps of pieces and of moves.

use chuhe_model::Named;
use chuhe_model::handicap::Handicap;
use chuhe_model::play::{Event, Notice, Seat, Terms};
use chuhe_rules::{BySide, Position, Side};

use crate::sitting::{Sitting, mv};

#[test]
fn each_handicap_takes_its_pieces_from_red() {
    let count = |handicap: Handicap, side| handicap.start().side(side).into_iter().count();
    let red: Vec<_> = Handicap::ALL.iter().map(|&handicap| count(handicap, Side::Red)).collect();
    assert_eq!(red, [16, 16, 16, 15, 15, 14, 15, 7]);
    assert!(Handicap::ALL.iter().all(|&handicap| count(handicap, Side::Black) == 16));
}

#[test]
fn red_makes_three_moves_before_blacks_first() {
    let mut game = Sitting::new(Terms { handicap: Handicap::ThreeMoves, ..Terms::default() });
    for (left, text) in [(3, "h2e2"), (2, "h0g2"), (1, "i0h0")] {
        assert_eq!(
            (game.table().turn(), game.play.notice()),
            (Side::Red, Some(Notice::HeadStart(left)))
        );
        game.moves(text);
    }
    assert_eq!((game.table().turn(), game.play.notice()), (Side::Black, None));
    for _ in 0..3 {
        game.send(Event::Undo);
    }
    assert_eq!(*game.table().game.position(), Position::default());
}

#[test]
fn a_head_start_may_not_cross_the_river() {
    let mut game = Sitting::new(Terms { handicap: Handicap::TwoMoves, ..Terms::default() });
    game.moves("h2h9");
    assert_eq!(
        (game.play.notice(), game.table().head_start_left()),
        (Some(Notice::HeadStartBroken), 2)
    );
}

#[test]
fn each_move_of_a_head_start_is_written_from_the_position_before_it() {
    let mut game = Sitting::new(Terms { handicap: Handicap::ThreeMoves, ..Terms::default() });
    game.moves("h2e2 e2e1 h0g2");
    let written = game.table().write_head_start(chuhe_records::Notation::Simplified);
    assert_eq!(written, ["炮二平五", "炮五退一"]);
}

#[test]
fn the_computer_takes_its_head_start_at_once() {
    let seats = BySide([Seat::computer(1), Seat::default()]);
    let game = Sitting::new(Terms { seats, handicap: Handicap::TwoMoves, ..Terms::default() });
    assert_eq!((&game.table().head_start, game.played().as_str()), (&vec![mv("h2e2")], "h0g2"));
    assert!(game.table().awaits_player());
}

#[test]
fn a_handicap_against_the_computer_is_in_the_players_favour_to_begin_with() {
    let mut choices = chuhe_model::choices::Choices::default();
    for (handicap, own) in [(Handicap::Chariot, Side::Black), (Handicap::TwoMoves, Side::Red)] {
        choices.set_handicap(handicap);
        assert!(choices.terms(None, true).seats[own].is_here());
    }
}
