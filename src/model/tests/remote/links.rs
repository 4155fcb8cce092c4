//! Links that are damaged, and games played by link alone.

use chuhe_model::outcome::Cause;
use chuhe_model::remote::{Act, Delivery, LinkFault, LinkKind, Offer, Place, relay_url};
use chuhe_rules::Side;

use super::network::{GUEST, HOST, Network, SHORT_MATE, plain};
use super::relays::play_long;
use crate::sitting::{ended, mv};

fn without_relays(mut network: Network) -> Network {
    (0..2).for_each(|relay| network.kill(relay));
    network
}

/// Acts, and sends the opponent the link, which is returned.
fn by_link(network: &mut Network, phone: usize, act: Act) -> String {
    network.act(phone, act);
    let link = network.held(phone).link(LinkKind::Move);
    network.follow(1 - phone, &link).unwrap();
    link
}

#[test]
fn a_whole_game_and_its_rematch_need_no_relay() {
    let mut network = without_relays(Network::new(1));
    network.invite(&plain());
    network.visit(HOST, LinkKind::Join);
    for (ply, text) in SHORT_MATE.split(' ').enumerate() {
        by_link(&mut network, ply % 2, Act::Move(mv(text)));
    }
    assert_eq!(network.table(GUEST).outcome, ended(Some(Side::Red), Cause::Checkmate));
    assert_eq!(network.standing(GUEST).delivery, Some(Delivery::Answered));

    by_link(&mut network, GUEST, Act::Offer(Offer::Rematch));
    by_link(&mut network, HOST, Act::Accept);
    by_link(&mut network, GUEST, Act::Move(mv("c3c4")));
    assert_eq!(
        (network.played(HOST).as_str(), network.standing(HOST).place),
        ("c3c4", Place::Seated)
    );
}

#[test]
fn a_move_link_stays_short_in_a_long_game() {
    let mut network = Network::game("");
    play_long(&mut network, 100);
    let mut network = without_relays(network);
    let mv = network.table(HOST).game.position().legal_moves()[0];
    let link = by_link(&mut network, HOST, Act::Move(mv));
    assert!(link.len() < 140, "{link}");
    assert_eq!(network.table(GUEST).game.plies().len(), 101);
}

#[test]
fn offers_and_resigning_travel_by_link_and_an_old_link_changes_nothing() {
    let mut network = without_relays(Network::game("h2e2 h9g7 h0g2 i9h9 i0h0 g6g5"));
    let old = by_link(&mut network, HOST, Act::Move(mv("h0h6")));
    by_link(&mut network, HOST, Act::Offer(Offer::Takeback));
    by_link(&mut network, GUEST, Act::Accept);
    by_link(&mut network, HOST, Act::Move(mv("c3c4")));
    network.follow(GUEST, &old).unwrap();
    assert_eq!(network.played(GUEST), "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5 c3c4");
    by_link(&mut network, GUEST, Act::Resign);
    assert_eq!(network.table(HOST).outcome, ended(Some(Side::Red), Cause::Resignation));
}

#[test]
fn a_move_link_needs_its_game() {
    let mut network = Network::game("h2e2 h9g7");
    let behind = network.visit(GUEST, LinkKind::Seat);
    network.set_offline(behind, true);
    network.play("h0g2 i9h9 i0h0 g6g5 h0h6");
    let (link, stranger) =
        (network.held(HOST).link(LinkKind::Move), network.add(Default::default()));
    assert_eq!(network.follow(stranger, &link), Err(LinkFault::UnknownGame));
    assert_eq!(network.follow(behind, &link), Err(LinkFault::Misfit));
    assert_eq!(network.played(behind), "h2e2 h9g7");
}

#[test]
fn a_link_that_is_cut_short_or_altered_is_refused_and_stores_nothing() {
    let mut network = Network::game("h2e2");
    let stranger = network.add(Default::default());
    for kind in [LinkKind::Join, LinkKind::Seat, LinkKind::Move] {
        let link = network.held(HOST).link(kind);
        for at in 7..link.len() {
            let other = if &link[at..=at] == "A" { "Q" } else { "A" };
            for damaged in [link[..at].to_owned(), [&link[..at], other, &link[at + 1..]].concat()] {
                assert_eq!(network.follow(stranger, &damaged), Err(LinkFault::Damaged));
            }
        }
    }
    assert_eq!(
        network.follow(stranger, &format!("#/join/{}", "A".repeat(1 << 20))),
        Err(LinkFault::Damaged)
    );
    assert_eq!(network.phones[stranger].device.used(), 0);
}

#[test]
fn a_link_is_found_inside_a_chat_message() {
    let found = LinkKind::find("来下棋 https://example.org/qi/?from=wechat#/join/AQ-_x9，等你");
    assert_eq!(found, Some((LinkKind::Join, "AQ-_x9")));
    assert_eq!(LinkKind::find("https://example.org/"), None);
}

#[test]
fn a_relays_address_is_a_websocket_url() {
    assert_eq!(relay_url(" relay.example.org/ ").as_deref(), Some("wss://relay.example.org"));
    assert_eq!(relay_url("WS://192.168.1.2:6969").as_deref(), Some("ws://192.168.1.2:6969"));
    for text in
        ["", "https://example.org", "wss://", "wss://a b", "wss://a#b", "<b>", &"a".repeat(101)]
    {
        assert_eq!(relay_url(text), None, "{text}");
    }
}
