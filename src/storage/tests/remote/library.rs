//! What a remote game leaves in the library, and when its key goes.

use chuhe_game::outcome::Cause;
use chuhe_game::{Match, Terms};
use chuhe_links::LinkKind;
use chuhe_remote::{Offer, RemoteAction};
use chuhe_rules::Side;
use chuhe_storage::formats::SavedRemote;
use chuhe_storage::remote::StoredRemoteGames;
use chuhe_storage::store::Document;

use super::network::{GUEST, HOST, MINUTE, Network, SHORT_MATE, ended, jieqi};
use crate::library::library;

#[test]
fn each_player_keeps_a_finished_game_and_a_watcher_does_not() {
    let (moves, mate) = SHORT_MATE.rsplit_once(' ').unwrap();
    let mut network = Network::game(moves);
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    assert_eq!(library(network.store(HOST)).entries, []);
    network.play(mate);
    for phone in [HOST, GUEST] {
        assert_eq!(network.kept(phone), network.shown(phone));
    }
    assert_eq!(library(network.store(watcher)).entries, []);
}

#[test]
fn the_library_has_the_clock_where_a_resignation_or_an_agreed_draw_stopped_it() {
    let resigns = |phone| vec![(phone, RemoteAction::Resign)];
    let draw = vec![(GUEST, RemoteAction::Offer(Offer::Draw)), (HOST, RemoteAction::Accept)];
    for actions in [resigns(HOST), resigns(GUEST), draw] {
        let mut network = Network::timed(MINUTE, "h2e2 h9g7");
        network.run(20_000);
        for (phone, action) in actions {
            network.tell(phone, action);
        }
        network.run(10_000);
        network.tell(GUEST, RemoteAction::Offer(Offer::Rematch));
        network.open(HOST);
        assert_eq!(network.kept(HOST).clock, network.shown(HOST).clock);
    }
}

#[test]
fn a_guest_who_loses_the_seat_keeps_the_game_as_they_played_it() {
    let mut network = Network::game("h2e2 h9g7 h0g2 i9h9");
    let fresh = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    network.tell(fresh, RemoteAction::AskForSeat("Lan".into()));
    network.play("i0h0");
    network.tell(HOST, RemoteAction::GrantSeat);
    network.tell(fresh, RemoteAction::Move("g6g5".parse().unwrap()));
    let plies = |played: Match| played.game().plies().len();
    assert_eq!((plies(network.shown(GUEST)), plies(network.kept(GUEST))), (6, 5));
}

#[test]
fn a_loss_on_time_leaves_the_library_if_the_seats_other_device_had_moved() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    let tablet = network.visit(HOST, LinkKind::Seat);
    network.set_offline(tablet, true);
    network.run(30_000);
    network.play("h0g2");
    network.run(35_000);
    assert!(network.kept(tablet).outcome().is_some());
    network.set_offline(tablet, false);
    network.run(10_000);
    assert_eq!(library(network.store(tablet)).entries, []);
}

#[test]
fn a_finished_games_key_is_dropped_after_a_month_and_the_game_stays() {
    let network = Network::game(SHORT_MATE);
    let store = network.store(HOST);
    for (days, keys) in [(29, 1), (31, 0)] {
        StoredRemoteGames::open(store, network.now + days * 86_400_000);
        assert_eq!((store.ids(SavedRemote::KIND).len(), library(store).entries.len()), (keys, 1));
    }
}

#[test]
fn a_finished_games_key_is_dropped_once_the_game_is_deleted() {
    let network = Network::game(SHORT_MATE);
    let store = network.store(HOST);
    store.remove(Match::KIND, network.held(HOST).id());
    StoredRemoteGames::open(store, network.now);
    assert_eq!(store.ids(SavedRemote::KIND).len(), 0);
}

#[test]
fn a_win_that_is_claimed_goes_to_both_libraries_and_a_game_that_is_called_off_to_neither() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    network.close(GUEST);
    network.play_as(HOST, "h0g2");
    network.run(85_000);
    network.tell(HOST, RemoteAction::ClaimWin);
    assert_eq!(network.kept(HOST).outcome(), ended(Some(Side::Red), Cause::Timeout));
    network.open(GUEST);
    network.run(2000);
    assert_eq!(network.kept(GUEST).outcome(), network.kept(HOST).outcome());

    let mut network = Network::game("h2e2");
    network.tell(HOST, RemoteAction::CallOff);
    for phone in [HOST, GUEST] {
        StoredRemoteGames::open(network.store(phone), network.now);
        assert_eq!(library(network.store(phone)).entries, []);
        assert_eq!(network.store(phone).ids(SavedRemote::KIND).len(), 0);
    }
}

#[test]
fn jieqi_is_kept_with_its_reveals_and_without_a_move_that_was_never_turned_over() {
    let mut network = Network::game_of(&Terms { control: Some(MINUTE), ..jieqi() }, "b2b9 a6a5");
    network.close(GUEST);
    network.play_as(HOST, "a3a4");
    network.open(HOST);
    network.run(85_000);
    network.tell(HOST, RemoteAction::ClaimWin);
    network.open(GUEST);
    network.run(2000);
    for phone in [HOST, GUEST] {
        let kept = network.kept(phone);
        assert_eq!(kept, network.held(phone).to_kept_match());
        assert_eq!(kept.outcome(), ended(Some(Side::Red), Cause::Timeout));
        assert_eq!(kept.game().position().pool(Side::Black).total(), 13);
    }
}

#[test]
fn a_rematch_that_is_asked_for_within_the_hour_is_heard_after_a_reload_at_another_game() {
    let mut network = Network::game(SHORT_MATE);
    network.phones[HOST].game = None;
    network.open(HOST);
    network.skip(1_800_000);
    network.tell(GUEST, RemoteAction::Offer(Offer::Rematch));
    assert!(network.games(HOST).waiting().has_news_elsewhere);
}
