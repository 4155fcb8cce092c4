//! A player's steps: how they reach the remote game, are signed and stored, or are refused.

use chuhe_game::board::Intent;
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_game::play::{Play, PlayCommand, PlayEvent};
use chuhe_game::settings::Settings;
use chuhe_game::{Match, Step, StepError, Terms};
use chuhe_links::LinkKind;
use chuhe_remote::{ActionError, Offer, Phrase, RemoteAction};
use chuhe_rules::Side;

use super::network::{GUEST, HOST, Network, SHORT_MATE, START, ended, mv, plain};

const MINUTE: TimeControl = TimeControl { minutes: 1, pace: Pace::Increment, seconds: 2 };

/// The match that the phone's stored game gives, played out from its first move.
fn stored(network: &Network, phone: usize) -> Match {
    network.phones[phone].device.borrow()[network.held(phone).id()].restore().unwrap().to_match()
}

fn refused(error: StepError) -> Result<(), ActionError> {
    Err(ActionError::Step(error))
}

#[test]
fn the_play_page_passes_moves_and_wishes_to_the_remote_game() {
    let mut network = Network::game("");
    let mut play = Play::new(network.shown(HOST), 1);
    let mut send = |event| play.update(event, &Settings::default(), START);
    let action_of = |commands: Vec<PlayCommand>| match commands[..] {
        [PlayCommand::Submit(step)] => RemoteAction::try_from(step).unwrap(),
        _ => panic!("{commands:?}"),
    };
    let action = action_of(send(PlayEvent::Board(Intent::Drop(mv("h2e2")))));
    assert_eq!(action, RemoteAction::Move(mv("h2e2")));
    network.tell(HOST, action);
    let commands = send(PlayEvent::Follow(Box::new(network.shown(HOST))));
    assert!(matches!(commands[..], [PlayCommand::Sound(_)]));
    assert_eq!(action_of(send(PlayEvent::Undo)), RemoteAction::Offer(Offer::Takeback));
    assert_eq!(action_of(send(PlayEvent::Draw)), RemoteAction::Offer(Offer::Draw));
    assert_eq!(action_of(send(PlayEvent::Resign(Side::Red))), RemoteAction::Resign);
    assert_eq!(send(PlayEvent::Board(Intent::Drop(mv("h9g7")))), []);
    assert_eq!(play.current().game().moves().collect::<Vec<_>>(), [mv("h2e2")]);
    assert_eq!(RemoteAction::try_from(Step::Pause), Err(ActionError::NotOpen));
}

#[test]
fn the_move_that_is_shown_is_the_one_that_was_signed_and_stored() {
    let mut network = Network::timed(MINUTE, "");
    for (ply, name) in "h2e2 h9g7 e2e6 g7e6 h0g2 i9h9".split(' ').enumerate() {
        let phone = [HOST, GUEST][ply % 2];
        network.run(2345);
        assert_eq!(network.try_act(phone, RemoteAction::Move(mv(name))), Ok(()));
        assert_eq!(network.shown(phone).game().plies().len(), ply + 1);
        assert_eq!(network.shown(phone), stored(&network, phone), "{name}");
    }
}

#[test]
fn a_result_is_stored_before_it_is_shown() {
    let (moves, mate) = SHORT_MATE.rsplit_once(' ').unwrap();
    let mut network = Network::game(moves);
    network.act(HOST, RemoteAction::Move(mv(mate)));
    assert_eq!(stored(&network, HOST).outcome(), ended(Some(Side::Red), Cause::Checkmate));
}

#[test]
fn a_match_that_was_taken_back_is_the_one_that_its_log_gives_afresh() {
    let terms = Terms { handicap: Handicap::TwoMoves, control: Some(MINUTE), ..plain() };
    let mut network = Network::game_of(&terms, "h2e2 h0g2 h9g7");
    network.run(7_000);
    network.play("i0h0");
    for left in ["h2e2 h0g2 h9g7", "h2e2", ""] {
        network.tell(HOST, RemoteAction::Offer(Offer::Takeback));
        network.tell(GUEST, RemoteAction::Accept);
        for phone in [HOST, GUEST] {
            assert_eq!(network.played(phone), left);
            assert_eq!(network.shown(phone), stored(&network, phone));
        }
    }
}

#[test]
fn a_move_that_is_refused_gives_the_reason_and_is_not_shown() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    let mut play = |phone, name| network.try_act(phone, RemoteAction::Move(mv(name)));
    assert!(matches!(play(HOST, "h0h1"), Err(ActionError::Step(StepError::Illegal(_)))));
    assert_eq!(play(GUEST, "h0g2"), Err(ActionError::OutOfTurn));
    assert_eq!(play(watcher, "h0g2"), Err(ActionError::NoSeat));
    network.now += 70_000;
    assert_eq!(network.try_act(HOST, RemoteAction::Move(mv("h0g2"))), refused(StepError::GameOver));
    assert_eq!(network.shown(HOST).outcome(), ended(Some(Side::Black), Cause::Timeout));
    assert_eq!([HOST, GUEST, watcher].map(|phone| network.played(phone)), ["h2e2 h9g7"; 3]);
}

#[test]
fn any_other_action_that_is_refused_gives_its_reason() {
    let mut network = Network::timed(MINUTE, "h2e2");
    network.tell(GUEST, RemoteAction::Say(Phrase::Hello));
    for (action, reason) in [
        (RemoteAction::Accept, Err(ActionError::NothingAsked)),
        (RemoteAction::Decline, Err(ActionError::NothingAsked)),
        (RemoteAction::GrantSeat, Err(ActionError::NothingAsked)),
        (RemoteAction::Offer(Offer::Takeback), Err(ActionError::NotOpen)),
        (RemoteAction::Offer(Offer::Rematch), Err(ActionError::NotOpen)),
        (RemoteAction::Offer(Offer::TimeClaim), Err(ActionError::NotOpen)),
        (RemoteAction::ClaimWin, Err(ActionError::NotOpen)),
        (RemoteAction::Say(Phrase::Hello), Err(ActionError::NotOpen)),
        (RemoteAction::KeepWatching, Err(ActionError::NotOpen)),
        (RemoteAction::ClaimDraw, refused(StepError::EarlyClaim)),
    ] {
        assert_eq!(network.try_act(GUEST, action), reason);
    }
    let stranger = network.add(Default::default());
    assert_eq!(network.try_act(stranger, RemoteAction::Resign), Err(ActionError::NoGame));
}
