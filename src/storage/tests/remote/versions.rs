//! Each version of the `remote` document opens, whole. A fixture is never edited.

use base64ct::{Base64, Base64UrlUnpadded, Encoding};
use chuhe_game::outcome::Cause;
use chuhe_links::LinkKind;
use chuhe_remote::{Offer, Phrase, RemoteAction, RemotePlace};
use chuhe_rules::Side;
use chuhe_storage::formats::SavedRemote;
use chuhe_storage::store::Document;
use serde_json::{Value, json};

use super::network::{GUEST, HOST, Network, SHORT_MATE, URLS, ended};
use crate::backup::games_added;
use crate::device::Device;
use crate::library::library;
use crate::released::released_browser;

const ID: &str = "2d14aeb33b02";

fn fixture() -> Value {
    serde_json::from_str(include_str!("../../../remote/tests/fixtures/remote-1.json")).unwrap()
}

fn stored_json(network: &Network, phone: usize) -> Value {
    let text = network.store(phone).text(SavedRemote::KIND, network.held(phone).id());
    serde_json::from_str(&text.unwrap()).unwrap()
}

fn code(link: &str) -> &str {
    LinkKind::find(link).unwrap().1
}

/// The first phone's game has the key and the statements of that seat link's code.
fn assert_holds(network: &Network, seat: &Value) {
    let (held, linked) =
        (network.held(0).snapshot(), SavedRemote::from_seat_link(seat.as_str().unwrap()).unwrap());
    assert_eq!((held.terms, held.seed, held.view), (linked.terms, linked.seed, linked.view));
}

/// Opens the game of that link on a device, and checks that this alone changes nothing there.
fn opened(device: &Device, link: &Value) -> Network {
    let (mut network, before) = (Network::new(2), device.items.borrow().clone());
    network.add(device.clone());
    network.follow(0, link.as_str().unwrap()).unwrap();
    network.run(10_000);
    network.open(0);
    assert_eq!(*device.items.borrow(), before);
    assert_eq!(network.held(0).link(LinkKind::Join), *link);
    network
}

#[test]
fn the_documents_of_version_1_are_read_and_left_as_they_are() {
    let stored = &fixture()["stored"];
    let network = opened(&Device::holding(&stored.to_string()), &fixture()["join"]);
    assert_eq!(network.held(0).side(), Some(Side::Black));
    assert_eq!(network.played(0), "h2e2 h9g7 h0g2 i9h9 i0h0");
    assert_eq!(network.games(0).settings.name, "Lan");
    assert_eq!(network.kept(0).own_side(), Some(Side::Black));
    assert_eq!(library(network.store(0)).unreadable, []);
    let seat = &stored[format!("chuhe/guest/remote/{ID}")]["data"]["seat"];
    assert_holds(&network, seat);
}

#[test]
fn an_invitation_of_the_released_app_is_written_as_version_3_only_once_it_changes() {
    let (device, seen) = released_browser();
    let mut network = opened(&device, &seen["invitation"]);
    let old = stored_json(&network, 0);
    assert_eq!((network.status(0).place, &old["version"]), (RemotePlace::Inviting, &json!(1)));
    assert_holds(&network, &old["data"]["seat"]);

    network.act(0, RemoteAction::Say(Phrase::Hello));
    let new = stored_json(&network, 0);
    assert_eq!(new["version"], 3);
    assert_eq!(new["data"]["notes"]["created"], old["data"]["notes"]["created"]);
    network.open(0);
    assert_eq!(network.held(0).link(LinkKind::Join), seen["invitation"]);
    assert_eq!(network.status(0).phrases[Side::Red], Some(Phrase::Hello));
}

#[test]
fn version_1_with_a_request_for_the_seat_upgrades_to_the_same_game() {
    let mut network = Network::game("h2e2 h9g7");
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    network.tell(watcher, RemoteAction::AskForSeat("Lan".into()));
    let game = network.held(watcher);
    // A watcher's move link has the request, between the version and the id, and the check.
    let bytes = Base64UrlUnpadded::decode_vec(code(&game.link(LinkKind::Move))).unwrap();
    let old = json!({"version": 1, "data": {
        "seat": code(&game.link(LinkKind::Seat)),
        "knock": Base64::encode_string(&bytes[7..bytes.len() - 3]),
        "settled": false,
        "notes": stored_json(&network, watcher)["data"]["notes"],
    }});
    let upgraded = SavedRemote::from_text(&old.to_string()).unwrap();
    let notes = upgraded.notes.clone();
    assert_eq!(
        (notes.created, notes.since),
        (game.snapshot().notes.created, game.snapshot().notes.since)
    );
    assert_eq!(upgraded, SavedRemote { notes, ..game.snapshot() });
    assert_eq!(upgraded.restore().unwrap().place(), RemotePlace::Asking);
}

#[test]
fn versions_1_and_2_upgrade_to_the_same_game() {
    let old = fixture()["stored"][format!("chuhe/guest/remote/{ID}")].to_string();
    let upgraded = SavedRemote::from_text(&old).unwrap();
    let text = include_str!("../fixtures/remote-2.json");
    assert_eq!(SavedRemote::from_text(text).unwrap(), upgraded);
}

#[test]
fn version_3_is_read_and_written_back_the_same() {
    let text = include_str!("../fixtures/remote-3.json");
    let saved = SavedRemote::from_text(text).unwrap();
    assert_eq!(saved.restore().unwrap().outcome(), ended(Some(Side::Red), Cause::Timeout));
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&saved.to_text()), json(text));
}

#[test]
fn an_invitation_of_the_released_app_is_taken_up_played_and_won_on_version_2() {
    let (device, seen) = released_browser();
    let mut network = opened(&device, &seen["invitation"]);
    network.add(Default::default());
    network.follow(GUEST, seen["invitation"].as_str().unwrap()).unwrap();
    // The release's host listed no relay, so both add one.
    for phone in [HOST, GUEST] {
        let own = Some(vec![URLS[0].to_owned()]);
        network
            .with_page(phone, |page, _| page.stored.configure(&page.store, |it| it.relays = own));
    }
    network.run(10_000);
    network.play(SHORT_MATE);
    assert_eq!(network.outcomes(), [ended(Some(Side::Red), Cause::Checkmate); 2]);
    network.tell(GUEST, RemoteAction::Offer(Offer::Rematch));
    network.tell(HOST, RemoteAction::Accept);
    network.run(2000);
    network.play("c3c4");
    assert_eq!(network.played(HOST), "c3c4");
}

#[test]
fn an_earlier_backup_of_a_game_in_version_1_adds_nothing_and_leaves_it_as_it_is() {
    let stored = &fixture()["stored"];
    let store = Device::holding(&stored.to_string()).tab();
    let before = store.text(SavedRemote::KIND, ID).unwrap();
    let mut earlier: Value = serde_json::from_str(&before).unwrap();
    earlier["data"]["seat"] = code(fixture()["seat"].as_str().unwrap()).into();
    let backup = vec![(SavedRemote::KIND.to_owned(), ID.to_owned(), earlier.to_string())];
    assert_eq!(games_added(&store, &backup), 0);
    assert_eq!(store.text(SavedRemote::KIND, ID), Some(before));
}
