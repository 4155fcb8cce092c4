//! What the page is given to show: the notice, the line under each name, and the list.

use chuhe_game::board::Intent;
use chuhe_game::play::{Play, PlayEvent};
use chuhe_game::settings::Settings;
use chuhe_links::LinkKind;
use chuhe_remote::{
    GRACE, ListedState, Offer, Phrase, RemoteAction, RemoteNotice as Notice, SeatLine, SeatState,
    Speech, WaitingGames,
};
use chuhe_rules::Side;

use super::network::{GUEST, HOST, MINUTE, Network, START, hosted_as, mv, plain};

pub fn notice(network: &Network, phone: usize) -> Option<Notice> {
    network.status(phone).notice(&Play::new(network.shown(phone), 1), false)
}

fn line(network: &Network, phone: usize, side: Side) -> (Option<SeatState>, Option<Speech>) {
    let line =
        SeatLine::of(&Play::new(network.shown(phone), 1), Some(&network.status(phone)), side);
    (line.state, line.speech)
}

fn cut_off(network: &mut Network) {
    (0..2).for_each(|relay| network.kill(relay));
    network.run(2000);
}

#[test]
fn the_line_on_privacy_offers_the_invitation_then_a_name_and_gives_way_once_the_friend_has_come() {
    let mut network = Network::invited(&plain());
    let beside_another =
        |network: &Network| network.status(HOST).notice(&Play::new(network.shown(HOST), 1), true);
    assert_eq!(beside_another(&network), Some(Notice::PrivacyInviting));
    network.visit(HOST, LinkKind::Join);
    network.run(2000);
    assert_eq!(notice(&network, HOST), Some(Notice::PrivacyUnnamed));
    assert_eq!(beside_another(&network), None);
    network.tell(HOST, RemoteAction::Rename("Lan".into()));
    assert_eq!(notice(&network, HOST), Some(Notice::Privacy));
    network.play("h2e2");
    assert_eq!(notice(&network, HOST), None);
}

#[test]
fn an_offer_is_shown_to_both_and_then_its_refusal() {
    let mut network = Network::game("h2e2 h9g7");
    network.tell(HOST, RemoteAction::Offer(Offer::Draw));
    assert_eq!(notice(&network, HOST), Some(Notice::Offered(Offer::Draw)));
    assert_eq!(notice(&network, GUEST), Some(Notice::Asked(Offer::Draw)));
    network.tell(GUEST, RemoteAction::Decline);
    assert_eq!(notice(&network, HOST), Some(Notice::Refused(Offer::Draw)));
}

#[test]
fn a_move_that_waits_to_be_confirmed_moves_the_friends_offer_under_their_name() {
    let mut network = Network::game("h2e2 h9g7");
    network.tell(GUEST, RemoteAction::Offer(Offer::Takeback));
    let (mut play, status) = (Play::new(network.shown(HOST), 1), network.status(HOST));
    let settings = Settings { confirm_moves: true, ..Settings::default() };
    play.update(PlayEvent::Board(Intent::Drop(mv("h0g2"))), &settings, START);
    assert_eq!(status.notice(&play, true), None);
    let speech = Side::ALL.map(|side| SeatLine::of(&play, Some(&status), side).speech);
    assert_eq!(speech, [None, Some(Speech::Offer(Offer::Takeback))]);
}

#[test]
fn an_overdue_opponent_is_counted_down_and_can_then_be_claimed_against() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    network.close(GUEST);
    network.tell(HOST, RemoteAction::Move(mv("h0g2")));
    network.run(70_000);
    assert_eq!(notice(&network, HOST), Some(Notice::Grace(10)));
    network.run(GRACE);
    assert_eq!(notice(&network, HOST), Some(Notice::Overdue));
    assert_eq!(network.games(HOST).list()[0].listed_state(), ListedState::Overdue);
    network.tell(HOST, RemoteAction::ClaimWin);
    assert_eq!(notice(&network, HOST), None);
}

#[test]
fn a_name_is_asked_for_once_and_the_seat_link_is_offered_where_storage_is_cleared() {
    let mut network = Network::game("");
    assert_eq!(notice(&network, GUEST), Some(Notice::PrivacyUnnamed));
    network.with_page(GUEST, |page, _| page.games_mut().settings.was_asked_name = true);
    assert_eq!(notice(&network, GUEST), Some(Notice::Privacy));
    network.with_page(GUEST, |page, _| page.games_mut().is_forgetful = true);
    assert_eq!(notice(&network, GUEST), Some(Notice::SeatAtRisk));
    network.tell(GUEST, RemoteAction::NoteSeatLink);
    assert_eq!(notice(&network, GUEST), Some(Notice::Privacy));
}

#[test]
fn without_a_relay_a_link_is_owed_for_each_move_and_for_the_result() {
    let mut network = Network::game("h2e2 h9g7");
    cut_off(&mut network);
    assert_eq!(notice(&network, HOST), Some(Notice::NoRelay));
    network.tell(HOST, RemoteAction::PlayByLink);
    assert_eq!(notice(&network, HOST), None);
    network.play("h0g2");
    assert_eq!(notice(&network, HOST), Some(Notice::LinkOwed));
    assert_eq!(line(&network, HOST, Side::Red).0, Some(SeatState::WaitingByLink));

    network.tell(HOST, RemoteAction::Resign);
    let owed = Notice::ResultOwed(network.shown(HOST).outcome().unwrap());
    assert_eq!(notice(&network, HOST), Some(owed));
    assert!(network.status(HOST).owes_last_link());
    network.relays[0].is_down = false;
    network.run(10_000);
    assert_eq!((notice(&network, HOST), network.status(HOST).owes_last_link()), (None, false));
}

#[test]
fn without_a_relay_a_link_is_owed_for_the_offer_of_a_rematch() {
    let mut network = Network::game("h2e2");
    network.tell(GUEST, RemoteAction::Resign);
    cut_off(&mut network);
    network.tell(GUEST, RemoteAction::Offer(Offer::Rematch));
    assert_eq!(notice(&network, GUEST), Some(Notice::RematchOwed));
}

#[test]
fn an_invitation_that_no_relay_has_says_so() {
    let mut network = Network::invited(&plain());
    cut_off(&mut network);
    assert_eq!(notice(&network, HOST), Some(Notice::NoRelayInviting));
}

#[test]
fn a_rematch_is_offered_and_asked_after_the_game() {
    let mut network = Network::game("h2e2");
    network.tell(GUEST, RemoteAction::Resign);
    network.tell(GUEST, RemoteAction::Offer(Offer::Rematch));
    assert_eq!(
        [HOST, GUEST].map(|phone| notice(&network, phone).unwrap()),
        [Notice::Asked(Offer::Rematch), Notice::Offered(Offer::Rematch)]
    );
    assert_eq!(
        Side::ALL.map(|side| line(&network, HOST, side).0.unwrap()),
        [SeatState::Won, SeatState::AtRest]
    );
}

#[test]
fn a_watcher_is_told_once_and_the_host_hears_their_request() {
    let mut network = Network::game("h2e2 h9g7");
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    assert_eq!(notice(&network, watcher), Some(Notice::Watching));
    network.tell(watcher, RemoteAction::KeepWatching);
    assert_eq!(notice(&network, watcher), None);
    network.tell(watcher, RemoteAction::AskForSeat("Lan".into()));
    assert_eq!(notice(&network, watcher), Some(Notice::Asking));
    assert_eq!(notice(&network, HOST), Some(Notice::SeatRequested("Lan".into())));
    network.tell(HOST, RemoteAction::GrantSeat);
    assert_eq!(notice(&network, GUEST), Some(Notice::Replaced));
}

#[test]
fn the_line_under_a_name_follows_a_move_and_makes_room_for_speech() {
    let network = Network::invited(&plain());
    assert_eq!(line(&network, HOST, Side::Black), (Some(SeatState::Empty), None));

    let mut network = Network::timed(MINUTE, "");
    assert_eq!(line(&network, GUEST, Side::Red), (None, Some(Speech::Terms)));
    network.act(HOST, RemoteAction::Move(mv("h2e2")));
    assert_eq!(line(&network, HOST, Side::Red).0, Some(SeatState::Waiting));
    network.run(100);
    assert_eq!(line(&network, HOST, Side::Red).0, Some(SeatState::Sent));
    network.play("h9g7");
    assert_eq!(line(&network, HOST, Side::Red).0, Some(SeatState::Answered));
    assert_eq!(line(&network, GUEST, Side::Red), (Some(SeatState::TheirMove), None));
    network.tell(HOST, RemoteAction::Say(Phrase::Thinking));
    let speech = Some(Speech::Phrase(Phrase::Thinking));
    assert_eq!(line(&network, HOST, Side::Red), (Some(SeatState::YourMove), speech));
    assert_eq!(line(&network, GUEST, Side::Red), (None, speech));
}

#[test]
fn games_that_wait_for_the_player_are_counted_and_listed_first_and_then_the_latest() {
    let mut network = Network::game("h2e2 h9g7");
    let mut ids = vec![network.held(HOST).id().to_owned()];
    for side in Side::ALL {
        network.run(1000);
        network.invite_from(HOST, &hosted_as(side));
        ids.insert(1, network.held(HOST).id().to_owned());
    }
    let list = network.games(HOST).list();
    assert_eq!(list.iter().map(|row| row.id()).collect::<Vec<_>>(), ids);
    assert_eq!(
        list.iter().map(|row| row.listed_state()).collect::<Vec<_>>(),
        [ListedState::YourMove, ListedState::Invited, ListedState::Invited]
    );
    assert_eq!(
        network.games(HOST).waiting(),
        WaitingGames { all: 1, elsewhere: 1, ..Default::default() }
    );
    network.tell(GUEST, RemoteAction::Resign);
    assert_eq!((network.games(HOST).list().len(), network.games(HOST).waiting().all), (3, 0));
}
