//! Who gets a seat, who watches, and one seat on two devices.

use chuhe_model::board::Intent;
use chuhe_model::handicap::Handicap;
use chuhe_model::outcome::Cause;
use chuhe_model::play::{Command, Event, Player};
use chuhe_model::remote::{Act, Delivery, LinkKind, Offer, Place, Proposal};
use chuhe_rules::Side;

use super::network::{GUEST, HOST, Network, SHORT_MATE, plain};
use crate::sitting::{Sitting, ended, mv};

#[test]
fn two_phones_play_to_mate_and_each_keeps_the_game() {
    let network = Network::game(SHORT_MATE);
    for (phone, own) in [(HOST, Side::Red), (GUEST, Side::Black)] {
        let table = network.table(phone);
        assert_eq!(table.outcome, ended(Some(Side::Red), Cause::Checkmate));
        assert_eq!((table.bottom, table.seats[!own].player), (own, Player::Remote));
        assert_eq!(network.kept(phone), table);
    }
}

#[test]
fn the_play_page_passes_moves_and_wishes_to_the_remote_game() {
    let mut network = Network::game("");
    let mut sitting = Sitting::at(network.table(HOST), network.now);
    let act = Act::Move(mv("h2e2"));
    assert_eq!(
        sitting.send(Event::Board(Intent::Drop(mv("h2e2")))),
        [Command::Remote(act.clone())]
    );
    network.tell(HOST, act);
    let commands = sitting.send(Event::Remote(Box::new(network.table(HOST))));
    assert!(matches!(commands[..], [Command::Sound(_)]));
    assert_eq!(sitting.send(Event::Undo), [Command::Remote(Act::Offer(Offer::Takeback))]);
    assert_eq!(sitting.moves("h9g7"), []);
    assert_eq!(sitting.played(), "h2e2");
}

#[test]
fn a_guest_is_seated_and_moves_while_the_host_is_away() {
    let mut network = Network::invited(&Proposal { side: Side::Black, ..plain() });
    let link = network.held(HOST).link(LinkKind::Join);
    network.close(HOST);
    let guest = network.add(Default::default());
    network.follow(guest, &link).unwrap();
    assert_eq!(network.standing(guest).place, Place::Joining);
    network.tell(guest, Act::Move(mv("h2e2")));
    network.close(guest);

    network.open(HOST);
    network.run(1000);
    assert_eq!(
        (network.played(HOST).as_str(), network.standing(HOST).place),
        ("h2e2", Place::Seated)
    );
    assert!(network.held(HOST).awaits_player());
}

#[test]
fn a_move_is_waiting_then_sent_then_answered() {
    let mut network = Network::game("");
    network.act(HOST, Act::Move(mv("h2e2")));
    assert_eq!(network.standing(HOST).delivery, Some(Delivery::Waiting));
    network.run(100);
    assert_eq!(network.standing(HOST).delivery, Some(Delivery::Sent));
    network.play("h9g7");
    assert_eq!(network.standing(HOST).delivery, Some(Delivery::Answered));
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
        network.tell(watcher, Act::Move(mv("h9g7")));
        assert_eq!(network.standing(watcher).place, Place::Watching);
        assert_eq!([watcher, HOST].map(|phone| network.played(phone)), ["h2e2"; 2]);
        assert_eq!(network.relays[0].events.len(), 2);
    }
}

#[test]
fn of_two_who_join_at_once_one_is_told_that_the_seat_is_gone() {
    let mut network = Network::invited(&plain());
    let guests = [(); 2].map(|()| network.visit(HOST, LinkKind::Join));
    network.run(2000);
    assert_eq!(guests.map(|phone| network.standing(phone).place), [Place::Seated, Place::Beaten]);
}

#[test]
fn a_watcher_is_content_until_they_ask_for_the_seat() {
    let mut network = Network::game("h2e2 h9g7");
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    assert!(!network.standing(watcher).keeps_watching);
    network.tell(watcher, Act::KeepWatching);
    network.open(watcher);
    assert!(network.standing(watcher).keeps_watching);
    network.tell(watcher, Act::AskForSeat("Lan".into()));
    assert!(!network.standing(watcher).keeps_watching);
}

#[test]
fn the_host_seats_the_guest_again_on_a_new_device() {
    let mut network = Network::game("h2e2 h9g7 h0g2 i9h9");
    let fresh = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    network.tell(fresh, Act::AskForSeat("Lan".into()));
    assert_eq!(network.standing(HOST).asker.as_deref(), Some("Lan"));
    network.tell(HOST, Act::Reseat(false));
    network.open(HOST);
    network.run(2000);
    assert_eq!(
        (network.standing(HOST).asker, network.standing(fresh).place),
        (None, Place::Asking)
    );

    network.tell(fresh, Act::AskForSeat("Lan".into()));
    network.play("i0h0");
    network.tell(HOST, Act::Reseat(true));
    assert_eq!(
        [fresh, GUEST].map(|phone| network.standing(phone).place),
        [Place::Seated, Place::Replaced]
    );
    network.tell(GUEST, Act::Move(mv("a6a5")));
    network.tell(fresh, Act::Move(mv("g6g5")));
    assert_eq!(network.played(HOST), "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5");
    assert_eq!(network.kept(GUEST).game.plies().len(), 5);
}

#[test]
fn a_seat_link_continues_the_seat() {
    let mut network = Network::game("h2e2");
    let (bare, tablet) = (network.held(GUEST).bare_seat_link(), network.add(Default::default()));
    network.follow(tablet, &bare).unwrap();
    network.run(2000);
    network.tell(tablet, Act::Move(mv("h9g7")));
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
        network.act(tablet, Act::Move(mv("a6a5")));
        network.play(&format!("h9g7 {answer}"));
        network.set_offline(tablet, false);
        network.run(20_000);
        assert_eq!([HOST, GUEST, tablet].map(|phone| network.played(phone)), [stands; 3]);
        let told = [tablet, GUEST].map(|phone| network.standing(phone).overruled);
        assert_eq!(told, [!answer.is_empty(), answer.is_empty()]);
    }
}

#[test]
fn a_guest_keeps_the_seat_and_its_reply_though_the_hosts_devices_opened_differently() {
    let mut network = Network::invited(&plain());
    let (guest, tablet) = (network.add(Default::default()), network.visit(HOST, LinkKind::Seat));
    (0..2).for_each(|relay| network.kill(relay));
    network.follow(guest, &network.held(HOST).link(LinkKind::Join)).unwrap();
    network.act(tablet, Act::Move(mv("a0a1")));
    network.follow(tablet, &network.held(guest).link(LinkKind::Move)).unwrap();
    network.act(HOST, Act::Move(mv("h2e2")));
    network.follow(guest, &network.held(HOST).link(LinkKind::Move)).unwrap();
    network.act(guest, Act::Move(mv("h9g7")));
    network.relays[0].is_down = false;
    network.run(20_000);
    assert_eq!([HOST, guest, tablet].map(|phone| network.played(phone)), ["h2e2 h9g7"; 3]);
    assert_eq!(network.standing(guest).place, Place::Seated);
}

#[test]
fn a_head_start_is_played_at_a_distance_too() {
    let proposal = Proposal { handicap: Handicap::ThreeMoves, ..plain() };
    let mut network = Network::game_of(&proposal, "h2e2");
    network.tell(HOST, Act::Move(mv("e2e6")));
    network.tell(GUEST, Act::Move(mv("h9g7")));
    network.play("h0g2 i0h0 h9g7");
    assert_eq!(network.played(HOST), "h2e2 h0g2 i0h0 h9g7");
}
