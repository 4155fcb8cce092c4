//! Games that are stored and restored.

use chuhe_links::LinkKind;
use chuhe_remote::{RemoteAction, RemoteSnapshot, WireError};
use chuhe_rules::Side;

use super::network::{GUEST, HOST, Network, mv, plain};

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
fn two_copies_merge_to_the_later_game_and_the_key_with_a_seat() {
    let mut network = Network::game("h2e2");
    let backup = network.held(GUEST).snapshot();
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    network.play("h9g7 h0g2");
    for later in [network.held(GUEST).snapshot(), network.held(watcher).snapshot()] {
        for merged in [backup.merged(&later), later.merged(&backup)] {
            let game = merged.unwrap().restore().unwrap();
            assert_eq!((game.side(), game.to_match().game().plies().len()), (Some(Side::Black), 3));
        }
    }
}

#[test]
fn a_snapshot_that_is_damaged_or_of_another_game_is_refused() {
    let mut network = Network::game("h2e2 h9g7");
    let sound = network.held(HOST).snapshot();
    let damage: [fn(&mut RemoteSnapshot); 3] =
        [|it| it.terms.truncate(40), |it| it.terms.push(0), |it| it.view.truncate(100)];
    for change in damage {
        let mut damaged = sound.clone();
        change(&mut damaged);
        assert_eq!(damaged.restore().err(), Some(WireError::Damaged));
    }
    network.invite_from(HOST, &plain());
    assert_eq!(sound.merged(&network.held(HOST).snapshot()), Err(WireError::Damaged));
}
