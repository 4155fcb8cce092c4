//! Playing the computer, with the engine's answers given by the test.

use chuhe_game::board::Highlight;
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::outcome::Cause;
use chuhe_game::play::{EngineAnswer, EngineRequest, PlayCommand, PlayEvent, PlayNotice};
use chuhe_game::{Match, Seat, Terms};
use chuhe_links::game_link;
use chuhe_rules::{BySide, Side, Square};
use chuhe_uci::{Character, Score};

use crate::setup::{TestPlay, ended, mv};

fn as_red(control: Option<TimeControl>) -> TestPlay {
    let seats = BySide([Seat::default(), Seat::computer(Character::TeaSeller)]);
    TestPlay::new(Terms { seats, control, ..Terms::default() })
}

pub fn search(commands: Vec<PlayCommand>) -> EngineRequest {
    match commands.last() {
        Some(PlayCommand::Search(search)) => (**search).clone(),
        _ => panic!("no search in {commands:?}"),
    }
}

pub fn answer(game: &mut TestPlay, search: &EngineRequest, best: &str, points: i32) {
    game.send(PlayEvent::Answer(
        search.ticket,
        EngineAnswer { best: mv(best), score: Some(Score::Cp(points)) },
    ));
}

#[test]
fn the_computer_opens_as_red_with_the_player_at_the_bottom() {
    let seats = BySide([Seat::computer(Character::ClubChampion), Seat::default()]);
    let mut game = TestPlay::new(Terms { seats, ..Terms::default() });
    let asked = search(game.send(PlayEvent::Open));
    assert_eq!(
        (asked.character, game.current().bottom),
        (Some(Character::ClubChampion), Side::Black)
    );
    answer(&mut game, &asked, "h2e2", 0);
    assert_eq!(game.played(), "h2e2");
    assert!(!game.play.can_undo());
}

#[test]
fn the_player_cannot_move_for_the_computer() {
    let mut game = as_red(None);
    game.moves("h2e2 h9g7");
    assert_eq!(game.played(), "h2e2");
}

#[test]
fn undo_takes_back_both_moves_and_marks_the_game_as_assisted() {
    let mut game = as_red(None);
    let asked = search(game.moves("h2e2"));
    answer(&mut game, &asked, "h9g7", 0);
    assert!(!game.current().assisted);
    game.send(PlayEvent::Undo);
    assert_eq!((game.played().as_str(), game.current().assisted), ("", true));
}

#[test]
fn an_answer_for_an_older_position_or_game_is_dropped() {
    let mut game = as_red(None);
    let stale = search(game.moves("h2e2"));
    assert_eq!(game.send(PlayEvent::Undo).last(), Some(&PlayCommand::StopSearch));
    game.moves("b2e2");
    answer(&mut game, &stale, "h9g7", 0);
    assert_eq!(game.played(), "b2e2");

    let mut next = TestPlay::at(Match::new(game.current().terms(), 5000), 5000);
    next.moves("h2e2");
    answer(&mut next, &stale, "h9g7", 0);
    assert_eq!(next.played(), "h2e2");
}

#[test]
fn a_hint_shows_the_piece_and_then_the_move() {
    let mut game = as_red(None);
    let asked = search(game.send(PlayEvent::Hint));
    assert_eq!(asked.character, None);
    answer(&mut game, &asked, "h2e2", 0);
    assert_eq!(
        (game.highlighted(Highlight::Hint), game.play.scene().arrows),
        (vec![Square::H2], vec![])
    );
    game.send(PlayEvent::Hint);
    assert_eq!(game.play.scene().arrows[0].mv, mv("h2e2"));
    assert!(game.current().assisted);
}

#[test]
fn the_computer_takes_a_fair_draw_and_declines_when_it_is_ahead() {
    let mut game = as_red(None);
    let asked = search(game.send(PlayEvent::Draw));
    answer(&mut game, &asked, "h2e2", -400);
    assert_eq!(game.play.notice(), Some(PlayNotice::DrawDeclined));
    let asked = search(game.send(PlayEvent::Draw));
    answer(&mut game, &asked, "h2e2", -20);
    assert_eq!(game.current().outcome(), ended(None, Cause::Agreement));
}

#[test]
fn a_failed_engine_is_reported_stops_the_clock_and_can_be_tried_again() {
    let mut game = as_red(Some(TimeControl { minutes: 1, pace: Pace::Increment, seconds: 0 }));
    game.moves("h2e2");
    game.send(PlayEvent::EngineFailed);
    assert_eq!(game.play.notice(), Some(PlayNotice::EngineFailed));
    game.now += 600_000;
    let asked = search(game.send(PlayEvent::RetryEngine));
    answer(&mut game, &asked, "h9g7", 0);
    assert_eq!((game.played().as_str(), game.current().outcome()), ("h2e2 h9g7", None));
}

#[test]
fn an_illegal_answer_is_a_failure_and_not_a_move() {
    let mut game = as_red(None);
    let asked = search(game.moves("h2e2"));
    answer(&mut game, &asked, "h9h1", 0);
    assert_eq!(
        (game.played().as_str(), game.play.notice()),
        ("h2e2", Some(PlayNotice::EngineFailed))
    );
}

#[test]
fn the_computer_is_not_charged_for_a_closed_page_and_hurries_when_short_of_time() {
    let mut game = as_red(Some(TimeControl { minutes: 1, pace: Pace::Increment, seconds: 0 }));
    game.moves("h2e2");
    let mut reloaded = TestPlay::at(game.current().clone(), game.now + 3_600_000);
    assert_eq!(search(reloaded.send(PlayEvent::Open)).time, 1500);
    assert_eq!(reloaded.current().outcome(), None);
}

#[test]
fn the_computer_does_not_lose_on_time_while_the_phone_sleeps() {
    let mut game = as_red(Some(TimeControl { minutes: 1, pace: Pace::MoveLimit, seconds: 15 }));
    let asked = search(game.moves("h2e2"));
    game.now += 17_000;
    answer(&mut game, &asked, "h9g7", 0);
    assert_eq!((game.played().as_str(), game.current().outcome()), ("h2e2 h9g7", None));
}

#[test]
fn the_computer_takes_a_draw_once_its_lead_has_brought_nothing_for_twenty_moves() {
    let from = game_link::read("2bakab2/9/r8/9/9/9/9/4B4/4A4/2BAK4 w - - 40 60", "").ok();
    let mut game = TestPlay::new(Terms { from, ..as_red(None).current().terms() });
    let asked = search(game.send(PlayEvent::Draw));
    answer(&mut game, &asked, "e1f0", -900);
    assert_eq!(game.current().outcome(), ended(None, Cause::Agreement));
}

#[test]
fn analysing_the_live_position_counts_as_a_hint() {
    let mut game = as_red(None);
    game.moves("h2e2");
    game.send(PlayEvent::Consulted(game.current().game().start().key()));
    assert!(!game.current().assisted);
    game.send(PlayEvent::Consulted(game.current().game().position().key()));
    assert!(game.current().assisted);
}

const BULLET: Option<TimeControl> =
    Some(TimeControl { minutes: 1, pace: Pace::Increment, seconds: 0 });

/// Red, the player, is at the board and to move, and has used ten seconds of a minute.
fn thinking() -> TestPlay {
    let mut game = as_red(BULLET);
    game.send(PlayEvent::Open);
    let asked = search(game.moves("h2e2"));
    answer(&mut game, &asked, "h9g7", 0);
    game.now += 10_000;
    game
}

/// The game in a page that is opened an hour later.
fn reopened(game: &TestPlay) -> TestPlay {
    TestPlay::at(game.current().clone(), game.now + 3_600_000)
}

fn left(game: &TestPlay, side: Side) -> u64 {
    game.current().reading(side, game.now).unwrap().total
}

#[test]
fn closing_the_page_pauses_the_players_clock() {
    let mut game = thinking();
    assert!(game.send(PlayEvent::Hide).contains(&PlayCommand::Save));
    let mut game = reopened(&game);
    game.send(PlayEvent::Open);
    assert_eq!((game.play.notice(), left(&game, Side::Red)), (Some(PlayNotice::Paused), 50_000));
}

#[test]
fn a_page_that_was_killed_without_warning_loses_no_game() {
    for event in [PlayEvent::Open, PlayEvent::Close, PlayEvent::Consulted(0)] {
        let mut game = reopened(&thinking());
        game.send(event);
        assert_eq!(game.play.notice(), Some(PlayNotice::Paused));
    }
}

#[test]
fn a_player_at_the_board_does_lose_on_time() {
    let mut game = thinking();
    game.now += 50_000;
    game.send(PlayEvent::Tick);
    assert_eq!(game.current().outcome(), ended(Some(Side::Black), Cause::Timeout));
}

#[test]
fn the_computer_goes_on_when_the_player_is_back_unless_they_had_paused() {
    for (pauses, plays_on) in [(false, true), (true, false)] {
        let mut game = as_red(BULLET);
        game.moves("h2e2");
        game.send(if pauses { PlayEvent::Pause } else { PlayEvent::Tick });
        game.send(PlayEvent::Hide);
        let commands = reopened(&game).send(PlayEvent::Open);
        assert_eq!(matches!(commands.last(), Some(PlayCommand::Search(_))), plays_on);
    }
}

#[test]
fn the_computers_first_move_starts_no_clock_behind_the_players_back() {
    for departure in [PlayEvent::Hide, PlayEvent::Leave] {
        let seats = BySide([Seat::computer(Character::TeaSeller), Seat::default()]);
        let mut game = TestPlay::new(Terms { seats, control: BULLET, ..Terms::default() });
        let asked = search(game.send(PlayEvent::Open));
        game.send(departure);
        answer(&mut game, &asked, "h2e2", 0);
        assert_eq!((game.played().as_str(), game.current().is_paused()), ("h2e2", true));
    }
}

#[test]
fn asking_again_for_a_hint_does_not_end_a_pause() {
    use PlayEvent::{EngineFailed, Hint, Pause, RetryEngine};
    let mut game = thinking();
    for event in [Pause, Hint, EngineFailed, RetryEngine] {
        game.send(event);
    }
    assert!(game.current().is_paused());
}

#[test]
fn the_computer_is_not_charged_for_a_download_that_hung() {
    let mut game = as_red(BULLET);
    game.moves("h2e2");
    game.now += 13_000;
    game.send(PlayEvent::EngineFailed);
    assert_eq!(left(&game, Side::Black), 60_000);
}
