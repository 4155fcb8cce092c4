//! Takebacks, draws, resigning, rematches, names and phrases.

use chuhe_game::Terms;
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_remote::{Offer, Phrase, RemoteAction, RemotePlace};
use chuhe_rules::Side;

use super::network::{GUEST, HOST, Network, SHORT_MATE, ended, mv, plain};

/// Both act before either hears of the other.
fn cross(network: &mut Network, host: RemoteAction, guest: RemoteAction) {
    network.act(HOST, host);
    network.act(GUEST, guest);
    network.run(2000);
    assert_eq!(network.played(HOST), network.played(GUEST));
    assert_eq!(network.shown(HOST).outcome(), network.shown(GUEST).outcome());
}

#[test]
fn a_takeback_goes_back_to_the_askers_move() {
    for (asker, left) in [(HOST, "h2e2 h9g7"), (GUEST, "h2e2")] {
        let mut network = Network::game("h2e2 h9g7 h0g2");
        network.tell(asker, RemoteAction::Offer(Offer::Takeback));
        assert_eq!(network.status(1 - asker).asked, Some(Offer::Takeback));
        network.tell(1 - asker, RemoteAction::Accept);
        assert_eq!([HOST, GUEST].map(|phone| network.played(phone)), [left; 2]);
        assert_eq!(network.status(asker).offered, None);
        assert!(network.held(asker).awaits_player());
    }
}

#[test]
fn a_refusal_is_shown_and_a_move_ends_an_offer() {
    let mut network = Network::game("h2e2");
    network.tell(HOST, RemoteAction::Offer(Offer::Draw));
    network.tell(GUEST, RemoteAction::Decline);
    let status = network.status(HOST);
    assert_eq!((status.offered, status.refused), (None, Some(Offer::Draw)));

    network.tell(HOST, RemoteAction::Offer(Offer::Takeback));
    network.play("h9g7");
    network.tell(GUEST, RemoteAction::Accept);
    assert_eq!((network.status(HOST).offered, network.played(HOST).as_str()), (None, "h2e2 h9g7"));
}

#[test]
fn a_draw_offer_outlasts_its_makers_move() {
    let mut network = Network::game("");
    network.tell(HOST, RemoteAction::Offer(Offer::Draw));
    network.play("h2e2");
    network.tell(GUEST, RemoteAction::Accept);
    assert_eq!(network.shown(HOST).outcome(), ended(None, Cause::Agreement));
}

#[test]
fn crossing_draw_offers_are_a_draw() {
    let mut network = Network::game("h2e2");
    cross(&mut network, RemoteAction::Offer(Offer::Draw), RemoteAction::Offer(Offer::Draw));
    assert_eq!(network.shown(HOST).outcome(), ended(None, Cause::Agreement));
}

#[test]
fn a_resignation_stands_though_it_crosses_a_move() {
    let mut network = Network::game("h2e2");
    cross(&mut network, RemoteAction::Resign, RemoteAction::Move(mv("h9g7")));
    assert_eq!(network.shown(GUEST).outcome(), ended(Some(Side::Black), Cause::Resignation));
    assert_eq!(network.played(HOST), "h2e2 h9g7");
}

#[test]
fn a_mate_stands_though_it_crosses_an_acceptance() {
    let mut network = Network::game(SHORT_MATE.strip_suffix("b4e4").unwrap());
    network.tell(HOST, RemoteAction::Offer(Offer::Draw));
    cross(&mut network, RemoteAction::Move(mv("b4e4")), RemoteAction::Accept);
    assert_eq!(network.shown(GUEST).outcome(), ended(Some(Side::Red), Cause::Checkmate));
}

#[test]
fn a_rematch_swaps_colours_unless_there_is_a_handicap() {
    for (handicap, side) in [(Handicap::None, Side::Black), (Handicap::Horse, Side::Red)] {
        let mut network = Network::game_of(&Terms { handicap, ..plain() }, "h2e2");
        network.tell(GUEST, RemoteAction::Rename("Lan".into()));
        network.tell(GUEST, RemoteAction::Resign);
        network.tell(GUEST, RemoteAction::Offer(Offer::Rematch));
        network.tell(HOST, RemoteAction::Accept);
        network.run(2000);
        assert_eq!(
            (network.held(HOST).side(), network.status(GUEST).place),
            (Some(side), RemotePlace::Seated)
        );
        network.play("c3c4");
        assert_eq!([HOST, GUEST].map(|phone| network.played(phone)), ["c3c4"; 2]);
        assert_eq!(network.shown(HOST).seats[!side].name, "Lan");
    }
}

#[test]
fn a_phrase_stays_for_a_move_by_each() {
    let mut network = Network::game("");
    network.tell(HOST, RemoteAction::Say(Phrase::Hello));
    network.play("h2e2");
    assert_eq!(network.status(GUEST).phrases.0, [Some(Phrase::Hello), None]);
    network.play("h9g7");
    assert_eq!(network.status(GUEST).phrases.0, [None, None]);
}
