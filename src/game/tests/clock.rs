//! Clocks.

use chuhe_game::Terms;
use chuhe_game::clock::{ClockReading, Pace, TimeControl};
use chuhe_game::outcome::Cause;
use chuhe_game::play::{PlayEvent, PlayNotice};
use chuhe_rules::Side;

use crate::setup::{TestPlay, ended};

/// One minute a side, with Red's first move made and Black's clock running.
fn started(pace: Pace, seconds: u32) -> TestPlay {
    let control = Some(TimeControl { minutes: 1, pace, seconds });
    let mut game = TestPlay::new(Terms { control, ..Terms::default() });
    game.now += 500_000;
    game.moves("h2e2");
    game
}

fn black(game: &TestPlay) -> ClockReading {
    game.current().reading(Side::Black, game.now).unwrap()
}

fn wait(game: &mut TestPlay, milliseconds: u64) {
    game.now += milliseconds;
    game.send(PlayEvent::Tick);
}

#[test]
fn the_clock_waits_for_the_first_move() {
    let game = started(Pace::Increment, 0);
    assert_eq!(game.current().reading(Side::Red, game.now).unwrap().total, 60_000);
    assert_eq!(game.current().outcome(), None);
}

#[test]
fn a_pause_is_told_after_a_refused_move_too() {
    let mut game = started(Pace::Increment, 0);
    game.moves("h9h8");
    assert!(matches!(game.play.notice(), Some(PlayNotice::Refused(_))));
    game.send(PlayEvent::Pause);
    assert_eq!(game.play.notice(), Some(PlayNotice::Paused));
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
    assert_eq!((black(&game).this_move, game.current().outcome()), (Some(1), None));
    assert_eq!(game.current().broken_move_limit(), None);
    wait(&mut game, 1);
    assert_eq!(game.current().outcome(), ended(Some(Side::Red), Cause::Timeout));
    assert_eq!(game.current().broken_move_limit(), Some(15));
}

#[test]
fn a_flag_that_falls_with_the_total_blames_no_move_limit() {
    for (pace, seconds) in [(Pace::MoveLimit, 90), (Pace::Byoyomi, 10), (Pace::Increment, 5)] {
        let mut game = started(pace, seconds);
        wait(&mut game, 70_000);
        assert_eq!(game.current().outcome(), ended(Some(Side::Red), Cause::Timeout));
        assert_eq!(game.current().broken_move_limit(), None);
    }
}

#[test]
fn byoyomi_begins_when_the_total_is_gone_and_is_renewed_each_move() {
    let mut game = started(Pace::Byoyomi, 10);
    wait(&mut game, 59_000);
    assert_eq!(black(&game).this_move, None);
    wait(&mut game, 8_000);
    assert_eq!(black(&game), ClockReading { total: 0, this_move: Some(3000), until_flag: 3000 });
    game.moves("h9g7 h0g2");
    assert_eq!(black(&game).this_move, Some(10_000));
    wait(&mut game, 10_000);
    assert_eq!(game.current().outcome(), ended(Some(Side::Red), Cause::Timeout));
}

#[test]
fn a_move_after_the_flag_fell_does_not_count() {
    let mut game = started(Pace::Increment, 5);
    game.now += 60_000;
    game.moves("h9g7");
    assert_eq!(game.played(), "h2e2");
    assert_eq!(game.current().outcome(), ended(Some(Side::Red), Cause::Timeout));
}

#[test]
fn a_pause_costs_nobody_time() {
    let mut game = started(Pace::Increment, 0);
    wait(&mut game, 10_000);
    game.send(PlayEvent::Pause);
    wait(&mut game, 3_600_000);
    assert_eq!(game.play.notice(), Some(PlayNotice::Paused));
    game.send(PlayEvent::Resume);
    wait(&mut game, 5_000);
    assert_eq!(black(&game).total, 45_000);
}

#[test]
fn undo_gives_back_the_moves_time_and_takes_back_its_increment() {
    let mut game = started(Pace::Increment, 5);
    wait(&mut game, 20_000);
    game.moves("h9g7");
    game.send(PlayEvent::Undo);
    assert_eq!(black(&game).total, 60_000);
}

#[test]
fn a_game_put_aside_for_another_is_paused() {
    let mut game = started(Pace::Increment, 0);
    game.send(PlayEvent::Close);
    wait(&mut game, 3_600_000);
    assert_eq!(black(&game).total, 60_000);
}

#[test]
fn setting_the_devices_time_back_gains_nothing() {
    let mut game = started(Pace::Increment, 0);
    game.now -= 100_000;
    assert_eq!(black(&game).total, 60_000);
}

#[test]
fn no_undo_starts_a_clock_that_stands_still() {
    use PlayEvent::{Leave, Open, Pause, Resign};
    for stops in
        [vec![Pause], vec![Leave, Open], vec![Pause, Resign(Side::Red)], vec![Resign(Side::Red)]]
    {
        let mut game = started(Pace::Increment, 0);
        game.moves("h9g7 h0g2");
        for event in stops.into_iter().chain([PlayEvent::Undo]) {
            game.send(event);
        }
        wait(&mut game, 3_600_000);
        assert_eq!(game.play.notice(), Some(PlayNotice::Paused));
    }
}

#[test]
fn undo_leaves_a_running_clock_running() {
    let mut game = started(Pace::Increment, 0);
    game.moves("h9g7");
    game.send(PlayEvent::Undo);
    wait(&mut game, 1000);
    assert_eq!(black(&game).total, 59_000);
}

#[test]
fn between_two_people_the_clock_runs_on_in_a_hidden_page() {
    let mut game = started(Pace::Increment, 0);
    game.send(PlayEvent::Hide);
    game.now += 60_000;
    game.send(PlayEvent::Open);
    assert_eq!(game.current().outcome(), ended(Some(Side::Red), Cause::Timeout));
}

#[test]
fn days_for_a_move_are_renewed_each_move() {
    let control = TimeControl::days_per_move(3);
    assert_eq!((control.days(), TimeControl { minutes: 1, ..control }.days()), (Some(3), None));
    let mut game = TestPlay::new(Terms { control: Some(control), ..Terms::default() });
    game.moves("h2e2");
    wait(&mut game, 200_000_000);
    game.moves("h9g7 h0g2");
    assert_eq!(black(&game).until_flag, 3 * 86_400_000);
}
