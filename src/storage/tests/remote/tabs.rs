//! Reloads, several tabs, and a store that is full or cannot be read.

use chuhe_links::LinkKind;
use chuhe_remote::{Offer, RemoteAction};
use chuhe_storage::formats::SavedRemote;
use chuhe_storage::remote::FollowError;
use chuhe_storage::store::{Document, StorageError, Unreadable};

use super::network::{GUEST, HOST, Network, jieqi, mv, plain};
use crate::library::library;

/// A second tab on the host's phone, at the same game.
fn second_tab(network: &mut Network) -> usize {
    let tab = network.add(network.phones[HOST].device.clone());
    network.follow(tab, &network.held(HOST).link(LinkKind::Join)).unwrap();
    tab
}

#[test]
fn two_tabs_give_one_answer_and_make_one_move_of_jieqi() {
    let mut network = Network::game_of(&jieqi(), "a3a4");
    let tab = second_tab(&mut network);
    network.run(2000);
    network.play_as(GUEST, "a6a5");
    network.act(HOST, RemoteAction::Move(mv("i3i4")));
    assert!(network.try_act(tab, RemoteAction::Move(mv("c3c4"))).is_err());
    network.run(3000);
    assert_eq!(network.shown(GUEST).game().plies().len(), 3);
    assert_eq!([HOST, tab].map(|tab| network.played(tab)), [(); 2].map(|()| network.played(GUEST)));
}

#[test]
fn a_move_made_offline_survives_a_reload_and_goes_out_by_itself() {
    let mut network = Network::game("");
    network.set_offline(HOST, true);
    network.tell(HOST, RemoteAction::Move(mv("h2e2")));
    network.phones[HOST].game = None;
    network.open(HOST);
    network.set_offline(HOST, false);
    network.run(12_000);
    assert_eq!(network.played(GUEST), "h2e2");
}

#[test]
fn two_tabs_share_one_game_without_a_relay() {
    let mut network = Network::game("");
    (0..2).for_each(|relay| network.kill(relay));
    let tab = second_tab(&mut network);
    network.act(HOST, RemoteAction::Move(mv("h2e2")));
    network.act(tab, RemoteAction::Move(mv("c3c4")));
    let written = network.phones[HOST].device.items.borrow().clone();
    [HOST, tab].into_iter().for_each(|phone| network.follow_store(phone));
    assert_eq!([HOST, tab].map(|phone| network.played(phone)), ["h2e2"; 2]);
    assert_eq!(*network.phones[HOST].device.items.borrow(), written);
}

#[test]
fn a_tab_that_hears_of_a_rematch_late_keeps_what_another_has_played_in_it() {
    let mut network = Network::game("h2e2");
    let tab = second_tab(&mut network);
    network.tell(HOST, RemoteAction::Resign);
    network.tell(HOST, RemoteAction::Offer(Offer::Rematch));
    network.follow_store(tab);
    network.set_offline(tab, true);
    network.tell(GUEST, RemoteAction::Accept);
    network.run(2000);
    network.play("c3c4 c6c5");
    network.set_offline(tab, false);
    network.run(10_000);
    network.open(HOST);
    assert_eq!([HOST, GUEST].map(|phone| network.played(phone)), ["c3c4 c6c5"; 2]);
    let rematch = network.games(tab).get(network.held(HOST).id()).unwrap();
    assert_eq!(rematch.to_match().game(), network.shown(HOST).game());
}

#[test]
fn a_game_that_one_tab_removes_is_gone_from_the_other() {
    let mut network = Network::game("h2e2");
    let (tab, id) = (second_tab(&mut network), network.held(HOST).id().to_owned());
    network.with_page(HOST, |page, _| page.stored.remove(&id, &page.store));
    network.follow_store(tab);
    network.run(2000);
    assert!(network.games(tab).current().is_none() && !network.games(tab).is_busy());
    assert_eq!(network.store(tab).ids(SavedRemote::KIND).len(), 0);
}

#[test]
fn a_name_chosen_in_one_tab_is_used_in_another() {
    let mut network = Network::game("");
    let tab = second_tab(&mut network);
    network
        .with_page(HOST, |page, _| page.stored.configure(&page.store, |it| it.name = "Lan".into()));
    network.follow_store(tab);
    assert_eq!(network.games(tab).settings.name, "Lan");
}

#[test]
fn an_unreadable_game_is_left_as_it_is() {
    for (text, why) in [
        (r#"{"version":4,"data":{}}"#, Unreadable::Newer),
        (r#"{"version":3,"data":{}}"#, Unreadable::Damaged),
    ] {
        let mut network = Network::game("h2e2");
        let (id, link) =
            (network.held(GUEST).id().to_owned(), network.held(HOST).link(LinkKind::Join));
        network.store(GUEST).write_text(SavedRemote::KIND, &id, text.to_owned());
        network.tell(GUEST, RemoteAction::Move(mv("h9g7")));
        network.phones[GUEST].game = None;
        network.open(GUEST);
        assert_eq!(network.follow(GUEST, &link), Err(FollowError::Stored(why)));
        let store = network.store(GUEST);
        assert_eq!(store.text(SavedRemote::KIND, &id).unwrap(), text);
        assert_eq!(library(store).unreadable.len(), 1);
    }
}

#[test]
fn a_damaged_link_stores_nothing() {
    let mut network = Network::game("h2e2");
    let stranger = network.add(Default::default());
    let link = network.held(HOST).link(LinkKind::Seat);
    assert!(matches!(network.follow(stranger, &link[..100]), Err(FollowError::Link(_))));
    assert_eq!(network.phones[stranger].device.used(), 0);
}

#[test]
fn play_goes_on_when_storage_is_full() {
    let mut network = Network::game("");
    network.phones[HOST].device.fill();
    network.play("h2e2 h9g7 h0g2");
    assert_eq!(network.store(HOST).error(), Some(StorageError::Full));
    assert_eq!(network.played(GUEST), "h2e2 h9g7 h0g2");
}

#[test]
fn an_invitation_may_be_ones_own_by_its_name_or_by_another_profile_having_its_game() {
    let mut network = Network::new(1);
    network.add(Default::default());
    let name = |network: &mut Network, phone, name: &str| {
        network.with_page(phone, |page, _| {
            page.stored.configure(&page.store, |it| it.name = name.into())
        });
    };
    name(&mut network, HOST, "Lan");
    network.invite_from(HOST, &plain());
    network.add(Default::default());
    let link = network.held(HOST).link(LinkKind::Join);
    let may_be_own = |network: &Network, phone: usize, device: usize| {
        let (page, code) =
            (network.phones[phone].page.as_ref().unwrap(), LinkKind::find(&link).unwrap().1);
        page.stored.may_be_own(code, &page.store, &network.phones[device].device)
    };
    assert!(!may_be_own(&network, HOST, HOST) && !may_be_own(&network, GUEST, GUEST));
    assert!(may_be_own(&network, GUEST, HOST));
    name(&mut network, GUEST, "Lan");
    assert!(may_be_own(&network, GUEST, GUEST));
}
