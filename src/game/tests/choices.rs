//! The choices for a new game, from a link, the sheet or the game before.

use chuhe_game::choices::{Choices, Opponent, SideChoice, linked_start};
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_game::{Match, Seat, Step, Terms};
use chuhe_links::{BadParameter, Query, game_link};
use chuhe_rules::{BySide, Side};
use chuhe_uci::Character;

use crate::setup::mv;

fn asked(query: &str) -> Result<Choices, BadParameter> {
    Choices::from_query(&Query(query.into()), Character::ClubPlayer)
}

fn between(red: Seat, black: Seat) -> Terms {
    Terms { seats: BySide([red, black]), ..Terms::default() }
}

#[test]
fn a_link_chooses_the_opponent_the_level_and_the_side() {
    for (query, opponent, character, side) in [
        ("", Opponent::Local, Character::ClubPlayer, SideChoice::Red),
        (
            "opponent=computer&level=10&side=black",
            Opponent::Computer,
            Character::TOP,
            SideChoice::Black,
        ),
        (
            "opponent=local&level=1&side=red",
            Opponent::Local,
            Character::Schoolchild,
            SideChoice::Red,
        ),
        (
            "opponent=computer&character=tailor",
            Opponent::Computer,
            Character::Tailor,
            SideChoice::Red,
        ),
        (
            "opponent=friend&side=random).",
            Opponent::Friend,
            Character::ClubPlayer,
            SideChoice::Random,
        ),
    ] {
        assert_eq!(asked(query), Ok(Choices { opponent, character, side, ..Choices::default() }));
    }
}

#[test]
fn a_link_with_a_meaningless_choice_names_it() {
    for (name, value) in [
        ("opponent", "cat"),
        ("level", "0"),
        ("level", "11"),
        ("level", "x"),
        ("character", "3"),
        ("side", "white"),
        ("minutes", "0"),
        ("minutes", "601"),
        ("minutes", "1.5"),
        ("increment", "-1"),
        ("increment", "3601"),
        ("days", "0"),
        ("days", "15"),
    ] {
        let complaint = BadParameter { name, value: value.into() };
        assert_eq!(asked(&format!("{name}={value}")), Err(complaint));
    }
}

#[test]
fn a_coin_settles_only_a_random_side() {
    let seats = |query, coin| asked(query).unwrap().terms(None, coin).seats.0;
    assert_eq!(
        seats("opponent=computer&side=random", true),
        [Seat::default(), Seat::computer(Character::ClubPlayer)]
    );
    assert_eq!(
        seats("opponent=computer&side=random", false),
        [Seat::computer(Character::ClubPlayer), Seat::default()]
    );
    assert_eq!(seats("opponent=friend&side=black", true), [Seat::remote(""), Seat::default()]);
}

#[test]
fn the_sheet_offers_the_last_choices_with_the_present_games_character() {
    let last = asked("opponent=friend&side=random").unwrap();
    assert_eq!(last.offered(&Match::new(Terms::default(), 0), None), last);
    let present = Match::new(between(Seat::computer(Character::Hermit), Seat::default()), 0);
    assert_eq!(last.offered(&present, None), Choices { character: Character::Hermit, ..last });
}

#[test]
fn playing_on_from_a_position_offers_the_side_to_move_against_anybody() {
    for (query, moves, opponent, side) in [
        ("opponent=friend", "h2e2", Opponent::Friend, SideChoice::Black),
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
        Terms { control, ..between(Seat::default(), Seat::computer(Character::Blacksmith)) },
        Terms { handicap: Handicap::ThreeMoves, ..named.clone() },
        Terms { from, ..named },
    ] {
        let mut played = Match::new(terms.clone(), 0);
        played.apply(Step::Move(mv("c3c4")), 10).unwrap();
        played.apply(Step::Resign(Side::Black), 20).unwrap();
        (played.assisted, played.bottom) = (true, Side::Black);
        assert_eq!(played.again(false, 30), Match::new(terms, 30));
    }
}

#[test]
fn named_players_exchange_sides_and_keep_their_ends_of_the_board() {
    let (lan, minh) = (Seat::person("Lan"), Seat::person("Minh"));
    let first = Match::new(between(lan.clone(), minh.clone()), 0);
    let second = first.again(true, 0);
    assert_eq!((&second.seats.0, second.bottom), (&[minh, lan], Side::Black));
    assert_eq!(second.again(true, 0), first);
}

#[test]
fn an_account_lends_its_name_only_to_a_game_against_the_computer() {
    let names = |red, black| {
        let mut played = Match::new(between(red, black), 0);
        played.name_player("Lan");
        played.seats.0.map(|seat| seat.name)
    };
    assert_eq!(names(Seat::computer(Character::Apprentice), Seat::default()), ["", "Lan"]);
    assert_eq!(names(Seat::default(), Seat::person("Minh")), ["", "Minh"]);
    assert_eq!(names(Seat::default(), Seat::remote("")), ["", ""]);
}

#[test]
fn a_link_sets_the_clock_for_any_opponent() {
    let timed = |minutes, seconds| TimeControl { minutes, pace: Pace::Increment, seconds };
    for opponent in ["friend", "computer", "local"] {
        for (clock, control) in [
            ("minutes=1&increment=0", timed(1, 0)),
            ("minutes=600", timed(600, 0)),
            ("increment=5。", timed(10, 5)),
            ("days=3", TimeControl::days_per_move(3)),
        ] {
            let choices = asked(&format!("opponent={opponent}&{clock}")).unwrap();
            assert_eq!(choices.terms(None, true).control, Some(control));
        }
    }
    assert_eq!(asked("minutes=5&days=3"), Err(BadParameter { name: "days", value: "3".into() }));
}

#[test]
fn a_link_gives_the_position_to_start_from() {
    let start = |query: &str| linked_start(&Query(query.into()));
    let fen = "3k5/9/9/9/9/R8/2P6/9/9/4K4 b";
    for spelling in ["_", "+", "%20", "%2520"] {
        let query = format!("opponent=computer&fen={}", fen.replace(' ', spelling));
        assert_eq!(start(&query), game_link::read(fen, "").map(Some));
    }
    assert_eq!(start("moves=h2e2"), game_link::read("", "h2e2").map(Some));
    assert_eq!(start("opponent=computer"), Ok(None));
    assert!(start("fen=4k4/9/9/9/9/9/9/9/9/4K4+w").is_err());
}

#[test]
fn a_handicap_favours_the_player_whether_it_is_picked_before_the_computer_or_after() {
    for (handicap, side) in
        [(Handicap::Chariot, SideChoice::Black), (Handicap::TwoMoves, SideChoice::Red)]
    {
        let mut before = asked("opponent=local&side=random").unwrap();
        let mut after = before.clone();
        before.set_handicap(handicap);
        before.set_opponent(Opponent::Computer);
        after.set_opponent(Opponent::Computer);
        after.set_handicap(handicap);
        assert_eq!((before.side, &before), (side, &after));
    }
}

#[test]
fn a_handicap_that_does_not_apply_picks_no_side() {
    let last = Choices { handicap: Handicap::Chariot, ..asked("").unwrap() };
    let from = game_link::read("", "h2e2,h9g7").unwrap();
    let mut offered = last.offered(&Match::new(Terms::default(), 0), Some(&from));
    offered.set_opponent(Opponent::Computer);
    assert_eq!(offered.side, SideChoice::Red);
}

#[test]
fn days_for_a_move_go_with_the_friend_and_another_clock_stays() {
    for (clock, stays) in [("days=3", false), ("minutes=3", true)] {
        let mut choices = asked(&format!("opponent=friend&{clock}")).unwrap();
        choices.set_opponent(Opponent::Computer);
        assert_eq!(choices.control.is_some(), stays);
    }
}

#[test]
fn playing_again_tosses_the_coin_again_only_for_a_random_side() {
    let sides = |side: &str| {
        let mut played =
            asked(&format!("opponent=computer&side={side}")).unwrap().start(None, true, 0);
        [false, false, true, false].map(|coin| {
            played = played.again(coin, 0);
            assert_eq!(played.own_side(), Some(played.bottom));
            played.bottom
        })
    };
    assert_eq!(sides("random"), [Side::Black, Side::Black, Side::Red, Side::Black]);
    assert_eq!(sides("red"), [Side::Red; 4]);
}
