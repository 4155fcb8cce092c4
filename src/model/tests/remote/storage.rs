//! Remote games in the store: tabs, copies, and what cannot be read.

use chuhe_model::remote::{Act, Desk, Event, LinkFault, LinkKind, SavedRemote};
use chuhe_model::saved::Library;
use chuhe_model::store::{Document, Trouble, Unreadable};
use chuhe_rules::Side;

use super::network::{GUEST, HOST, Network, SHORT_MATE, plain};
use crate::sitting::mv;

fn saved(network: &Network, phone: usize) -> SavedRemote {
    network.phones[phone].store.read(&network.held(phone).id()).unwrap().unwrap()
}

#[test]
fn a_move_made_offline_survives_a_reload_and_goes_out_by_itself() {
    let mut network = Network::game("");
    network.set_offline(HOST, true);
    network.tell(HOST, Act::Move(mv("h2e2")));
    network.phones[HOST].game = None;
    network.open(HOST);
    network.set_offline(HOST, false);
    network.run(12_000);
    assert_eq!(network.played(GUEST), "h2e2");
}

#[test]
fn several_games_go_on_at_once_over_one_socket() {
    let mut network = Network::game("h2e2");
    network.invite_from(HOST, &plain());
    network.run(2000);
    network.tell(GUEST, Act::Move(mv("h9g7")));
    let turns: Vec<_> = network.desk(HOST).games().map(|game| game.awaits_player()).collect();
    assert_eq!((turns, network.relays[0].dials.len()), (vec![true, false], 2));
}

#[test]
fn two_tabs_share_one_game_without_a_relay() {
    let mut network = Network::game("");
    (0..2).for_each(|relay| network.kill(relay));
    let tab = network.add(network.phones[HOST].device.clone());
    network.follow(tab, &network.held(HOST).link(LinkKind::Join)).unwrap();
    network.act(HOST, Act::Move(mv("h2e2")));
    network.act(tab, Act::Move(mv("c3c4")));
    let written = network.phones[HOST].device.items.borrow().clone();
    [HOST, tab].into_iter().for_each(|phone| network.send(phone, Event::Stored));
    assert_eq!([HOST, tab].map(|phone| network.played(phone)), ["h2e2"; 2]);
    assert_eq!(*network.phones[HOST].device.items.borrow(), written);
}

#[test]
fn two_copies_merge_to_the_later_game_and_the_key_with_a_seat() {
    let mut network = Network::game("h2e2");
    let backup = saved(&network, GUEST);
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    network.play("h9g7 h0g2");
    for later in [saved(&network, GUEST), saved(&network, watcher)] {
        for merged in [backup.merged(&later), later.merged(&backup)] {
            let game = merged.unwrap().game().unwrap();
            assert_eq!((game.side(), game.table().game.plies().len()), (Some(Side::Black), 3));
        }
    }
}

#[test]
fn an_unreadable_game_is_left_as_it_is() {
    let mut network = Network::game("h2e2");
    let (id, link) = (network.held(GUEST).id(), network.held(HOST).link(LinkKind::Join));
    let newer = r#"{"version":2,"data":{}}"#;
    network.phones[GUEST].store.write_text(SavedRemote::KIND, &id, newer.to_owned());
    network.tell(GUEST, Act::Move(mv("h9g7")));
    network.phones[GUEST].game = None;
    network.open(GUEST);
    assert_eq!(network.follow(GUEST, &link), Err(LinkFault::Stored(Unreadable::Newer)));
    let store = &network.phones[GUEST].store;
    assert_eq!(
        (
            store.text(SavedRemote::KIND, &id).unwrap().as_str(),
            Library::read(store, |_| Default::default()).strays.len()
        ),
        (newer, 1)
    );
}

#[test]
fn play_goes_on_when_storage_is_full() {
    let mut network = Network::game("");
    network.phones[HOST].device.fill();
    network.play("h2e2 h9g7 h0g2");
    assert_eq!(network.phones[HOST].store.trouble(), Some(Trouble::Full));
    assert_eq!(network.played(GUEST), "h2e2 h9g7 h0g2");
}

#[test]
fn a_finished_games_key_is_dropped_after_a_month_and_the_game_stays() {
    let network = Network::game(SHORT_MATE);
    let store = &network.phones[HOST].store;
    for (days, keys) in [(29, 1), (31, 0)] {
        Desk::open(store, network.now + days * 86_400_000);
        assert_eq!(
            (
                store.ids(SavedRemote::KIND).len(),
                Library::read(store, |_| Default::default()).entries.len()
            ),
            (keys, 1)
        );
    }
}
