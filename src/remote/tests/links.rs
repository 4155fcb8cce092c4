//! Links that are damaged, and games played by link alone.

use chuhe_game::outcome::Cause;
use chuhe_links::LinkKind;
use chuhe_remote::{Delivery, Offer, RemoteAction, RemoteLinkError, RemotePlace, WireError};
use chuhe_rules::Side;

use super::network::{GUEST, HOST, Network, SHORT_MATE, ended, mv, plain};
use super::relays::play_long;

fn without_relays(mut network: Network) -> Network {
    (0..2).for_each(|relay| network.kill(relay));
    network
}

/// Acts, and sends the opponent the link, which is returned.
fn by_link(network: &mut Network, phone: usize, action: RemoteAction) -> String {
    network.act(phone, action);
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
        let link = by_link(&mut network, ply % 2, RemoteAction::Move(mv(text)));
        assert!(ply <= 4 || link.len() < 140, "{link}");
    }
    assert_eq!(network.shown(GUEST).outcome(), ended(Some(Side::Red), Cause::Checkmate));
    assert_eq!(network.status(GUEST).delivery, Some(Delivery::Answered));

    by_link(&mut network, GUEST, RemoteAction::Offer(Offer::Rematch));
    by_link(&mut network, HOST, RemoteAction::Accept);
    by_link(&mut network, GUEST, RemoteAction::Move(mv("c3c4")));
    assert_eq!(
        (network.played(HOST).as_str(), network.status(HOST).place),
        ("c3c4", RemotePlace::Seated)
    );
}

#[test]
fn a_move_link_stays_short_in_a_long_game() {
    let mut network = Network::game("");
    play_long(&mut network, 100);
    let mut network = without_relays(network);
    let mv = network.shown(HOST).game().position().legal_moves()[0];
    let link = by_link(&mut network, HOST, RemoteAction::Move(mv));
    assert!(link.len() < 140, "{link}");
    assert_eq!(network.shown(GUEST).game().plies().len(), 101);
}

#[test]
fn offers_and_resigning_travel_by_link_and_an_old_link_changes_nothing() {
    let mut network = without_relays(Network::game("h2e2 h9g7 h0g2 i9h9 i0h0 g6g5"));
    let old = by_link(&mut network, HOST, RemoteAction::Move(mv("h0h6")));
    by_link(&mut network, HOST, RemoteAction::Offer(Offer::Takeback));
    by_link(&mut network, GUEST, RemoteAction::Accept);
    by_link(&mut network, HOST, RemoteAction::Move(mv("c3c4")));
    network.follow(GUEST, &old).unwrap();
    assert_eq!(network.played(GUEST), "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5 c3c4");
    by_link(&mut network, GUEST, RemoteAction::Resign);
    assert_eq!(network.shown(HOST).outcome(), ended(Some(Side::Red), Cause::Resignation));
}

#[test]
fn a_move_link_needs_its_game() {
    let mut network = Network::game("h2e2 h9g7");
    let behind = network.visit(GUEST, LinkKind::Seat);
    network.set_offline(behind, true);
    network.play("h0g2 i9h9 i0h0 g6g5 h0h6");
    let (link, stranger) =
        (network.held(HOST).link(LinkKind::Move), network.add(Default::default()));
    assert_eq!(network.follow(stranger, &link), Err(RemoteLinkError::UnknownGame));
    assert_eq!(network.follow(behind, &link), Err(RemoteLinkError::Misfit));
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
                assert_eq!(network.follow(stranger, &damaged), Err(WireError::Damaged.into()));
            }
        }
    }
    assert_eq!(
        network.follow(stranger, &format!("#/join/{}", "A".repeat(1 << 20))),
        Err(WireError::Damaged.into())
    );
    assert_eq!(network.phones[stranger].device.borrow().len(), 0);
}
