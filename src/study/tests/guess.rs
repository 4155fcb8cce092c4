//! Guess the move.

use chuhe_game::board::{Intent, Scene};
use chuhe_rules::Side;
use chuhe_study::exercise::{
    Exercise, ExerciseCommand, ExerciseEvent, GuessMerit, GuessNotice, GuessTally, Guessing,
};

use crate::setup::{game, masters, mv};
use crate::solver::{answer, run};

/// Red gives a chariot away with its second move.
const LOST_CHARIOT: &str = "a0a1 h9g7 a1b1 b7b1";

fn send(guessing: &mut Guessing, event: ExerciseEvent) {
    for command in guessing.update(event) {
        match command {
            // An engine for each search, so that neither of a guess's two helps the other.
            ExerciseCommand::Search(ticket, commands) => {
                let line = answer(&mut chuhe_engine::Engine::default(), &commands);
                send(guessing, ExerciseEvent::Answer(ticket, Some(line)));
            }
            ExerciseCommand::Pause(ticket, _) => send(guessing, ExerciseEvent::Resume(ticket)),
            ExerciseCommand::Guide(_) => panic!("only an ending has a guide"),
            ExerciseCommand::Sound(_) | ExerciseCommand::Report(_) => {}
        }
    }
}

fn round(moves: &str, side: Side, plies: usize) -> Guessing {
    let mut guessing = Guessing::new(game(moves), GuessTally::new(side, plies));
    send(&mut guessing, ExerciseEvent::Start);
    guessing
}

fn guess(guessing: &mut Guessing, text: &str) -> GuessMerit {
    send(guessing, ExerciseEvent::Board(Intent::Drop(mv(text))));
    let GuessNotice::Scored(scored) = guessing.notice() else { panic!("{:?}", guessing.notice()) };
    scored.merit
}

#[test]
fn a_guess_is_scored_against_the_games_move() {
    assert_eq!(guess(&mut round("h2e2", Side::Red, 0), "h2e2"), GuessMerit::Same);
    assert_eq!(guess(&mut round("h2e2", Side::Red, 0), "b2e2"), GuessMerit::Equal);
    assert_eq!(guess(&mut round(LOST_CHARIOT, Side::Red, 2), "h0g2"), GuessMerit::Better);
    assert_eq!(guess(&mut round(LOST_CHARIOT, Side::Black, 3), "a6a5"), GuessMerit::Poor);
}

#[test]
fn a_move_that_masters_often_play_is_as_good_whatever_the_engine_thinks() {
    let theory = "b2e2 b9c7 b0c2 a9b9 a0b0 h9g7 g3g4 c6c5 b0b6 f9e8 h0g2 c7d5";
    let merit = |text| {
        let mut guessing = round(theory, Side::Black, 11);
        guessing.update(ExerciseEvent::Explorer(masters()));
        guess(&mut guessing, text)
    };
    assert_eq!(guess(&mut round(theory, Side::Black, 11), "g9e7"), GuessMerit::Playable);
    assert_eq!(["g9e7", "a6a5"].map(merit), [GuessMerit::Equal, GuessMerit::Playable]);
}

#[test]
fn the_game_goes_its_own_way_to_the_end() {
    let mut guessing = round(LOST_CHARIOT, Side::Black, 0);
    assert_eq!(guessing.game().plies().len(), 1);
    send(&mut guessing, ExerciseEvent::Hint);
    guess(&mut guessing, "b7b1");
    assert!(guessing.is_over());
    assert_eq!(guessing.game(), &game(LOST_CHARIOT));
    assert_eq!(guessing.tally().to_string(), "black/4/2/3");
}

#[test]
fn a_guess_that_the_engine_cannot_judge_is_taken_back() {
    let mut guessing = round("h2e2", Side::Red, 0);
    let commands = guessing.update(ExerciseEvent::Board(Intent::Drop(mv("b2e2"))));
    let [ExerciseCommand::Search(ticket, _)] = commands[..] else { panic!("{commands:?}") };
    guessing.update(ExerciseEvent::Answer(ticket, None));
    assert_eq!((guessing.notice(), guessing.tally().guesses), (GuessNotice::EngineFailed, 0));
    assert!(guessing.awaits_move());
}

#[test]
fn an_address_gives_the_tally_unless_it_is_impossible() {
    assert_eq!(GuessTally::read("black"), Some(GuessTally::new(Side::Black, 0)));
    assert_eq!(GuessTally::read("red/12/6/14").unwrap().to_string(), "red/12/6/14");
    for text in ["", "green/1", "red/x", "red/2/1/4", "red/99999999999"] {
        assert_eq!(GuessTally::read(text), None, "{text}");
    }
}

#[test]
fn a_touch_on_an_earlier_board_only_brings_back_the_present_one() {
    let mut guessing = round("h2e2 h9g7 h0g2 i9h9", Side::Red, 2);
    let before = guessing.clone();
    send(&mut guessing, ExerciseEvent::View(0));
    assert_eq!(guessing.scene(), Scene::of(&game("")));
    assert_eq!(guessing.update(ExerciseEvent::Board(Intent::Drop(mv("h0g2")))), []);
    assert_eq!(guessing, before);
    assert_eq!(guess(&mut guessing, "h0g2"), GuessMerit::Same);
}

#[test]
fn a_piece_in_hand_is_put_down_by_looking_back() {
    let mut guessing = round("h2e2 h9g7 h0g2 i9h9", Side::Red, 2);
    send(&mut guessing, ExerciseEvent::Board(Intent::Tap(mv("h0g2").from)));
    send(&mut guessing, ExerciseEvent::View(1));
    for _ in 0..2 {
        send(&mut guessing, ExerciseEvent::Board(Intent::Tap(mv("h0g2").to)));
    }
    assert_eq!(guessing.tally(), GuessTally::new(Side::Red, 2));
}

#[test]
fn each_move_of_the_game_reports_the_tally_for_the_address() {
    let mut guessing = round(LOST_CHARIOT, Side::Red, 0);
    let tallies = run(&mut guessing, &mut None, ExerciseEvent::Board(Intent::Drop(mv("a0a1"))));
    assert_eq!(
        Vec::from_iter(tallies.iter().map(GuessTally::to_string)),
        ["red/1/1/3", "red/2/1/3"]
    );
}

#[test]
fn the_other_side_is_guessed_from_here_or_from_the_start_of_a_finished_game() {
    assert_eq!(round(LOST_CHARIOT, Side::Red, 2).other_side(), GuessTally::new(Side::Black, 2));
    assert_eq!(round(LOST_CHARIOT, Side::Black, 99).other_side(), GuessTally::new(Side::Red, 0));
}
