//! Play against a person at another device, where this device does not have the last word.

use chuhe_game::board::Sound;
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::play::{PlayCommand, PlayEvent};
use chuhe_game::{Match, Seat, Step, Terms};
use chuhe_links::game_link;
use chuhe_rules::{BySide, Side};

use crate::setup::{TestPlay, mv};

/// Red is played here, and is to move on a running clock.
fn as_red() -> TestPlay {
    let control = Some(TimeControl { minutes: 1, pace: Pace::Increment, seconds: 0 });
    let seats = BySide([Seat::default(), Seat::remote("Lan")]);
    let mut current = Match::new(Terms { seats, control, ..Terms::default() }, 1000);
    for text in ["h2e2", "h9g7"] {
        current.apply(Step::Move(mv(text)), 1000).unwrap();
    }
    TestPlay::at(current, 1000)
}

fn follow(game: &mut TestPlay, step: Step) -> Vec<PlayCommand> {
    let mut latest = game.current().clone();
    latest.bottom = Side::Red;
    latest.apply(step, game.now).unwrap();
    game.send(PlayEvent::Follow(Box::new(latest)))
}

#[test]
fn each_step_is_submitted_and_changes_nothing_here() {
    let mut game = as_red();
    assert_eq!(game.moves("h0g2"), [PlayCommand::Submit(Step::Move(mv("h0g2")))]);
    for (event, step) in [
        (PlayEvent::Undo, Step::TakeBack(Side::Red)),
        (PlayEvent::Draw, Step::AgreeDraw),
        (PlayEvent::Resign(Side::Red), Step::Resign(Side::Red)),
    ] {
        assert_eq!(game.send(event), [PlayCommand::Submit(step)]);
    }
    assert_eq!(game.current(), as_red().current());
}

#[test]
fn a_claim_is_submitted_for_the_side_that_is_played_here() {
    let from = game_link::read("3k5/9/9/9/p8/9/R7P/9/9/4K4 w - - 100 90", "").ok();
    let seats = BySide([Seat::remote(""), Seat::default()]);
    let mut game = TestPlay::new(Terms { seats, from, ..Terms::default() });
    assert_eq!(
        game.send(PlayEvent::ClaimDraw),
        [PlayCommand::Submit(Step::ClaimDraw(Side::Black))]
    );
}

#[test]
fn a_followed_move_is_heard_and_is_not_saved() {
    let mut game = as_red();
    assert_eq!(follow(&mut game, Step::Move(mv("h0g2"))), [PlayCommand::Sound(Sound::Move)]);
    assert_eq!((game.moves("i9h9"), game.played().as_str()), (vec![], "h2e2 h9g7 h0g2"));
}

#[test]
fn there_is_no_pause_no_hint_and_no_flag_of_this_devices_own() {
    let mut game = as_red();
    game.now += 600_000;
    for event in [PlayEvent::Pause, PlayEvent::Resume, PlayEvent::Hint, PlayEvent::Tick] {
        assert_eq!(game.send(event), []);
    }
    assert_eq!(game.send(PlayEvent::Close), [PlayCommand::StopSearch]);
    assert_eq!(game.current(), as_red().current());
}

#[test]
fn a_result_cannot_be_taken_back() {
    let mut game = as_red();
    assert_eq!(follow(&mut game, Step::Resign(Side::Red)), [PlayCommand::Sound(Sound::Loss)]);
    assert_eq!(follow(&mut as_red(), Step::Resign(Side::Black)), [PlayCommand::Sound(Sound::Win)]);
    assert_eq!((game.play.can_undo(), game.send(PlayEvent::Undo)), (false, vec![]));
}

#[test]
fn the_board_stays_turned_as_the_player_left_it_until_they_change_seats() {
    let mut game = as_red();
    assert_eq!(game.send(PlayEvent::Flip), []);
    follow(&mut game, Step::Move(mv("h0g2")));
    assert_eq!(game.current().bottom, Side::Black);

    let mut game = as_red();
    let seats = BySide([Seat::remote("Lan"), Seat::default()]);
    game.send(PlayEvent::Follow(Box::new(Match::new(Terms { seats, ..Terms::default() }, 0))));
    assert_eq!(game.current().bottom, Side::Black);
}
