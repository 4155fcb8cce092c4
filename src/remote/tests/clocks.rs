//! Time at a distance.

use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::outcome::Cause;
use chuhe_links::LinkKind;
use chuhe_remote::{GRACE, Offer, RemoteAction};
use chuhe_rules::Side;

use super::forger::Forger;
use super::network::{GUEST, HOST, Network, ended, mv};

const MINUTE: TimeControl = TimeControl { minutes: 1, pace: Pace::Increment, seconds: 0 };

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
fn a_move_made_offline_costs_only_its_thinking_time() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    network.set_offline(HOST, true);
    network.run(5_000);
    network.act(HOST, RemoteAction::Move(mv("h0g2")));
    network.run(300_000);
    network.set_offline(HOST, false);
    network.run(10_000);
    assert_eq!((seconds(&network, GUEST, Side::Red), network.shown(GUEST).outcome()), (55, None));
}

/// The guest drops out, and the host waits out the clock and the grace, and claims.
fn claimed() -> Network {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    network.close(GUEST);
    network.tell(HOST, RemoteAction::Move(mv("h0g2")));
    network.run(59_000);
    assert_eq!(network.status(HOST).grace, None);
    network.run(11_000);
    assert_eq!(network.status(HOST).grace, Some(50));
    network.tell(HOST, RemoteAction::Offer(Offer::TimeClaim));
    assert_eq!(network.status(HOST).claimant, None);
    network.run(GRACE);
    network.tell(HOST, RemoteAction::Offer(Offer::TimeClaim));
    network.open(GUEST);
    network.run(2000);
    for phone in [HOST, GUEST] {
        assert_eq!(
            (network.status(phone).claimant, network.shown(phone).outcome()),
            (Some(Side::Red), None)
        );
    }
    network
}

#[test]
fn a_time_out_is_a_claim_until_the_loser_admits_it() {
    let mut network = claimed();
    network.tell(GUEST, RemoteAction::Accept);
    assert_eq!(network.shown(HOST).outcome(), ended(Some(Side::Red), Cause::Timeout));
}

#[test]
fn a_player_who_never_saw_the_move_may_play_on() {
    let mut network = claimed();
    network.play("i9h9");
    assert_eq!((network.status(HOST).claimant, seconds(&network, HOST, Side::Black)), (None, 59));
}

#[test]
fn a_game_out_of_view_uses_no_time() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    network.with_page(GUEST, |page, _| page.games_mut().in_view = false);
    network.play("h0g2");
    network.run(90_000);
    assert_eq!(seconds(&network, GUEST, Side::Black), 60);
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
