//! How relays are used, and what happens when they fail.

use base64ct::{Base64, Encoding};
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_links::LinkKind;
use chuhe_nostr::{Reach, RelayHealth};
use chuhe_remote::{Delivery, Offer, Phrase, RemoteAction, RemoteEvent};
use chuhe_rules::Move;

use super::network::{GUEST, HOST, Network, SHORT_MATE, URLS, mv, plain};

#[test]
fn no_socket_is_opened_without_a_remote_game() {
    let mut network = Network::new(1);
    let phone = network.add(Default::default());
    network.run(10_000);
    assert_eq!((network.relays[0].dials.len(), network.games(phone).is_busy()), (0, false));
}

#[test]
fn the_sockets_close_an_hour_after_a_finished_game_is_left() {
    let mut network = Network::game(SHORT_MATE);
    network.with_page(HOST, |page, now| page.show("a local game", now));
    network.skip(3_600_000);
    assert!(!network.games(HOST).is_busy());
}

#[test]
fn a_move_is_one_event_and_an_idle_game_is_silent() {
    let mut network = Network::game("");
    let before = network.relays[0].offers.len();
    network.play("h2e2 h9g7 h0g2");
    network.run(3_600_000);
    assert_eq!((network.relays[0].offers.len() - before, network.relays[0].dials.len()), (3, 2));
}

#[test]
fn relays_see_no_name_and_no_move() {
    let mut network = Network::game("h2e2");
    network.tell(HOST, RemoteAction::Rename("Wang Tianyi".into()));
    for event in network.relays[0].events.values() {
        let content = Base64::decode_vec(event["content"].as_str().unwrap()).unwrap();
        assert!(!String::from_utf8_lossy(&content).contains("Wang"));
        assert_eq!((content.len() - 41) % 128, 0);
    }
}

#[test]
fn several_games_go_on_at_once_over_one_socket() {
    let mut network = Network::game("h2e2");
    network.invite_from(HOST, &plain());
    network.run(2000);
    network.tell(GUEST, RemoteAction::Move(mv("h9g7")));
    let turns: Vec<_> = network.games(HOST).iter().map(|game| game.awaits_player()).collect();
    assert_eq!((turns, network.relays[0].dials.len()), (vec![true, false], 2));
}

#[test]
fn one_relay_that_works_is_enough() {
    let mut network = Network::game("h2e2");
    network.kill(0);
    network.play("h9g7 h0g2");
    network.run(2000);
    assert_eq!(network.played(GUEST), "h2e2 h9g7 h0g2");
    assert_eq!(
        URLS.map(|url| network.games(HOST).health(url)),
        [RelayHealth::Unreachable, RelayHealth::Connected]
    );
}

#[test]
fn either_device_publishes_a_forgotten_game_again() {
    let mut network = Network::game("h2e2 h9g7");
    network.close(GUEST);
    (0..2).for_each(|relay| network.kill(relay));
    assert_eq!(network.status(HOST).reach, Reach::Trying);
    network.run(2000);
    assert_eq!(network.status(HOST).reach, Reach::None);
    network.relays[1].is_down = false;
    network.run(10_000);
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    assert_eq!(network.played(watcher), "h2e2 h9g7");
}

#[test]
fn a_dead_relay_is_tried_less_and_less_often_and_at_once_on_waking() {
    let mut network = Network::invited(&plain());
    network.kill(0);
    network.run(600_000);
    let dials = network.relays[0].dials.len();
    assert!((10..20).contains(&dials), "{dials}");
    network.send(HOST, RemoteEvent::Wake);
    assert_eq!(network.relays[0].dials.len(), dials + 1);
}

#[test]
fn a_socket_that_died_silently_is_replaced() {
    let mut network = Network::game("");
    network.relays.iter_mut().for_each(|relay| relay.is_mute = true);
    network.tell(HOST, RemoteAction::Move(mv("h2e2")));
    network.relays.iter_mut().for_each(|relay| relay.is_mute = false);
    network.run(12_000);
    assert_eq!(network.played(GUEST), "h2e2");
}

#[test]
fn a_player_who_only_waits_finds_a_silent_socket_within_30_s_and_publishes_nothing() {
    let mut network = Network::game("h2e2");
    (0..2).for_each(|relay| network.silence(HOST, relay));
    network.play("h9g7");
    let before = network.relays[0].offers.len();
    assert_eq!(network.played(HOST), "h2e2");
    network.run(29_000);
    assert_eq!(
        (network.played(HOST).as_str(), network.relays[0].offers.len()),
        ("h2e2 h9g7", before)
    );
}

#[test]
fn a_move_that_relays_accept_and_drop_is_not_called_sent() {
    let mut network = Network::game("");
    network.relays.iter_mut().for_each(|relay| relay.drops_posts = true);
    network.play("h2e2");
    network.run(20_000);
    assert_eq!(network.status(HOST).delivery, Some(Delivery::Waiting));
    network.relays[1].drops_posts = false;
    network.run(60_000);
    assert_eq!(network.played(GUEST), "h2e2");
}

#[test]
fn an_ending_is_published_until_the_opponent_has_seen_it() {
    let (moves, mate) = SHORT_MATE.rsplit_once(' ').unwrap();
    for ending in [RemoteAction::Move(mv(mate)), RemoteAction::Resign] {
        let mut network = Network::game(moves);
        let is_settled = |network: &Network| {
            network.phones[HOST].device.borrow().values().all(|saved| saved.is_settled)
        };
        network.close(GUEST);
        network.tell(HOST, ending);
        let outcome = network.shown(HOST).outcome();
        network.phones[HOST].game = None;
        network.close(HOST);
        network.relays.iter_mut().for_each(|relay| relay.events.clear());
        network.skip(86_400_000);
        network.open(HOST);
        network.run(10_000);
        assert!(!is_settled(&network));
        network.open(GUEST);
        network.run(3000);
        assert_eq!(network.shown(GUEST).outcome(), outcome);
        assert!(is_settled(&network) && !network.games(HOST).is_busy());
    }
}

#[test]
fn a_relay_added_after_inviting_counts_only_once_the_friend_is_heard_there() {
    let add_relay = |network: &mut Network, phone| {
        let own = Some(vec![URLS[1].to_owned()]);
        network.with_page(phone, |page, _| page.games_mut().settings.relays = own);
        network.run(10_000);
    };
    for sends_link_again in [false, true] {
        let mut network = Network::new(1);
        network.listed = 1;
        network.invite(&plain());
        network.visit(HOST, LinkKind::Join);
        network.run(2000);
        network.kill(0);
        add_relay(&mut network, HOST);
        network.play("h2e2");
        let status = network.status(HOST);
        assert_eq!((status.delivery, status.reach), (Some(Delivery::Waiting), Reach::None));

        if sends_link_again {
            network.follow(GUEST, &network.held(HOST).link(LinkKind::Join)).unwrap();
            network.run(2000);
        } else {
            add_relay(&mut network, GUEST);
        }
        network.play("h9g7 h0g2");
        assert_eq!(network.status(HOST).delivery, Some(Delivery::Sent));
        assert_eq!(network.played(GUEST), "h2e2 h9g7 h0g2");
    }
}

#[test]
fn a_rate_limit_is_waited_out_and_the_newest_message_carries_everything() {
    let mut network = Network::game("");
    network.kill(1);
    network.relays[0].posts_per_minute = Some(3);
    let before = network.relays[0].offers.len();
    for action in [
        RemoteAction::Say(Phrase::Hello),
        RemoteAction::Move(mv("h2e2")),
        RemoteAction::Offer(Offer::Draw),
    ] {
        network.tell(HOST, action);
    }
    assert_eq!(network.played(GUEST), "");
    network.run(70_000);
    assert_eq!(
        (network.played(GUEST).as_str(), network.status(GUEST).asked),
        ("h2e2", Some(Offer::Draw))
    );
    assert!(network.relays[0].offers.len() - before <= 6);
}

#[test]
fn a_relay_that_refuses_is_left_alone_and_its_words_are_shown() {
    let mut network = Network::game("");
    network.relays[0].refusal = Some("blocked: members only");
    let before = network.relays[0].offers.len();
    network.play("h2e2 h9g7 h0g2 i9h9");
    network.run(60_000);
    assert_eq!(network.relays[0].offers.len() - before, 2);
    assert_eq!(
        network.games(HOST).health(URLS[0]),
        RelayHealth::Refusing("blocked: members only".into())
    );
}

#[test]
fn a_clock_that_is_hours_fast_still_gets_its_move_through() {
    let mut network = Network::game("");
    network.phones[HOST].skew = 8 * 3_600_000;
    network.act(HOST, RemoteAction::Move(mv("h2e2")));
    network.run(5_000);
    assert_eq!(network.played(GUEST), "h2e2");
}

#[test]
fn a_test_says_whether_a_relay_takes_a_message() {
    let mut network = Network::new(1);
    let phone = network.add(Default::default());
    let test = |network: &mut Network| {
        let seeds = [network.seed(), network.seed()];
        network.with_page(phone, |page, _| page.games_mut().test_relay(URLS[0], seeds).unwrap());
        assert_eq!(network.games(phone).health(URLS[0]), RelayHealth::Connecting);
        network.run(10_000);
        assert!(!network.games(phone).is_busy());
        network.games(phone).health(URLS[0])
    };
    assert_eq!(test(&mut network), RelayHealth::Passed);
    network.relays[0].refusal = Some("pow: 20 bits");
    assert_eq!(test(&mut network), RelayHealth::Refusing("pow: 20 bits".into()));
    network.relays[0].is_mute = true;
    assert_eq!(test(&mut network), RelayHealth::Unreachable);
}

/// A move that brings no ending near.
pub fn quiet_move(network: &mut Network) -> Move {
    let games = [HOST, GUEST].map(|phone| network.shown(phone).game().clone());
    let game = games.into_iter().rev().max_by_key(|game| game.plies().len()).unwrap();
    let mut moves: Vec<Move> = game.position().legal_moves().into_iter().collect();
    network.rng.shuffle(&mut moves);
    let wants_capture = game.position().quiet_plies() > 30;
    moves.sort_by_key(|mv| game.position().piece_at(mv.to).is_some() != wants_capture);
    let goes_on = |&mv: &Move| {
        game.position().outcomes(mv).all(|(mv, _)| {
            let mut game = game.clone();
            game.play(mv).is_ok() && game.verdict().is_none()
        })
    };
    moves.into_iter().find(goes_on).unwrap()
}

/// Plays until the game has that many plies, each after some thought.
pub fn play_long(network: &mut Network, plies: usize) {
    while network.shown(HOST).game().plies().len() < plies {
        let mv = quiet_move(network);
        network.run(15_000);
        network.play(&mv.to_string());
    }
}

#[test]
fn a_message_at_ply_300_is_under_4_kb() {
    let mut network =
        Network::timed(TimeControl { minutes: 90, pace: Pace::Increment, seconds: 30 }, "");
    for phone in [HOST, GUEST] {
        network.tell(phone, RemoteAction::Rename("𠀋".repeat(24)));
    }
    play_long(&mut network, 300);
    let longest =
        network.relays[0].events.values().map(|event| event.to_string().len()).max().unwrap();
    assert!((1200..4000).contains(&longest), "{longest}");
}
