//! What a seat cannot do, though it signs well.

use chuhe_game::outcome::Cause;
use chuhe_links::LinkKind;
use chuhe_remote::{Offer, RemoteAction, RemotePlace};
use chuhe_rules::Side;
use serde_json::json;

use super::forger::{AGREED, FLAGGED, Forger, LIMIT, RULED, Statement};
use super::network::{GUEST, HOST, Network, ended, mv, received};

const OPENING: &str = "h2e2 h9g7 h0g2";

/// Whether the host's game is another after that forgery.
fn believes(network: &mut Network, forger: &Forger) -> bool {
    let before = network.shown(HOST);
    network.deliver(HOST, &forger.event(network.now));
    network.shown(HOST) != before
}

fn guest(network: &Network) -> Forger {
    Forger::of(network.held(GUEST))
}

#[test]
fn an_honest_move_from_another_program_is_believed() {
    let mut network = Network::game(OPENING);
    let forger = guest(&network).says(|said| said.add(mv("i9h9")));
    assert!(believes(&mut network, &forger));
    assert_eq!(network.played(HOST), "h2e2 h9g7 h0g2 i9h9");
}

#[test]
fn nobody_moves_for_the_other_side_or_against_the_rules() {
    let mut network = Network::game(OPENING);
    let forger = guest(&network);
    let two_moves =
        |said: &mut Statement| ["i9h9", "i0h0"].into_iter().for_each(|text| said.add(mv(text)));
    for forgery in [
        forger.clone().says(two_moves),
        forger.clone().misquotes(two_moves),
        forger.clone().says(|said| said.add(mv("i9i0"))),
        forger.clone().says(|said| {
            said.plies.push((200, 201, 0));
            said.weight += 8;
        }),
    ] {
        assert!(!believes(&mut network, &forgery));
    }
}

#[test]
fn an_answered_move_cannot_be_changed() {
    let mut network = Network::game("h2e2");
    let earlier = guest(&network);
    network.play("h9g7 h0g2");
    assert!(!believes(&mut network, &earlier.clone().says(|said| said.add(mv("a6a5")))));
    let heavier = earlier.says(|said| {
        said.add(mv("a6a5"));
        said.weight += 100;
    });
    assert!(!believes(&mut network, &heavier));
}

#[test]
fn no_result_is_believed_on_one_seats_word() {
    let mut network = Network::game("h2e2 h9g7");
    for (end, weight) in [(RULED, 5), (AGREED, 9), (LIMIT, 1), (FLAGGED, 1)] {
        let forgery = guest(&network)
            .says(|said| (said.end, said.weight) = (Some(end), said.weight + weight));
        assert!(!believes(&mut network, &forgery), "{end}");
    }
    let forgery = guest(&network).resigns_for_opponent();
    assert!(!believes(&mut network, &forgery));
}

#[test]
fn a_takeback_needs_a_request_that_still_stands() {
    let mut network = Network::game(OPENING);
    let grant = |forger: Forger| {
        forger.says(|said| {
            said.plies.pop();
            said.weight += 11;
        })
    };
    let unasked = grant(guest(&network));
    assert!(!believes(&mut network, &unasked));

    network.tell(HOST, RemoteAction::Offer(Offer::Takeback));
    let late = grant(guest(&network));
    network.play("i9h9 i0h0");
    assert!(!believes(&mut network, &late));
}

#[test]
fn a_refused_draw_cannot_be_taken_after_the_next_move() {
    let mut network = Network::game("h2e2 h9g7");
    network.tell(HOST, RemoteAction::Offer(Offer::Draw));
    let late =
        guest(&network).says(|said| (said.end, said.weight) = (Some(AGREED), said.weight + 9));
    network.tell(GUEST, RemoteAction::Decline);
    network.play("h0g2");
    assert!(!believes(&mut network, &late));
}

#[test]
fn an_agreed_draw_and_a_resignation_cannot_be_withdrawn() {
    let mut network = Network::game("h2e2 h9g7");
    network.tell(HOST, RemoteAction::Offer(Offer::Draw));
    network.set_offline(HOST, true);
    network.act(HOST, RemoteAction::Move(mv("e2e6")));
    let reply = Forger::of(network.held(HOST));
    network.tell(GUEST, RemoteAction::Accept);
    network.set_offline(HOST, false);
    network.run(10_000);
    assert_eq!(network.shown(GUEST).outcome(), ended(None, Cause::Agreement));
    network.deliver(GUEST, &reply.event(network.now));
    assert_eq!(network.shown(GUEST).outcome(), ended(None, Cause::Agreement));

    let mut network = Network::game("h2e2");
    let playing_on = guest(&network).says(|said| said.add(mv("h9g7")));
    network.tell(GUEST, RemoteAction::Resign);
    believes(&mut network, &playing_on);
    assert_eq!(network.shown(HOST).outcome(), ended(Some(Side::Red), Cause::Resignation));
}

#[test]
fn a_watcher_can_speak_for_neither_seat() {
    let mut network = Network::game(OPENING);
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    let forger = Forger::of(network.held(watcher));
    assert!(!believes(&mut network, &forger.clone().says(|said| said.add(mv("i9h9")))));
    assert!(!believes(&mut network, &forger.resigns_for_opponent()));
}

#[test]
fn the_host_cannot_seat_the_same_guest_at_an_earlier_point() {
    let mut network = Network::game("h2e2");
    let earlier = Forger::of(network.held(HOST));
    network.play("h9g7 h0g2 i9h9");
    network.deliver(GUEST, &earlier.says(|said| said.seating += 1).event(network.now));
    assert_eq!(
        (network.shown(GUEST).game().plies().len(), network.status(GUEST).place),
        (4, RemotePlace::Seated)
    );
}

#[test]
fn rubbish_is_dropped_and_the_game_goes_on() {
    let mut network = Network::game(OPENING);
    let (forger, now) = (guest(&network).says(|said| said.add(mv("i9h9"))), network.now);
    let altered = |field: &str, value| {
        let mut event = forger.event(now);
        event[field] = value;
        event
    };
    for event in [
        altered("sig", json!("00".repeat(64))),
        altered("created_at", json!(1)),
        altered("kind", json!(1)),
        altered("tags", json!([])),
        altered("padding", json!("x".repeat(40_000))),
        forger.event_of(&[0xff; 300], now),
        forger.event_of(&[], now),
        forger.clone().says(|said| said.name = "名".repeat(25)).event(now),
    ] {
        network.deliver(HOST, &event);
    }
    for text in
        ["", "[]", "{}", "[\"EVENT\"]", "[\"OK\",1,2,3]", "[\"AUTH\",\"x\"]", &"[".repeat(30_000)]
    {
        network.send(HOST, received(0, text.to_owned()));
    }
    assert_eq!(network.played(HOST), OPENING);
    network.play("a6a5");
    assert_eq!(network.played(HOST), format!("{OPENING} a6a5"));
}

#[test]
fn a_later_version_is_not_read_and_the_player_is_told() {
    let mut network = Network::game(OPENING);
    let mut forger = guest(&network).says(|said| said.add(mv("i9h9")));
    forger.version = 3;
    assert!(!network.status(HOST).outdated);
    assert!(!believes(&mut network, &forger));
    assert!(network.status(HOST).outdated);
}
