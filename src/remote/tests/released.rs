//! What version 1 sent, linked and stored is still understood. The fixture is never edited.

use base64ct::{Base64UrlUnpadded, Encoding};
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_links::LinkKind;
use chuhe_remote::{Offer, Phrase, RemoteAction, RemotePlace};
use chuhe_rules::Side;
use serde_json::Value;

use super::network::{Network, START, ended};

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
fn the_links_of_version_1_are_written_byte_for_byte() {
    let network = opened("seat");
    assert_eq!(network.held(0).link(LinkKind::Seat), fixture()["seat"]);
    assert_eq!(network.held(0).link(LinkKind::Join), fixture()["join"]);
}

#[test]
fn the_event_of_version_1_is_signed_and_sealed_byte_for_byte() {
    let mut network = opened("seat");
    network.follow(0, fixture()["move"].as_str().unwrap()).unwrap();
    network.act(0, RemoteAction::Resign);
    network.run(START + 8_000 - network.now);
    network.relays.iter_mut().for_each(|relay| relay.events.clear());
    network.open(0);
    network.run(100);
    assert_eq!(network.relays[0].events.values().collect::<Vec<_>>(), [&fixture()["events"][1]]);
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
