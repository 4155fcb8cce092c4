//! The choices for a new game, from a link, the sheet or the game before.

use chuhe_game::choices::{Choices, Opponent, SideChoice};
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_game::{Match, Seat, Step, Terms};
use chuhe_links::{BadParameter, Query, game_link};
use chuhe_rules::{BySide, Side};

use crate::setup::mv;

fn asked(query: &str) -> Result<Choices, BadParameter> {
    Choices::from_query(&Query(query.into()), 6)
}

fn between(red: Seat, black: Seat) -> Terms {
    Terms { seats: BySide([red, black]), ..Terms::default() }
}

#[test]
fn a_link_chooses_the_opponent_the_level_and_the_side() {
    for (query, opponent, level, side) in [
        ("", Opponent::Local, 6, SideChoice::Red),
        ("opponent=computer&level=10&side=black", Opponent::Computer, 10, SideChoice::Black),
        ("opponent=local&level=1&side=red", Opponent::Local, 1, SideChoice::Red),
        ("opponent=friend&side=random).", Opponent::Friend, 6, SideChoice::Random),
    ] {
        assert_eq!(asked(query), Ok(Choices { opponent, level, side, ..Choices::default() }));
    }
}

#[test]
fn a_link_with_a_meaningless_choice_names_it() {
    for (name, value) in
        [("opponent", "cat"), ("level", "0"), ("level", "11"), ("level", "x"), ("side", "white")]
    {
        let complaint = BadParameter { name, value: value.into() };
        assert_eq!(asked(&format!("{name}={value}")), Err(complaint));
    }
}

#[test]
fn a_coin_settles_only_a_random_side() {
    let seats = |query, coin| asked(query).unwrap().terms(None, coin).seats.0;
    assert_eq!(seats("opponent=computer&side=random", true), [Seat::default(), Seat::computer(6)]);
    assert_eq!(seats("opponent=computer&side=random", false), [Seat::computer(6), Seat::default()]);
    assert_eq!(seats("opponent=friend&side=black", true), [Seat::remote(""), Seat::default()]);
}

#[test]
fn the_sheet_offers_the_last_choices_with_the_present_games_level() {
    let last = asked("opponent=friend&side=random").unwrap();
    assert_eq!(last.offered(&Match::new(Terms::default(), 0), None), last);
    let present = Match::new(between(Seat::computer(9), Seat::default()), 0);
    assert_eq!(last.offered(&present, None), Choices { level: 9, ..last });
}

#[test]
fn playing_on_from_a_position_offers_the_side_to_move_and_no_distant_friend() {
    for (query, moves, opponent, side) in [
        ("opponent=friend", "h2e2", Opponent::Computer, SideChoice::Black),
        ("opponent=local&side=black", "h2e2,h9g7", Opponent::Local, SideChoice::Red),
    ] {
        let (present, from) =
            (Match::new(Terms::default(), 0), game_link::read("", moves).unwrap());
        let offered = asked(query).unwrap().offered(&present, Some(&from));
        assert_eq!((offered.opponent, offered.side), (opponent, side));
    }
}

#[test]
fn playing_again_keeps_the_terms_and_nothing_of_the_game() {
    let control = Some(TimeControl { minutes: 5, pace: Pace::Byoyomi, seconds: 10 });
    let from = game_link::read("3k5/9/9/9/9/R8/2P6/9/9/4K4 w", "").ok();
    let named = between(Seat::person("Lan"), Seat::person("Minh"));
    for terms in [
        Terms { control, ..between(Seat::default(), Seat::computer(4)) },
        Terms { handicap: Handicap::ThreeMoves, ..named.clone() },
        Terms { from, ..named },
    ] {
        let mut played = Match::new(terms.clone(), 0);
        played.apply(Step::Move(mv("c3c4")), 10).unwrap();
        played.apply(Step::Resign(Side::Black), 20).unwrap();
        (played.assisted, played.bottom) = (true, Side::Black);
        assert_eq!(played.again(30), Match::new(terms, 30));
    }
}

#[test]
fn named_players_exchange_sides_and_keep_their_ends_of_the_board() {
    let (lan, minh) = (Seat::person("Lan"), Seat::person("Minh"));
    let first = Match::new(between(lan.clone(), minh.clone()), 0);
    let second = first.again(0);
    assert_eq!((&second.seats.0, second.bottom), (&[minh, lan], Side::Black));
    assert_eq!(second.again(0), first);
}

#[test]
fn an_account_lends_its_name_only_to_a_game_against_the_computer() {
    let names = |red, black| {
        let mut played = Match::new(between(red, black), 0);
        played.name_player("Lan");
        played.seats.0.map(|seat| seat.name)
    };
    assert_eq!(names(Seat::computer(2), Seat::default()), ["", "Lan"]);
    assert_eq!(names(Seat::default(), Seat::person("Minh")), ["", "Minh"]);
    assert_eq!(names(Seat::default(), Seat::remote("")), ["", ""]);
}
