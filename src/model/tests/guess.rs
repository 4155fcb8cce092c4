//! Guess the move.

use chuhe_engine::Engine;
use chuhe_model::board::Intent;
use chuhe_model::guess::{Command, Event, Guessing, Merit, Notice, Tally};
use chuhe_model::link;
use chuhe_rules::Side;

use crate::openings::masters;
use crate::review::LOST_CHARIOT;
use crate::sitting::mv;
use crate::solver::answer;

fn send(guessing: &mut Guessing, event: Event) {
    for command in guessing.update(event) {
        match command {
            Command::Search(ticket, commands) => {
                let line = answer(&mut Engine::default(), &commands);
                send(guessing, Event::Answer(ticket, Some(line)));
            }
            Command::Pause(ticket) => send(guessing, Event::Resume(ticket)),
            Command::Moved(_) => {}
        }
    }
}

fn round(moves: &str, side: Side, plies: usize) -> Guessing {
    let mut guessing = Guessing::new(link::read("", moves).unwrap(), Tally::new(side, plies));
    send(&mut guessing, Event::Start);
    guessing
}

fn guess(guessing: &mut Guessing, text: &str) -> Merit {
    send(guessing, Event::Board(Intent::Drop(mv(text))));
    let Notice::Scored(scored) = guessing.notice() else { panic!("{:?}", guessing.notice()) };
    scored.merit
}

#[test]
fn a_guess_is_scored_against_the_games_move() {
    assert_eq!(guess(&mut round("h2e2", Side::Red, 0), "h2e2"), Merit::Same);
    assert_eq!(guess(&mut round("h2e2", Side::Red, 0), "b2e2"), Merit::Equal);
    assert_eq!(guess(&mut round(LOST_CHARIOT, Side::Red, 2), "h0g2"), Merit::Better);
    assert_eq!(guess(&mut round(LOST_CHARIOT, Side::Black, 3), "a6a5"), Merit::Poor);
}

#[test]
fn a_move_that_masters_often_play_is_as_good_whatever_the_engine_thinks() {
    let merit = |text| {
        let mut guessing = round("h2e2", Side::Red, 0);
        guessing.trust(masters());
        guess(&mut guessing, text)
    };
    assert_eq!(guess(&mut round("h2e2", Side::Red, 0), "g0e2"), Merit::Playable);
    assert_eq!(["g0e2", "c0e2", "a3a4"].map(merit), [Merit::Equal, Merit::Equal, Merit::Playable]);
}

#[test]
fn the_game_goes_its_own_way_to_the_end() {
    let mut guessing = round(LOST_CHARIOT, Side::Black, 0);
    assert_eq!(guessing.game().plies().len(), 1);
    send(&mut guessing, Event::Show);
    guess(&mut guessing, "b7b1");
    assert!(guessing.is_over());
    assert_eq!(guessing.game(), link::read("", LOST_CHARIOT).unwrap());
    assert_eq!(guessing.tally().to_string(), "black/4/2/3");
}

#[test]
fn a_guess_that_the_engine_cannot_judge_is_taken_back() {
    let mut guessing = round("h2e2", Side::Red, 0);
    let commands = guessing.update(Event::Board(Intent::Drop(mv("b2e2"))));
    let [Command::Search(ticket, _)] = commands[..] else { panic!("{commands:?}") };
    guessing.update(Event::Answer(ticket, None));
    assert_eq!((guessing.notice(), guessing.tally().guesses), (Notice::EngineFailed, 0));
    assert!(guessing.awaits_guess());
}

#[test]
fn an_address_gives_the_tally_unless_it_is_impossible() {
    assert_eq!(Tally::read("black"), Some(Tally::new(Side::Black, 0)));
    assert_eq!(Tally::read("red/12/6/14").unwrap().to_string(), "red/12/6/14");
    for text in ["", "green/1", "red/x", "red/2/1/4", "red/99999999999"] {
        assert_eq!(Tally::read(text), None, "{text}");
    }
}
