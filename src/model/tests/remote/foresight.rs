//! The table that the page shows before a move is signed.

use chuhe_model::clock::{Pace, TimeControl};
use chuhe_model::remote::{Act, LinkKind};

use super::network::{GUEST, HOST, Network, SHORT_MATE};
use crate::sitting::mv;

const MINUTE: TimeControl = TimeControl { minutes: 1, pace: Pace::Increment, seconds: 2 };

#[test]
fn it_is_the_table_that_the_signed_move_gives() {
    let mut network = Network::timed(MINUTE, "");
    for (ply, name) in "h2e2 h9g7 e2e6 g7e6 h0g2 i9h9".split(' ').enumerate() {
        let phone = [HOST, GUEST][ply % 2];
        network.run(2345);
        let foreseen = network.held(phone).table_after(mv(name), network.time(phone));
        let signed = network.with_desk(phone, |desk, store, now| {
            desk.act(Act::Move(mv(name)), store, now);
            desk.current().unwrap().table()
        });
        assert_eq!(signed.game.plies().len(), ply + 1);
        assert_eq!(foreseen, Some(signed), "{name}");
    }
}

#[test]
fn there_is_none_for_a_move_that_would_be_refused() {
    let mut network = Network::timed(MINUTE, "h2e2 h9g7");
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    let is_shown = |phone, name, delay| {
        network.held(phone).table_after(mv(name), network.time(phone) + delay).is_some()
    };
    assert!(is_shown(HOST, "h0g2", 0));
    assert!(!is_shown(HOST, "h0h1", 0), "illegal");
    assert!(!is_shown(HOST, "h0g2", 70_000), "too late");
    assert!(!is_shown(GUEST, "h0g2", 0), "out of turn");
    assert!(!is_shown(watcher, "h0g2", 0), "no seat");
}

#[test]
fn a_result_is_never_shown_unsigned() {
    let (moves, mate) = SHORT_MATE.rsplit_once(' ').unwrap();
    let network = Network::game(moves);
    assert_eq!(network.held(HOST).table_after(mv(mate), network.time(HOST)), None);
}
