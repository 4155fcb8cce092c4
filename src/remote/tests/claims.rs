//! Ending a game without the opponent: claims on time, true and false, and calling a game off.

use chuhe_game::outcome::{Cause, Outcome};
use chuhe_links::LinkKind;
use chuhe_remote::{
    ABANDONED_AFTER, ActionError, Closure, GRACE, LONGEST_GRACE, Offer, RemoteAction, RemoteNotice,
};
use chuhe_rules::Side;

use super::display::notice;
use super::forger::{CALL_OFF, Forger};
use super::network::{GUEST, HOST, MINUTE, Network, SHORT_MATE, ended, mv};

const OPENING: &str = "h2e2 h9g7 h0g2";

fn on_time(winner: Side) -> Option<Outcome> {
    ended(Some(winner), Cause::Timeout)
}

fn claim(network: &mut Network, phone: usize) -> Result<(), ActionError> {
    network.try_act(phone, RemoteAction::ClaimWin)?;
    network.run(100);
    Ok(())
}

fn disputes(network: &Network) -> [bool; 2] {
    [HOST, GUEST].map(|phone| network.status(phone).is_disputed)
}

/// A cheat's event reaches both relays.
fn publish(network: &mut Network, forger: &Forger) {
    let event = forger.event(network.now + 5000);
    (0..2).for_each(|relay| network.post(relay, &event).unwrap());
    network.run(100);
}

#[test]
fn a_claim_after_the_grace_is_a_result_that_the_leaver_and_a_watcher_see_too() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    let watcher = network.visit(HOST, LinkKind::Join);
    network.close(GUEST);
    network.play_as(HOST, "h0g2");
    network.run(59_000);
    assert_eq!(network.status(HOST).grace, None);
    network.run(GRACE);
    assert_eq!(claim(&mut network, HOST), Err(ActionError::NotOpen));
    network.run(1000);
    claim(&mut network, HOST).unwrap();
    assert_eq!(network.shown(HOST).outcome(), on_time(Side::Red));

    network.run(180_000);
    network.open(GUEST);
    network.run(2000);
    assert!(network.try_act(GUEST, RemoteAction::Move(mv("i9h9"))).is_err());
    assert_eq!((network.outcomes(), disputes(&network)), ([on_time(Side::Red); 2], [false; 2]));
    assert_eq!(network.shown(watcher).outcome(), on_time(Side::Red));

    network.tell(HOST, RemoteAction::Offer(Offer::Rematch));
    assert_eq!(network.outcomes(), [on_time(Side::Red); 2]);
    network.tell(GUEST, RemoteAction::Accept);
    assert_eq!(network.held(HOST).side(), Some(Side::Black));
}

#[test]
fn a_relay_that_does_not_answer_lengthens_the_grace_to_under_30_s() {
    let mut network = Network::timed(MINUTE, OPENING);
    network.close(GUEST);
    network.run(74_000);
    network.phones[HOST].is_cut_from[1] = true;
    network.run(7000);
    assert!(claim(&mut network, HOST).is_err());
    network.run(LONGEST_GRACE - 21_000);
    claim(&mut network, HOST).unwrap();
}

#[test]
fn a_device_that_cannot_hear_cannot_claim() {
    let mut network = Network::timed(MINUTE, OPENING);
    network.phones[HOST].is_cut_from = [true; 2];
    network.play_as(GUEST, "i9h9");
    for _ in 0..300 {
        network.run(1000);
        assert!(claim(&mut network, HOST).is_err());
    }
    claim(&mut network, GUEST).unwrap();
    network.phones[HOST].is_cut_from = [false; 2];
    network.run(70_000);
    assert_eq!((network.outcomes(), disputes(&network)), ([on_time(Side::Black); 2], [false; 2]));
}

#[test]
fn a_move_that_was_made_in_time_but_not_published_loses_to_the_claim_even_if_it_mates() {
    let (moves, mate) = SHORT_MATE.rsplit_once(' ').unwrap();
    let mut network = Network::timed(MINUTE, moves);
    network.phones[HOST].is_cut_from = [true; 2];
    network.play_as(HOST, mate);
    network.run(90_000);
    claim(&mut network, GUEST).unwrap();
    network.phones[HOST].is_cut_from = [false; 2];
    network.run(70_000);
    assert_eq!((network.outcomes(), disputes(&network)), ([on_time(Side::Black); 2], [false; 2]));
    assert_eq!([HOST, GUEST].map(|phone| network.played(phone)), [moves; 2]);
}

/// The guest moves in time, to a relay that the host cannot hear, and the host claims.
fn parted() -> Network {
    let mut network = Network::timed(MINUTE, OPENING);
    (network.phones[HOST].is_cut_from, network.phones[GUEST].is_cut_from) =
        ([false, true], [true, false]);
    network.run(50_000);
    network.play_as(GUEST, "i9h9");
    network.run(40_000);
    claim(&mut network, HOST).unwrap();
    network
}

fn mend(network: &mut Network) {
    for phone in [HOST, GUEST] {
        network.phones[phone].is_cut_from = [false; 2];
        network.open(phone);
    }
    network.run(10_000);
}

#[test]
fn a_move_that_was_published_in_time_beats_the_claim() {
    for away in [0, 600_000] {
        let mut network = parted();
        network.close(GUEST);
        network.run(away);
        mend(&mut network);
        assert_eq!((network.outcomes(), disputes(&network)), ([None; 2], [false; 2]));
        assert_eq!(notice(&network, HOST), Some(RemoteNotice::Reopened));
        assert_eq!(network.status(GUEST).grace, None);
        network.play("i0h0");
        assert_eq!(network.played(GUEST), "h2e2 h9g7 h0g2 i9h9 i0h0");
    }
}

#[test]
fn if_both_have_claimed_meanwhile_the_one_whose_move_was_in_time_wins() {
    let mut network = parted();
    network.run(120_000);
    claim(&mut network, GUEST).unwrap();
    mend(&mut network);
    assert_eq!((network.outcomes(), disputes(&network)), ([on_time(Side::Black); 2], [false; 2]));
}

#[test]
fn a_false_claim_is_contested_and_the_honest_device_ends_with_a_disputed_win() {
    for has_moved in [false, true] {
        let mut network = Network::timed(MINUTE, OPENING);
        let lie = Forger::of(network.held(HOST)).claims();
        network.close(HOST);
        network.run(30_000);
        if has_moved {
            network.play_as(GUEST, "i9h9");
            network.close(GUEST);
            publish(&mut network, &lie);
            network.open(GUEST);
            network.run(2000);
        } else {
            publish(&mut network, &lie);
        }
        assert_eq!(network.shown(GUEST).outcome(), None);
        assert_eq!(notice(&network, GUEST), Some(RemoteNotice::Contested));
        network.act(GUEST, RemoteAction::Move(mv("i9h9")));
        network.run(90_000);
        claim(&mut network, GUEST).unwrap();
        let outcome = on_time(Side::Black).unwrap();
        assert_eq!(notice(&network, GUEST), Some(RemoteNotice::Disputed(outcome)));
    }
}

#[test]
fn a_move_that_is_held_back_and_sent_with_its_claim_is_contested_by_a_player_who_listened() {
    let mut network = Network::timed(MINUTE, OPENING);
    let mut lie = Forger::of(network.held(GUEST)).says(|said| said.add(mv("i9h9"))).claims();
    lie.mark = Some((4, network.now - 100_000, 0, None));
    network.close(GUEST);
    network.run(100_000);
    publish(&mut network, &lie);
    assert_eq!(notice(&network, HOST), Some(RemoteNotice::Contested));
}

#[test]
fn a_move_that_the_relays_lost_is_waited_on_afresh_once_it_is_published_again() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    network.close(GUEST);
    network.play_as(HOST, "h0g2");
    network.close(HOST);
    (0..2).for_each(|relay| network.relays[relay].events.clear());
    network.skip(600_000);
    [GUEST, HOST].into_iter().for_each(|phone| network.open(phone));
    network.run(50_000);
    assert_eq!((network.status(HOST).grace, network.outcomes()), (None, [None; 2]));
}

#[test]
fn a_late_move_that_is_dated_back_leaves_the_claim_standing_and_disputed() {
    let mut network = Network::timed(MINUTE, OPENING);
    let mut lie = Forger::of(network.held(GUEST)).says(|said| {
        said.added.contests = Some(said.weight);
        said.add(mv("i9h9"));
    });
    lie.mark = Some((4, network.now, 0, None));
    network.close(GUEST);
    network.run(90_000);
    claim(&mut network, HOST).unwrap();
    network.run(120_000);
    publish(&mut network, &lie);
    network.run(120_000);
    assert_eq!(notice(&network, HOST), on_time(Side::Red).map(RemoteNotice::Disputed));
    assert_eq!(network.played(HOST), OPENING);
}

#[test]
fn a_move_that_is_dated_back_costs_a_player_who_is_listening_nothing() {
    let mut network = Network::timed(MINUTE, OPENING);
    let mut lie = Forger::of(network.held(GUEST)).says(|said| said.add(mv("i9h9")));
    lie.mark = Some((4, 0, u64::MAX, Some(i64::MIN)));
    network.close(GUEST);
    network.run(50_000);
    publish(&mut network, &lie);
    assert!(network.shown(HOST).reading(Side::Red, network.now).unwrap().total > 59_000);
}

#[test]
fn a_claim_is_void_on_ones_own_move_or_before_both_have_moved_and_a_call_off_after() {
    for (moves, is_call_off) in [("h2e2", false), ("h2e2 h9g7", false), ("h2e2 h9g7", true)] {
        let mut network = Network::timed(MINUTE, moves);
        let forger = Forger::of(network.held(HOST));
        network.close(HOST);
        let call_off = forger.clone().says(|said| said.added.claim = Some(CALL_OFF));
        publish(&mut network, &if is_call_off { call_off } else { forger.claims() });
        assert!(!network.held(GUEST).is_over(), "{moves}");
    }
}

#[test]
fn either_player_calls_a_game_off_until_both_have_moved_and_it_has_no_result() {
    for (phone, side) in [(HOST, Side::Red), (GUEST, Side::Black)] {
        let mut network = Network::timed(MINUTE, "h2e2");
        network.act(phone, RemoteAction::CallOff);
        network.act(GUEST, RemoteAction::Move(mv("h9g7")));
        network.run(120_000);
        for phone in [HOST, GUEST] {
            assert_eq!(
                notice(&network, phone),
                Some(RemoteNotice::Closed(Closure::CalledOff(side)))
            );
            assert!(
                !network.shown(phone).awaits_player() && network.games(phone).list().is_empty()
            );
        }
        assert_eq!(network.outcomes(), [None; 2]);
    }
    let mut network = Network::game("h2e2 h9g7");
    assert_eq!(network.try_act(HOST, RemoteAction::CallOff), Err(ActionError::NotOpen));
}

#[test]
fn a_game_with_no_clock_is_closed_after_three_weeks_without_a_move() {
    let mut network = Network::game(OPENING);
    network.close(GUEST);
    network.skip(ABANDONED_AFTER - 60_000);
    assert!(claim(&mut network, HOST).is_err());
    network.skip(90_000);
    assert_eq!(notice(&network, HOST), Some(RemoteNotice::Abandoned));
    claim(&mut network, HOST).unwrap();
    network.open(GUEST);
    network.run(2000);
    assert_eq!((network.outcomes(), disputes(&network)), ([on_time(Side::Red); 2], [false; 2]));
}
