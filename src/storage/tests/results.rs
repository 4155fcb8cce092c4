//! Results and the rating.

use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_game::{Match, Seat, Step, Terms};
use chuhe_links::game_link;
use chuhe_rules::{BySide, Side, Variant};
use chuhe_storage::backup::restore;
use chuhe_storage::result_book::ResultBook;
use chuhe_storage::results::{Results, Rival, keep_rated};
use chuhe_storage::store::{Backend, Document, Store};
use chuhe_uci::Character;

use crate::backup::contents;
use crate::device::Device;
use crate::library::library;
use crate::setup::{ended, mv};

pub fn finished(terms: Terms, winner: Option<Side>) -> Match {
    let mut game = Match::new(terms, 0);
    game.apply(Step::Move(mv("c3c4")), 0).unwrap();
    game.set_outcome(ended(winner, Cause::Resignation));
    game
}

pub fn assisted(mut game: Match) -> Match {
    game.assisted = true;
    game
}

pub fn as_red(level: u8) -> Terms {
    Terms {
        seats: BySide([Seat::default(), Seat::computer(Character::of_level(level).unwrap())]),
        ..Terms::default()
    }
}

fn read(store: &Store, name: &str) -> Results {
    Results::read(store, Variant::Xiangqi, Some(name), &str::eq)
}

pub fn local(red: &str, black: &str) -> Terms {
    Terms { seats: BySide([Seat::person(red), Seat::person(black)]), ..Terms::default() }
}

pub fn dated(mut game: Match, created: u64, updated: u64) -> Match {
    (game.created, game.updated) = (created, updated);
    game
}

fn results(games: impl IntoIterator<Item = Match>) -> Results {
    let store = Device::default().tab();
    for (updated, mut game) in (0..).zip(games) {
        (game.created, game.updated) = (updated, updated);
        store.write(&updated.to_string(), &game);
    }
    read(&store, "Lan")
}

#[test]
fn results_are_counted_by_side_and_by_opponent() {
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
        [
            (Rival::Computer(Character::Apprentice), [0, 1, 1]),
            (Rival::Person("Minh".into()), [1, 0, 0])
        ]
    );
    assert_eq!(results.ratings.len(), 2);
}

#[test]
fn a_first_win_over_an_equal_gains_what_glicko_2_says() {
    // 350 against 60, even odds: g = 0.9823, so the new deviation is 249 and the gain 175.
    let rating = results([finished(as_red(3), Some(Side::Red))]).ratings[0];
    assert_eq!(
        (rating.points - i32::from(Character::TeaSeller.rating()), rating.deviation),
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
fn the_even_match_is_the_one_that_the_player_holds_even() {
    assert_eq!(results([]).even_match(), Character::TeaSeller);
    let helped = |level, winner| assisted(finished(as_red(level), Some(winner)));
    assert_eq!(results([helped(1, Side::Black)]).even_match(), Character::Schoolchild);
    assert_eq!(
        results([helped(1, Side::Red), helped(9, Side::Black)]).even_match(),
        Character::TeaSeller
    );
    let climb = [helped(2, Side::Black), helped(4, Side::Red), helped(5, Side::Black)];
    assert_eq!(results(climb).even_match(), Character::Blacksmith);
    let even = (0..20).map(|game| finished(as_red(6), Some(Side::ALL[game % 2])));
    assert_eq!(results(even).even_match(), Character::ClubPlayer);
    assert_eq!(results([finished(as_red(3), Some(Side::Red))]).even_match(), Character::NoodleCook);
}

#[test]
fn only_a_rated_win_beats_a_character() {
    let games = [
        assisted(finished(as_red(2), Some(Side::Red))),
        finished(as_red(3), Some(Side::Red)),
        finished(as_red(4), Some(Side::Black)),
    ];
    assert!(results(games).beaten.keys().eq([&Character::TeaSeller]));
}

#[test]
fn no_run_of_losses_takes_a_rating_below_100() {
    let losses = results((0..40).map(|_| finished(as_red(1), Some(Side::Black))));
    assert_eq!(losses.ratings.last().map(|it| (it.points, it.change)), Some((100, 0)));
}

/// Two wins and three losses, as a release with no book of results stored them, and a win over Minh.
fn six_games(store: &Store) {
    for (at, winner) in (0..).zip([0, 1, 0, 1, 1].map(|side| Side::ALL[side])) {
        store.write(&at.to_string(), &dated(finished(as_red(5), Some(winner)), at, at + 9));
    }
    store.write("5", &dated(finished(local("Minh", "Lan"), Some(Side::Black)), 5, 14));
}

fn delete_all(store: &Store) {
    library(store).entries.iter().for_each(|entry| drop(entry.delete(store)));
}

#[test]
fn deleting_games_changes_no_result_even_in_full_storage_or_if_the_power_fails() {
    let device = Device::default();
    six_games(&device.tab());
    device.tab().keep_reserve();
    let before = read(&device.tab(), "Lan");
    assert_eq!((before.by_side, before.ratings.len()), (BySide([[2, 0, 3], [1, 0, 0]]), 5));
    for cut in device.after_each_cut(|device| delete_all(&device.tab())) {
        assert_eq!(read(&cut.tab(), "Lan"), before);
    }
    device.fill();
    delete_all(&device.tab());
    assert_eq!((device.tab().ids("game").len(), read(&device.tab(), "Lan")), (0, before));
}

#[test]
fn a_rating_outlasts_damage_to_its_games() {
    let store = Device::default().tab();
    six_games(&store);
    let before = read(&store, "Lan");
    keep_rated(&store);
    store.write_text("game", "1", "{oops".into());
    assert_eq!(read(&store, "Lan"), before);
}

#[test]
fn a_result_counts_once_however_it_comes_back() {
    let [here, there] = [(); 2].map(|()| Device::default().tab());
    six_games(&here);
    let (before, with_games) = (read(&here, "Lan"), contents(&here));
    library(&here).entries[0].delete(&here).restore(&here);
    assert_eq!(read(&here, "Lan"), before);
    delete_all(&here);
    for backup in [contents(&here), with_games] {
        restore(&there, &backup).unwrap();
        assert_eq!(read(&there, "Lan"), before);
    }
}

#[test]
fn a_rated_result_stands_alone_and_any_other_yields_to_the_games_last() {
    let ending = |terms, winner, at| dated(finished(terms, Some(winner)), 7, at);
    for (first, second, tally) in [
        (ending(as_red(3), Side::Black, 8), assisted(ending(as_red(3), Side::Black, 9)), [0, 0, 1]),
        (ending(as_red(3), Side::Black, 8), assisted(ending(as_red(3), Side::Red, 9)), [0, 0, 1]),
        (ending(as_red(3), Side::Black, 8), ending(as_red(3), Side::Red, 9), [0, 0, 1]),
        (
            ending(local("Lan", ""), Side::Black, 8),
            ending(local("Lan", ""), Side::Red, 9),
            [1, 0, 0],
        ),
    ] {
        for ids in [["a", "b"], ["b", "a"]] {
            let store = Device::default().tab();
            store.write(ids[0], &first);
            store.write(ids[1], &second);
            assert_eq!(read(&store, "Lan").by_side[Side::Red], tally);
            delete_all(&store);
            assert_eq!(read(&store, "Lan").by_side[Side::Red], tally);
        }
    }
}

#[test]
fn a_new_name_keeps_the_results_even_if_it_is_a_former_opponents_or_the_power_fails() {
    let device = Device::default();
    let (profile, _) = device.register("Lan");
    six_games(&device.store_of(&profile));
    let before = read(&device.store_of(&profile), "Lan");
    let cuts = device.after_each_cut(|device| drop(device.registry().rename(&profile, "Minh", 99)));
    for cut in &cuts {
        let name = &cut.registry().all()[0].1.clone().unwrap().name;
        assert_eq!(read(&cut.store_of(&profile), name), before);
    }
    // Somebody else may go by the old name afterwards.
    let store = cuts.last().unwrap().store_of(&profile);
    store.write("new", &dated(finished(local("Lan", "Hoa"), Some(Side::Red)), 100, 101));
    assert_eq!(read(&store, "Minh"), before);
}

#[test]
fn version_1_of_the_book_opens_and_is_written_back_the_same() {
    let device = Device::holding(include_str!("fixtures/results-1.json"));
    let results = read(&device.tab(), "Anh");
    assert_eq!((results.by_side, results.ratings.len()), (BySide([[0, 1, 1], [1, 0, 0]]), 1));
    let text = device.get("chuhe/guest/results/1").unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&ResultBook::from_text(&text).unwrap().to_text()), json(&text));
}

#[test]
fn each_rating_knows_its_game_and_what_that_changed() {
    let games = [Side::Red, Side::Black].map(|winner| finished(as_red(3), Some(winner)));
    let [won, lost] = results(games).ratings[..] else { panic!() };
    assert_eq!((won.game, lost.game), (0, 1));
    assert!(won.change > 0 && lost.change < 0);
    assert_eq!((won.points - won.change, lost.points - lost.change), (1160, won.points));
}
