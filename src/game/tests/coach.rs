//! The coach, with the engine's answers given by the test.

use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::play::{
    CoachWarning, EngineAnswer, PlayCommand, PlayEvent, PlayNotice, SearchPurpose,
};
use chuhe_game::{Seat, Terms};
use chuhe_rules::{BySide, Side};
use chuhe_uci::{Character, Score};

use crate::computer::{answer, search};
use crate::setup::{TestPlay, mv};

fn coached() -> TestPlay {
    let seats = BySide([Seat::default(), Seat::computer(Character::Barber)]);
    let control = Some(TimeControl { minutes: 1, pace: Pace::Increment, seconds: 0 });
    let mut game = TestPlay::new(Terms { seats, control, ..Terms::default() });
    game.settings.coach = true;
    game
}

/// Red's cannon takes a horse, and the coach gives that score for its capture.
fn judged(score: Option<Score>) -> (TestPlay, Vec<PlayCommand>) {
    let mut game = coached();
    let asked = search(game.moves("h2h9"));
    assert!(asked.commands(0).last().unwrap().to_string().ends_with("refute"));
    assert_eq!(game.play.notice(), None);
    let commands =
        game.send(PlayEvent::Answer(asked.ticket, EngineAnswer { best: mv("i9h9"), score }));
    (game, commands)
}

#[test]
fn a_move_that_passes_is_answered_and_the_game_is_not_rated() {
    let (mut game, commands) = judged(None);
    answer(&mut game, &search(commands), "i9h9", 0);
    assert_eq!((game.played().as_str(), game.current().assisted), ("h2h9 i9h9", true));
    assert_eq!(game.play.notice(), None);
}

#[test]
fn a_warning_holds_the_computer_back_and_shows_the_reply() {
    for (score, mates) in [(Score::Cp(400), false), (Score::Mate(2), true)] {
        let (mut game, commands) = judged(Some(score));
        assert_eq!(commands, [PlayCommand::StopSearch]);
        game.send(PlayEvent::Tick);
        assert_eq!(
            game.play.notice(),
            Some(PlayNotice::Coach(CoachWarning { reply: mv("i9h9"), mates }))
        );
        assert_eq!(game.play.scene().arrows[0].mv, mv("i9h9"));
        game.send(PlayEvent::Undo);
        assert_eq!((game.played().as_str(), game.play.notice()), ("", None));
    }
}

#[test]
fn the_move_may_stand_and_the_computer_is_not_charged_for_the_wait() {
    let (mut game, _) = judged(Some(Score::Cp(400)));
    game.now += 40_000;
    assert_eq!(search(game.send(PlayEvent::Confirm)).ticket.purpose, SearchPurpose::Move);
    assert_eq!(game.current().reading(Side::Black, game.now).unwrap().total, 60_000);
}

#[test]
fn two_at_one_device_are_not_coached() {
    let mut game = TestPlay::local();
    game.settings.coach = true;
    assert!(!game.moves("h2h9").iter().any(|it| matches!(it, PlayCommand::Search(_))));
}
