//! Results and the rating.

use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_game::{Match, Seat, Step, Terms};
use chuhe_links::game_link;
use chuhe_rules::{BySide, Side};
use chuhe_storage::results::{Results, Rival};

use crate::device::Device;
use crate::setup::{ended, mv};

fn finished(terms: Terms, winner: Option<Side>) -> Match {
    let mut game = Match::new(terms, 0);
    game.apply(Step::Move(mv("c3c4")), 0).unwrap();
    game.set_outcome(ended(winner, Cause::Resignation));
    game
}

fn assisted(mut game: Match) -> Match {
    game.assisted = true;
    game
}

fn as_red(level: u8) -> Terms {
    Terms { seats: BySide([Seat::default(), Seat::computer(level)]), ..Terms::default() }
}

fn results(games: impl IntoIterator<Item = Match>) -> Results {
    let store = Device::default().tab();
    for (updated, mut game) in (0..).zip(games) {
        game.updated = updated;
        store.write(&updated.to_string(), &game);
    }
    Results::read(&store, &|name| name == "Lan")
}

#[test]
fn results_are_counted_by_side_and_by_opponent() {
    let local = |red, black| Terms {
        seats: BySide([Seat::person(red), Seat::person(black)]),
        ..Terms::default()
    };
    let mut unfinished = finished(as_red(2), None);
    unfinished.set_outcome(None);
    let results = results([
        finished(local("Minh", "Lan"), Some(Side::Black)),
        finished(local("Minh", "Hoa"), Some(Side::Black)),
        finished(as_red(2), Some(Side::Black)),
        finished(as_red(2), None),
        unfinished,
    ]);
    assert_eq!(results.by_side, BySide([[0, 1, 1], [1, 0, 0]]));
    assert_eq!(
        results.by_rival,
        [(Rival::Computer(2), [0, 1, 1]), (Rival::Person("Minh".into()), [1, 0, 0])]
    );
    assert_eq!(results.ratings.len(), 2);
}

#[test]
fn a_first_win_over_an_equal_gains_what_glicko_2_says() {
    // 350 against 60, even odds: g = 0.9823, so the new deviation is 249 and the gain 175.
    let rating = results([finished(as_red(3), Some(Side::Red))]).ratings[0];
    assert_eq!(
        (rating.points - i32::from(chuhe_uci::LEVELS[2].rating()), rating.deviation),
        (175, 249)
    );
}

#[test]
fn help_a_handicap_or_a_borrowed_position_keeps_a_game_out_of_the_rating() {
    let won = |terms| finished(terms, Some(Side::Red));
    let results = results([
        assisted(won(as_red(9))),
        won(Terms { handicap: Handicap::Horse, ..as_red(9) }),
        won(Terms { from: game_link::read("", "h2e2 h9g7").ok(), ..as_red(9) }),
    ]);
    assert_eq!((results.ratings.len(), results.by_side[Side::Red]), (0, [3, 0, 0]));
}

#[test]
fn the_suggested_level_is_the_one_that_the_player_holds_even() {
    assert_eq!(results([]).suggested_level(), 3);
    let helped = |level, winner| assisted(finished(as_red(level), Some(winner)));
    assert_eq!(results([helped(1, Side::Black)]).suggested_level(), 1);
    assert_eq!(results([helped(1, Side::Red), helped(9, Side::Black)]).suggested_level(), 3);
    let even = (0..20).map(|game| finished(as_red(6), Some(Side::ALL[game % 2])));
    assert_eq!(results(even).suggested_level(), 6);
}
