//! Who gets a seat, who watches, and one seat on two devices.

use chuhe_game::Player;
use chuhe_game::Terms;
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_links::LinkKind;
use chuhe_remote::{Closure, Delivery, RemoteAction, RemotePlace};
use chuhe_rules::Side;

use super::network::{GUEST, HOST, Network, SHORT_MATE, ended, hosted_as, mv, plain};

#[test]
fn two_phones_play_to_mate_and_each_sees_it_from_its_own_side() {
    let network = Network::game(SHORT_MATE);
    for (phone, own) in [(HOST, Side::Red), (GUEST, Side::Black)] {
        let shown = network.shown(phone);
        assert_eq!(shown.outcome(), ended(Some(Side::Red), Cause::Checkmate));
        assert_eq!((shown.bottom, shown.seats[!own].player), (own, Player::Remote));
    }
}

#[test]
fn a_guest_is_seated_and_moves_while_the_host_is_away() {
    let mut network = Network::invited(&hosted_as(Side::Black));
    let link = network.held(HOST).link(LinkKind::Join);
    network.close(HOST);
    let guest = network.add(Default::default());
    network.follow(guest, &link).unwrap();
    assert_eq!(network.status(guest).place, RemotePlace::Joining);
    network.tell(guest, RemoteAction::Move(mv("h2e2")));
    network.close(guest);

    network.open(HOST);
    network.run(1000);
    assert_eq!(
        (network.played(HOST).as_str(), network.status(HOST).place),
        ("h2e2", RemotePlace::Seated)
    );
    assert!(network.held(HOST).awaits_player());
}

#[test]
fn a_move_is_waiting_then_sent_then_answered() {
    let mut network = Network::game("");
    network.act(HOST, RemoteAction::Move(mv("h2e2")));
    assert_eq!(network.status(HOST).delivery, Some(Delivery::Waiting));
    network.run(100);
    assert_eq!(network.status(HOST).delivery, Some(Delivery::Sent));
    network.play("h9g7");
    assert_eq!(network.status(HOST).delivery, Some(Delivery::Answered));
}

#[test]
fn whoever_comes_later_watches_and_publishes_nothing() {
    for host_is_away in [false, true] {
        let mut network = Network::invited(&plain());
        network.set_offline(HOST, host_is_away);
        network.visit(HOST, LinkKind::Join);
        network.run(2000);
        let watcher = network.visit(HOST, LinkKind::Join);
        network.run(2000);
        network.set_offline(HOST, false);
        network.run(10_000);
        network.play("h2e2");
        network.tell(watcher, RemoteAction::Move(mv("h9g7")));
        assert_eq!(network.status(watcher).place, RemotePlace::Watching);
        assert_eq!([watcher, HOST].map(|phone| network.played(phone)), ["h2e2"; 2]);
        assert_eq!(network.relays[0].events.len(), 2);
    }
}

#[test]
fn of_two_who_join_at_once_one_is_told_that_the_seat_is_gone() {
    let mut network = Network::invited(&plain());
    let guests = [(); 2].map(|()| network.visit(HOST, LinkKind::Join));
    network.run(2000);
    assert_eq!(
        guests.map(|phone| network.status(phone).place),
        [RemotePlace::Seated, RemotePlace::Beaten]
    );
}

#[test]
fn a_watcher_is_content_until_they_ask_for_the_seat() {
    let mut network = Network::game("h2e2 h9g7");
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    assert!(!network.status(watcher).notes.keeps_watching);
    network.tell(watcher, RemoteAction::KeepWatching);
    network.open(watcher);
    assert!(network.status(watcher).notes.keeps_watching);
    network.tell(watcher, RemoteAction::AskForSeat("Lan".into()));
    assert!(!network.status(watcher).notes.keeps_watching);
}

#[test]
fn the_host_seats_the_guest_again_on_a_new_device() {
    let mut network = Network::game("h2e2 h9g7 h0g2 i9h9");
    let fresh = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    network.tell(fresh, RemoteAction::AskForSeat("Lan".into()));
    assert_eq!(network.status(HOST).asker.as_deref(), Some("Lan"));
    network.tell(HOST, RemoteAction::RefuseSeat);
    network.open(HOST);
    network.run(2000);
    assert_eq!(
        (network.status(HOST).asker, network.status(fresh).place),
        (None, RemotePlace::Declined)
    );
    network.open(fresh);
    network.run(2000);
    assert_eq!(network.status(fresh).place, RemotePlace::Declined);

    network.tell(fresh, RemoteAction::AskForSeat("Lan".into()));
    network.play("i0h0");
    network.tell(HOST, RemoteAction::GrantSeat);
    assert_eq!(
        [fresh, GUEST].map(|phone| network.status(phone).place),
        [RemotePlace::Seated, RemotePlace::Replaced]
    );
    network.tell(GUEST, RemoteAction::Move(mv("a6a5")));
    network.tell(fresh, RemoteAction::Move(mv("g6g5")));
    assert_eq!(network.played(HOST), "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5");
}

#[test]
fn a_seat_link_continues_the_seat() {
    let mut network = Network::game("h2e2");
    let (bare, tablet) = (network.held(GUEST).bare_seat_link(), network.add(Default::default()));
    network.follow(tablet, &bare).unwrap();
    network.run(2000);
    network.tell(tablet, RemoteAction::Move(mv("h9g7")));
    assert_eq!([HOST, GUEST].map(|phone| network.played(phone)), ["h2e2 h9g7"; 2]);

    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    network.follow(watcher, &network.held(HOST).link(LinkKind::Seat)).unwrap();
    assert_eq!(network.held(watcher).side(), Some(Side::Red));
}

#[test]
fn of_two_moves_from_one_seat_the_answered_one_stands_and_else_the_lower() {
    for (answer, stands) in [("h0g2", "h2e2 h9g7 h0g2"), ("", "h2e2 a6a5")] {
        let mut network = Network::game("h2e2");
        let tablet = network.visit(GUEST, LinkKind::Seat);
        network.set_offline(tablet, true);
        network.act(tablet, RemoteAction::Move(mv("a6a5")));
        network.play(&format!("h9g7 {answer}"));
        network.set_offline(tablet, false);
        network.run(20_000);
        assert_eq!([HOST, GUEST, tablet].map(|phone| network.played(phone)), [stands; 3]);
        let told = [tablet, GUEST].map(|phone| network.status(phone).notes.overruled);
        assert_eq!(told, [!answer.is_empty(), answer.is_empty()]);
    }
}

#[test]
fn a_guest_keeps_the_seat_and_its_reply_though_the_hosts_devices_opened_differently() {
    let mut network = Network::invited(&plain());
    let (guest, tablet) = (network.add(Default::default()), network.visit(HOST, LinkKind::Seat));
    (0..2).for_each(|relay| network.kill(relay));
    network.follow(guest, &network.held(HOST).link(LinkKind::Join)).unwrap();
    network.act(tablet, RemoteAction::Move(mv("a0a1")));
    network.follow(tablet, &network.held(guest).link(LinkKind::Move)).unwrap();
    network.act(HOST, RemoteAction::Move(mv("h2e2")));
    network.follow(guest, &network.held(HOST).link(LinkKind::Move)).unwrap();
    network.act(guest, RemoteAction::Move(mv("h9g7")));
    network.relays[0].is_down = false;
    network.run(20_000);
    assert_eq!([HOST, guest, tablet].map(|phone| network.played(phone)), ["h2e2 h9g7"; 3]);
    assert_eq!(network.status(guest).place, RemotePlace::Seated);
}

#[test]
fn a_head_start_is_played_at_a_distance_too() {
    let terms = Terms { handicap: Handicap::ThreeMoves, ..plain() };
    let mut network = Network::game_of(&terms, "h2e2");
    network.tell(HOST, RemoteAction::Move(mv("e2e6")));
    network.tell(GUEST, RemoteAction::Move(mv("h9g7")));
    network.play("h0g2 i0h0 h9g7");
    assert_eq!(network.played(HOST), "h2e2 h0g2 i0h0 h9g7");
}

#[test]
fn a_host_who_joined_their_own_game_frees_the_seat_for_the_friend() {
    for host_is_away in [false, true] {
        let mut network = Network::invited(&plain());
        network.tell(HOST, RemoteAction::Move(mv("h2e2")));
        network.set_offline(HOST, host_is_away);
        let mistaken = network.visit(HOST, LinkKind::Join);
        network.run(2000);
        network.tell(mistaken, RemoteAction::Vacate);
        assert_eq!(network.status(mistaken).closure, Some(Closure::Vacated));
        assert!(network.try_act(mistaken, RemoteAction::Move(mv("h9g7"))).is_err());
        assert_eq!(network.status(HOST).place, RemotePlace::Inviting);

        let friend = network.visit(HOST, LinkKind::Join);
        network.run(2000);
        network.set_offline(HOST, false);
        network.run(12_000);
        network.tell(friend, RemoteAction::Move(mv("h9g7")));
        assert_eq!(network.played(HOST), "h2e2 h9g7");
        assert_eq!(network.held(mistaken).side(), None);
        assert!(network.try_act(friend, RemoteAction::Vacate).is_err());
    }
}
