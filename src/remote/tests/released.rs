//! What each version sent and linked is still understood. A fixture is never edited.

use base64ct::{Base64UrlUnpadded, Encoding};
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_links::LinkKind;
use chuhe_remote::{
    DeviceNotes, Offer, Phrase, RemoteAction, RemoteNotice, RemotePlace, RemoteSnapshot,
};
use chuhe_rules::Side;
use serde_json::Value;

use super::display::notice;
use super::network::{GUEST, HOST, Network, START, ended, mv};
use super::page::Device;

const MOVES: &str = "h2e2 h9g7 h0g2 i9h9 i0h0";

fn fixture() -> Value {
    serde_json::from_str(include_str!("fixtures/remote-1.json")).unwrap()
}

fn opened(link: &str) -> Network {
    let mut network = Network::new(2);
    network.add(Default::default());
    network.follow(0, fixture()[link].as_str().unwrap()).unwrap();
    network
}

/// The host's phone and the guest's, both closed, with the game as version 1 left it after four plies.
fn held_by_both() -> Network {
    // The fixture has only the guest's seat. This is the seed of the host's key.
    const HOST_SEED: u128 = 0xb7e1_e158_6721_6173_7b2b_2203_a8a4_fd91;
    let link = fixture()["seat"].as_str().unwrap().to_owned();
    let mut guest = RemoteSnapshot::from_seat_link(LinkKind::find(&link).unwrap().1).unwrap();
    guest.notes = DeviceNotes { announced: true, sent: true, since: Some(START), ..guest.notes };
    let host = RemoteSnapshot { seed: HOST_SEED.to_le_bytes(), ..guest.clone() };
    let mut network = Network::new(2);
    for stored in [host, guest] {
        let (id, device) = (stored.restore().unwrap().id().to_owned(), Device::default());
        let phone = network.add(device.clone());
        network.close(phone);
        device.borrow_mut().insert(id.clone(), stored);
        network.phones[phone].game = Some(id);
    }
    network
}

#[test]
fn the_invitation_and_the_relays_events_of_version_1_are_read() {
    let mut network = opened("join");
    assert_eq!(network.held(0).link(LinkKind::Join), fixture()["join"]);
    network.deliver(0, &fixture()["events"][0]);
    let (shown, status) = (network.shown(0), network.status(0));
    assert_eq!((network.played(0).as_str(), status.place), (MOVES, RemotePlace::Watching));
    assert_eq!(shown.seats.0.clone().map(|seat| seat.name), ["老王", "Lan"]);
    assert_eq!(
        (shown.handicap(), status.phrases[Side::Red]),
        (Handicap::Horse, Some(Phrase::GoodMove))
    );
    assert_eq!(shown.reading(Side::Red, 0).unwrap().total, 609_000);

    network.deliver(0, &fixture()["events"][1]);
    assert_eq!(network.shown(0).outcome(), ended(Some(Side::Red), Cause::Resignation));
}

#[test]
fn the_seat_link_and_the_move_link_of_version_1_are_read() {
    let mut network = opened("seat");
    assert_eq!(
        (network.held(0).side(), network.shown(0).game().plies().len()),
        (Some(Side::Black), 4)
    );
    network.follow(0, fixture()["move"].as_str().unwrap()).unwrap();
    assert_eq!((network.played(0).as_str(), network.status(0).asked), (MOVES, Some(Offer::Draw)));
}

#[test]
fn what_version_1_left_on_a_relay_is_read_there() {
    let mut network = Network::new(2);
    network.post(0, &fixture()["events"][0]).unwrap();
    network.add(Default::default());
    network.follow(0, fixture()["seat"].as_str().unwrap()).unwrap();
    network.run(2000);
    assert_eq!(network.played(0), MOVES);
}

#[test]
fn a_friend_who_has_not_updated_is_waited_for_and_cannot_lose_on_time() {
    let mut network = opened("seat");
    network.follow(0, fixture()["move"].as_str().unwrap()).unwrap();
    network.tell(0, RemoteAction::Move(mv("g6g5")));
    network.skip(3_600_000);
    assert_eq!(
        (notice(&network, 0), network.status(0).grace),
        (Some(RemoteNotice::AwaitsUpdate), None)
    );
}

#[test]
fn a_game_of_version_1_goes_on_once_both_have_updated_and_can_be_won_on_time() {
    let mut network = held_by_both();
    network.open(HOST);
    network.open(GUEST);
    network.run(2000);
    network.play("i0h0 g6g5 c3c4");
    for phone in [HOST, GUEST] {
        assert_eq!(network.played(phone), format!("{MOVES} g6g5 c3c4"));
        assert!(!network.status(phone).awaits_update);
    }

    network.close(GUEST);
    network.skip(600_000);
    network.run(60_000);
    network.try_act(HOST, RemoteAction::ClaimWin).unwrap();
    network.run(2000);
    network.open(GUEST);
    network.run(2000);
    assert_eq!(network.outcomes(), [ended(Some(Side::Red), Cause::Timeout); 2]);
    assert!(!network.status(HOST).is_disputed);
}

#[test]
fn a_player_who_updates_later_loses_no_time_to_a_move_that_they_could_not_hear() {
    let mut network = held_by_both();
    network.open(HOST);
    network.run(2000);
    network.play_as(HOST, "i0h0");
    network.skip(3_600_000);
    network.open(GUEST);
    network.run(5000);
    assert_eq!(network.outcomes(), [None; 2]);
    let left = network.shown(GUEST).reading(Side::Black, network.now).unwrap().total;
    assert!((600_000..610_000).contains(&left), "{left}");

    network.play("g6g5 c3c4 c6c5");
    assert_eq!(network.played(HOST), format!("{MOVES} g6g5 c3c4 c6c5"));
    assert_eq!(network.outcomes(), [None; 2]);
}

#[test]
fn the_links_and_events_of_version_2_are_read() {
    let fixture: Value = serde_json::from_str(include_str!("fixtures/protocol-2.json")).unwrap();
    for way in ["seat", "move", "events"] {
        let mut network = Network::new(2);
        network.add(Default::default());
        network.follow(0, fixture["join"].as_str().unwrap()).unwrap();
        assert_eq!(network.held(0).link(LinkKind::Join), fixture["join"]);
        match &fixture[way] {
            Value::Array(events) => events.iter().for_each(|event| network.deliver(0, event)),
            link => network.follow(0, link.as_str().unwrap()).unwrap(),
        }
        assert_eq!(network.played(0), "h2e2 h9g7 h0g2", "{way}");
        assert_eq!(network.shown(0).outcome(), ended(Some(Side::Red), Cause::Timeout), "{way}");
    }
}

#[test]
fn the_links_and_events_of_jieqi_are_read_and_its_chains_go_on() {
    let fixture: Value = serde_json::from_str(include_str!("fixtures/jieqi-2.json")).unwrap();
    for way in ["seat", "events"] {
        let mut network = Network::new(2);
        network.add(Default::default());
        network.follow(0, fixture["join"].as_str().unwrap()).unwrap();
        match &fixture[way] {
            Value::Array(events) => events.iter().for_each(|event| network.deliver(0, event)),
            link => network.follow(0, link.as_str().unwrap()).unwrap(),
        }
        network.run(1000);
        // The last move had only landed. The seat's holder turns it over, and a watcher cannot.
        let expected = if way == "seat" { "turned" } else { "landed" };
        assert_eq!(network.played(0), fixture[expected], "{way}");
    }
}

#[test]
fn a_game_keeps_the_bytes_of_its_terms_as_they_came() {
    let code = LinkKind::find(fixture()["join"].as_str().unwrap()).unwrap().1.to_owned();
    let mut bytes = Base64UrlUnpadded::decode_vec(&code).unwrap();
    // Postcard reads 0x85 0x00 as it does 5, the length of "horse", but never writes it.
    let at = bytes.windows(6).position(|it| it == b"\x05horse").unwrap();
    bytes.splice(at..=at, [0x85, 0]);
    bytes.truncate(bytes.len() - 3);
    bytes.extend_from_slice(&chuhe_nostr::hash(&bytes)[..3]);
    let link = LinkKind::Join.address(&Base64UrlUnpadded::encode_string(&bytes));

    let mut network = opened("join");
    let usual = network.held(0).id().to_owned();
    network.follow(0, &link).unwrap();
    network.open(0);
    assert_eq!(network.held(0).link(LinkKind::Join), link);
    assert_ne!(network.held(0).id(), usual);
}
