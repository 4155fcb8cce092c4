//! Time at a distance.

use chuhe_game::clock::TimeControl;
use chuhe_game::outcome::Cause;
use chuhe_links::LinkKind;
use chuhe_remote::{Offer, RemoteAction};
use chuhe_rules::Side;

use super::forger::Forger;
use super::network::{GUEST, HOST, MINUTE, Network, ended, mv};

/// The whole seconds that a phone shows for a side.
fn seconds(network: &Network, phone: usize, side: Side) -> u64 {
    network.shown(phone).reading(side, network.time(phone)).unwrap().total.div_ceil(1000)
}

#[test]
fn time_counts_once_both_have_moved() {
    let mut network = Network::timed(MINUTE, "h2e2");
    network.run(120_000);
    network.play("h9g7");
    network.run(10_000);
    assert_eq!(Side::ALL.map(|side| seconds(&network, HOST, side)), [50, 60]);
}

#[test]
fn the_devices_need_not_agree_on_the_time_of_day() {
    let mut network = Network::timed(MINUTE, "");
    network.phones[GUEST].skew = -5 * 3_600_000;
    network.play("h2e2 h9g7 h0g2");
    network.run(7_000);
    network.play("i9h9");
    assert_eq!([HOST, GUEST].map(|phone| seconds(&network, phone, Side::Black)), [53; 2]);
}

#[test]
fn a_player_whose_own_time_runs_out_admits_it() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    network.run(62_000);
    assert_eq!(network.shown(GUEST).outcome(), ended(Some(Side::Black), Cause::Timeout));
}

#[test]
fn a_move_made_offline_costs_its_thinking_time_and_starts_no_clock_until_it_is_out() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    network.close(GUEST);
    network.set_offline(HOST, true);
    network.run(5_000);
    network.act(HOST, RemoteAction::Move(mv("h0g2")));
    network.run(300_000);
    network.phones[HOST].is_offline = false;
    network.open(HOST);
    network.run(10_000);
    network.open(GUEST);
    network.run(100);
    assert_eq!(Side::ALL.map(|side| seconds(&network, GUEST, side)), [55, 50]);
}

#[test]
fn time_runs_from_when_the_move_reached_a_relay_whoever_looks_and_whatever_the_clocks_say() {
    for skew in [0, 40_000, -40_000, 3 * 3_600_000, -9 * 3_600_000] {
        for closes in [false, true] {
            let mut network = Network::timed(MINUTE, "");
            network.phones[GUEST].skew = skew;
            network.open(GUEST);
            network.run(5000);
            network.play("h2e2 h9g7");
            network.run(5000);
            network.with_page(GUEST, |page, _| page.games_mut().in_view = false);
            if closes {
                network.close(GUEST);
            }
            network.run(15_000);
            network.play_as(HOST, "h0g2");
            network.run(25_000);
            network.open(GUEST);
            network.run(100);
            let left = [HOST, GUEST].map(|phone| seconds(&network, phone, Side::Black));
            assert!(left.iter().all(|left| (34..=36).contains(left)), "{skew} {closes} {left:?}");
        }
    }
}

#[test]
fn a_player_who_returns_after_their_flag_has_lost_though_nobody_claimed() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    network.close(GUEST);
    network.play_as(HOST, "h0g2");
    network.run(180_000);
    network.open(GUEST);
    network.run(2000);
    assert_eq!(network.outcomes(), [ended(Some(Side::Red), Cause::Timeout); 2]);
}

#[test]
fn moving_to_another_device_gives_no_time_back() {
    // The link is made before the turn begins or during it, and whole or for a QR code.
    for (is_early, is_bare, skew) in [
        (true, false, 0),
        (true, true, 0),
        (false, false, 0),
        (false, true, 0),
        (false, true, 5 * 3_600_000),
        (false, false, -5 * 3_600_000),
    ] {
        let mut network = Network::timed(MINUTE, "");
        network.phones[HOST].skew = -600_000;
        network.open(HOST);
        network.run(5000);
        network.play("h2e2 h9g7");
        let link = |network: &Network| match is_bare {
            true => network.held(GUEST).bare_seat_link(),
            false => network.held(GUEST).link(LinkKind::Seat),
        };
        let early = link(&network);
        network.play("h0g2");
        network.run(40_000);
        let (link, tablet) =
            (if is_early { early } else { link(&network) }, network.add(Default::default()));
        network.close(GUEST);
        network.phones[tablet].skew = skew;
        network.follow(tablet, &link).unwrap();
        network.run(5000);
        let left = seconds(&network, tablet, Side::Black);
        assert!((14..=16).contains(&left), "{is_early} {is_bare} {skew}: {left}");
    }
}

#[test]
fn days_for_each_move_are_given_afresh_and_run_while_the_page_is_closed() {
    const DAY: u64 = 86_400_000;
    let mut network = Network::timed(TimeControl::days_per_move(3), "h2e2 h9g7");
    network.skip(2 * DAY);
    network.close(GUEST);
    network.play_as(HOST, "h0g2");
    network.skip(DAY);
    network.open(GUEST);
    network.run(2000);
    let hours = |side| {
        let reading = network.shown(GUEST).reading(side, network.now).unwrap();
        reading.until_flag.div_ceil(3_600_000)
    };
    assert_eq!(Side::ALL.map(hours), [72, 48]);
    network.close(GUEST);
    network.skip(2 * DAY + 30_000);
    network.tell(HOST, RemoteAction::ClaimWin);
    assert_eq!(network.shown(HOST).outcome(), ended(Some(Side::Red), Cause::Timeout));
}

#[test]
fn a_flag_on_a_forgotten_device_yields_to_the_move_made_elsewhere() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    let tablet = network.visit(HOST, LinkKind::Seat);
    network.set_offline(tablet, true);
    network.run(30_000);
    network.play("h0g2");
    network.run(35_000);
    network.set_offline(tablet, false);
    network.run(10_000);
    assert_eq!([HOST, GUEST, tablet].map(|phone| network.shown(phone).outcome()), [None; 3]);
}

#[test]
fn a_move_that_took_more_than_the_clock_had_is_refused() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7 h0g2");
    for (tenths, plies) in [(600, 3), (599, 4)] {
        let forger = Forger::of(network.held(GUEST)).says(|said| {
            said.add(mv("i9h9"));
            said.plies[3].2 = tenths;
        });
        network.deliver(HOST, &forger.event(network.now));
        assert_eq!(network.shown(HOST).game().plies().len(), plies);
    }
}

#[test]
fn a_resignation_or_an_agreed_draw_stops_the_clock_where_it_stands() {
    let draw = vec![(GUEST, RemoteAction::Offer(Offer::Draw)), (HOST, RemoteAction::Accept)];
    for actions in [vec![(HOST, RemoteAction::Resign)], vec![(GUEST, RemoteAction::Resign)], draw] {
        let mut network = Network::timed(MINUTE, "h2e2 h9g7");
        network.run(20_000);
        for (phone, action) in actions {
            network.tell(phone, action);
        }
        let stopped = [HOST, GUEST].map(|phone| seconds(&network, phone, Side::Red));
        assert!(stopped.iter().all(|left| (35..=40).contains(left)), "{stopped:?}");
        network.run(10_000);
        network.tell(GUEST, RemoteAction::Offer(Offer::Rematch));
        network.open(HOST);
        assert_eq!([HOST, GUEST].map(|phone| seconds(&network, phone, Side::Red)), stopped);
    }
}

#[test]
fn a_resignation_heard_late_does_not_look_like_a_fallen_flag() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    network.close(GUEST);
    network.tell(HOST, RemoteAction::Resign);
    network.run(300_000);
    network.open(GUEST);
    network.run(2000);
    assert_eq!(network.shown(GUEST).outcome(), ended(Some(Side::Black), Cause::Resignation));
    assert_eq!(seconds(&network, GUEST, Side::Red), 60);
}
