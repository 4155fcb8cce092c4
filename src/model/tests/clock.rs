//! Clocks.

use chuhe_model::clock::{Pace, Reading, TimeControl};
use chuhe_model::outcome::Cause;
use chuhe_model::play::{Event, Notice, Terms};
use chuhe_model::saved::SavedGame;
use chuhe_rules::Side;

use crate::sitting::{Sitting, ended};

/// One minute a side, with Red's first move made and Black's clock running.
fn started(pace: Pace, seconds: u32) -> Sitting {
    let control = Some(TimeControl { minutes: 1, pace, seconds });
    let mut game = Sitting::new(Terms { control, ..Terms::default() });
    game.now += 500_000;
    game.moves("h2e2");
    game
}

fn black(game: &Sitting) -> Reading {
    game.table().reading(Side::Black, game.now).unwrap()
}

fn wait(game: &mut Sitting, milliseconds: u64) {
    game.now += milliseconds;
    game.send(Event::Tick);
}

#[test]
fn the_clock_waits_for_the_first_move() {
    let game = started(Pace::Increment, 0);
    assert_eq!(game.table().reading(Side::Red, game.now).unwrap().total, 60_000);
    assert_eq!(game.table().outcome, None);
}

#[test]
fn a_pause_is_told_after_a_refused_move_too() {
    let mut game = started(Pace::Increment, 0);
    game.moves("h9h8");
    assert!(matches!(game.play.notice(), Some(Notice::Refused(_))));
    game.send(Event::Pause);
    assert_eq!(game.play.notice(), Some(Notice::Paused));
}

#[test]
fn an_increment_is_added_after_the_move() {
    let mut game = started(Pace::Increment, 5);
    wait(&mut game, 12_000);
    assert_eq!(black(&game).total, 48_000);
    game.moves("h9g7");
    wait(&mut game, 9_000);
    assert_eq!(black(&game).total, 53_000);
}

#[test]
fn one_slow_move_loses_under_a_move_limit() {
    let mut game = started(Pace::MoveLimit, 15);
    wait(&mut game, 14_999);
    assert_eq!((black(&game).this_move, game.table().outcome), (Some(1), None));
    assert_eq!(game.table().broken_move_limit(), None);
    wait(&mut game, 1);
    assert_eq!(game.table().outcome, ended(Some(Side::Red), Cause::Timeout));
    assert_eq!(game.table().broken_move_limit(), Some(15));
}

#[test]
fn a_flag_that_falls_with_the_total_blames_no_move_limit() {
    for (pace, seconds) in [(Pace::MoveLimit, 90), (Pace::Byoyomi, 10), (Pace::Increment, 5)] {
        let mut game = started(pace, seconds);
        wait(&mut game, 70_000);
        assert_eq!(game.table().outcome, ended(Some(Side::Red), Cause::Timeout));
        assert_eq!(game.table().broken_move_limit(), None);
    }
}

#[test]
fn byoyomi_begins_when_the_total_is_gone_and_is_renewed_each_move() {
    let mut game = started(Pace::Byoyomi, 10);
    wait(&mut game, 59_000);
    assert_eq!(black(&game).this_move, None);
    wait(&mut game, 8_000);
    assert_eq!(black(&game), Reading { total: 0, this_move: Some(3000), until_flag: 3000 });
    game.moves("h9g7 h0g2");
    assert_eq!(black(&game).this_move, Some(10_000));
    wait(&mut game, 10_000);
    assert_eq!(game.table().outcome, ended(Some(Side::Red), Cause::Timeout));
}

#[test]
fn a_move_after_the_flag_fell_does_not_count() {
    let mut game = started(Pace::Increment, 5);
    game.now += 60_000;
    game.moves("h9g7");
    assert_eq!(game.played(), "h2e2");
    assert_eq!(game.table().outcome, ended(Some(Side::Red), Cause::Timeout));
}

#[test]
fn a_pause_costs_nobody_time() {
    let mut game = started(Pace::Increment, 0);
    wait(&mut game, 10_000);
    game.send(Event::Pause);
    wait(&mut game, 3_600_000);
    assert_eq!(game.play.notice(), Some(Notice::Paused));
    game.send(Event::Resume);
    wait(&mut game, 5_000);
    assert_eq!(black(&game).total, 45_000);
}

#[test]
fn undo_gives_back_the_moves_time_and_takes_back_its_increment() {
    let mut game = started(Pace::Increment, 5);
    wait(&mut game, 20_000);
    game.moves("h9g7");
    game.send(Event::Undo);
    assert_eq!(black(&game).total, 60_000);
}

#[test]
fn the_clock_runs_on_across_a_reload() {
    let game = started(Pace::Increment, 0);
    let mut reloaded =
        Sitting::at(SavedGame::from(game.table()).table().unwrap(), game.now + 25_000);
    reloaded.send(Event::Open);
    assert_eq!(black(&reloaded).total, 35_000);
}

#[test]
fn a_game_put_aside_for_another_is_paused() {
    let mut game = started(Pace::Increment, 0);
    game.send(Event::Close);
    wait(&mut game, 3_600_000);
    assert_eq!(black(&game).total, 60_000);
}

#[test]
fn setting_the_devices_time_back_gains_nothing() {
    let mut game = started(Pace::Increment, 0);
    game.now -= 100_000;
    assert_eq!(black(&game).total, 60_000);
}
