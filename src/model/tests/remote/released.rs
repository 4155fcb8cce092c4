//! What version 1 sent, linked and stored is still understood. The fixture is never edited.

use chuhe_model::handicap::Handicap;
use chuhe_model::outcome::Cause;
use chuhe_model::remote::{Event, LinkKind, Offer, Phrase, Place};
use chuhe_model::saved::Library;
use chuhe_rules::Side;
use serde_json::Value;

use super::network::Network;
use crate::device::Device;
use crate::sitting::ended;

const MOVES: &str = "h2e2 h9g7 h0g2 i9h9 i0h0";

fn fixture() -> Value {
    serde_json::from_str(include_str!("../fixtures/remote-1.json")).unwrap()
}

fn opened(device: Device, link: &str) -> Network {
    let mut network = Network::new(2);
    network.add(device);
    network.follow(0, fixture()[link].as_str().unwrap()).unwrap();
    network
}

#[test]
fn the_invitation_and_the_relays_events_of_version_1_are_read() {
    let mut network = opened(Device::default(), "join");
    assert_eq!(network.held(0).link(LinkKind::Join), fixture()["join"]);
    network.deliver(0, &fixture()["events"][0]);
    let (table, standing) = (network.table(0), network.standing(0));
    assert_eq!((network.played(0).as_str(), standing.place), (MOVES, Place::Watching));
    assert_eq!(table.seats.0.clone().map(|seat| seat.name), ["老王", "Lan"]);
    assert_eq!(
        (table.handicap, standing.phrases[Side::Red]),
        (Handicap::Horse, Some(Phrase::GoodMove))
    );
    assert_eq!(table.reading(Side::Red, 0).unwrap().total, 609_000);

    network.deliver(0, &fixture()["events"][1]);
    assert_eq!(network.table(0).outcome, ended(Some(Side::Red), Cause::Resignation));
}

#[test]
fn the_seat_link_and_the_move_link_of_version_1_are_read() {
    let mut network = opened(Device::default(), "seat");
    assert_eq!(
        (network.held(0).side(), network.table(0).game.plies().len()),
        (Some(Side::Black), 4)
    );
    network.follow(0, fixture()["move"].as_str().unwrap()).unwrap();
    assert_eq!((network.played(0).as_str(), network.standing(0).asked), (MOVES, Some(Offer::Draw)));
}

#[test]
fn the_documents_of_version_1_are_read() {
    let mut network = opened(Device::holding(&fixture()["stored"].to_string()), "join");
    network.send(0, Event::Tick);
    assert_eq!((network.held(0).side(), network.played(0).as_str()), (Some(Side::Black), MOVES));
    assert_eq!(network.desk(0).preferences().name, "Lan");
    let library = Library::read(&network.phones[0].store, |_| Default::default());
    assert_eq!((network.kept(0).own_side(), library.strays), (Some(Side::Black), vec![]));
}
