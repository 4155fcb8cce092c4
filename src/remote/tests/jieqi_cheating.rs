//! What a seat cannot do to jieqi's draws, though it signs well.

use chuhe_game::Terms;
use chuhe_game::outcome::Cause;
use chuhe_links::LinkKind;
use chuhe_remote::{ActionError, Offer, RemoteAction, RemoteEvent, RemotePlace};
use chuhe_rules::{Side, Variant};

use super::draw_cheat::assert_disbelieved;
use super::forger::{Draws, Forger, Statement};
use super::jieqi::{OPENING, about_to_mate, last_move};
use super::network::{GUEST, HOST, Network, ended, hosted_as, jieqi, mv};
use super::page::Page;

/// The host makes that move, and the guest has heard it but not answered.
fn landed(network: &mut Network, text: &str) -> Forger {
    let guest = Forger::of(network.held(GUEST));
    network.close(GUEST);
    network.play_as(HOST, text);
    guest.hearing(network.held(HOST))
}

fn truth(network: &Network, forger: &Forger) -> [u8; 2] {
    let shown = network.shown(HOST);
    forger.truth(shown.game().position(), shown.landed().unwrap())
}

#[test]
fn only_the_true_answer_is_believed_and_it_may_come_with_the_reply() {
    let mut network = Network::game_of(&jieqi(), OPENING);
    let guest = landed(&mut network, "b2b9");
    let [mover, captured] = truth(&network, &guest);
    for letters in b"RACPNB\0".iter().flat_map(|&one| b"racpnb\0".map(|other| [one, other])) {
        if letters != [mover, captured] {
            assert_disbelieved(&mut network, HOST, &guest.clone().turns_over(letters), "a lie");
        }
    }
    let unanswered = guest.clone().gives_link(|said| said.add(mv("a9b9")));
    assert_disbelieved(&mut network, HOST, &unanswered, "a reply without the answer");
    let reply = guest.turns_over([mover, captured]).gives_link(|said| said.add(mv("a9b9")));
    network.deliver(HOST, &reply.event(network.now));
    let letters = String::from_utf8(vec![mover, captured]).unwrap();
    assert!(network.played(HOST).contains(&format!("b2b9{letters} a9b9")));
}

#[test]
fn a_move_without_its_true_link_gets_none_in_return() {
    let mut network = Network::game_of(&jieqi(), "a3a4");
    let moved = Forger::of(network.held(GUEST)).gives_link(|said| said.add(mv("a6a5")));
    let changes: [fn(&mut Statement); 7] = [
        |said| said.draws().link = None,
        |said| said.draws().link = Some((1, [7; 32])),
        |said| said.draws().link.as_mut().unwrap().0 = u32::MAX,
        |said| said.draws().pinned = None,
        |said| said.draws().pinned = Some([7; 32]),
        |said| said.draws = None,
        |said| {
            said.draws().reveals.push([b'r', 0]);
            said.weight += 8;
        },
    ];
    for change in changes {
        assert_disbelieved(&mut network, HOST, &moved.clone().says(change), "a false move");
    }
    assert_eq!(moved.hearing(network.held(HOST)).theirs().draws().link.unwrap().0, 0);
}

#[test]
fn the_guest_cannot_commit_anew_once_it_has_seen_a_link() {
    let mut network = Network::game_of(&jieqi(), "");
    let mut guest = landed(&mut network, "a3a4");
    guest.seed = [7; 16];
    let letters = truth(&network, &guest);
    assert_disbelieved(&mut network, HOST, &guest.turns_over(letters), "a chosen chain");
}

#[test]
fn a_seat_cannot_copy_the_others_chain() {
    let mut network = Network::invited(&jieqi());
    network.visit(HOST, LinkKind::Join);
    let guest = Forger::of(network.held(GUEST));
    network.close(GUEST);
    let commitment = guest.clone().hearing(network.held(HOST)).theirs().draws().commitment;
    let copy = guest.says(|said| said.draws().commitment = commitment);
    network.deliver(HOST, &copy.event(network.now));
    network.play_as(HOST, "a3a4");
    let copy = copy.hearing(network.held(HOST));
    let echo = copy.theirs().draws().clone();
    for &letter in b"RACPNB" {
        let answer = copy.clone().says(|said| {
            said.draws = Some(Draws { reveals: vec![[letter, 0]], ..echo.clone() });
            said.weight += 8;
        });
        assert_disbelieved(&mut network, HOST, &answer, "an echo");
    }
}

#[test]
fn the_mover_cannot_change_a_move_whose_piece_it_has_seen() {
    let mut network = Network::game_of(&jieqi(), "a3a4");
    network.tell(HOST, RemoteAction::Offer(Offer::Draw));
    let earlier = Forger::of(network.held(GUEST));
    network.play("i6i5");
    for (text, refusal) in [("a6a5", 0), ("a6a5", 2), ("e9e8", 0), ("e9e8", 2)] {
        let other = earlier.clone().gives_link(|said| {
            said.add(mv(text));
            said.weight += refusal;
        });
        assert_disbelieved(&mut network, HOST, &other, "another move");
    }
}

#[test]
fn a_device_that_was_away_reads_its_seats_answer_before_it_gives_its_own() {
    let mut network = Network::game_of(&jieqi(), "a3a4");
    let other_device = network.visit(HOST, LinkKind::Seat);
    network.run(2000);
    network.close(other_device);
    let earlier = Forger::of(network.held(GUEST));
    network.play("i6i5");
    let played = network.played(HOST);
    network.close(GUEST);
    network.open(other_device);
    let lower = earlier.gives_link(|said| said.add(mv("a6a5")));
    network.deliver(other_device, &lower.event(network.now));
    network.run(3000);
    assert_eq!([network.played(HOST), network.played(other_device)], [played.clone(), played]);
}

#[test]
fn nor_does_a_link_with_another_move_get_an_answer_from_it() {
    let mut network = Network::game_of(&jieqi(), "a3a4");
    let [laptop, second_try] = [HOST, GUEST].map(|seat| network.visit(seat, LinkKind::Seat));
    network.run(2000);
    network.close(laptop);
    network.set_offline(second_try, true);
    network.play("i6i5");
    let played = network.played(HOST);
    network.close(GUEST);
    network.play_as(second_try, "a6a5");
    let link = network.held(second_try).link(LinkKind::Move);
    let (kind, code) = LinkKind::find(&link).unwrap();
    // The link is what opens the page, so no relay has been asked yet.
    let (seed, now) = (network.seed(), network.time(laptop));
    let mut page = Page::open(&network.phones[laptop].device, now);
    let id = page.follow_link(kind, code, seed, now).unwrap();
    page.show(&id, now);
    network.phones[laptop].page = Some(page);
    network.send(laptop, RemoteEvent::Tick);
    network.run(3000);
    assert_eq!([network.played(HOST), network.played(laptop)], [played.clone(), played]);
}

#[test]
fn a_takeback_that_is_granted_late_cannot_veto_a_draw() {
    let mut network = Network::game_of(&jieqi(), &format!("{OPENING} e0e1 e9e8"));
    network.tell(HOST, RemoteAction::Offer(Offer::Takeback));
    let asked = Forger::of(network.held(GUEST));
    landed(&mut network, "c3c4");
    for weight in [7, 11] {
        let grant = asked.clone().says(|said| {
            said.plies.truncate(4);
            said.weight += weight;
        });
        assert_disbelieved(&mut network, HOST, &grant, "a late takeback");
    }
}

#[test]
fn a_request_to_take_back_a_draw_is_not_put_to_the_player() {
    let mut network = Network::game_of(&jieqi(), OPENING);
    let request = Forger::of(network.held(GUEST)).says(|said| said.offer = Some(1));
    network.deliver(HOST, &request.event(network.now));
    assert_eq!(network.try_act(HOST, RemoteAction::Accept), Err(ActionError::NothingAsked));
}

#[test]
fn whoever_withholds_the_link_of_a_mate_loses_on_time() {
    let mut network = about_to_mate();
    let guest = landed(&mut network, "a0a9");
    // An offer would otherwise take the place of the claim on the page.
    network.deliver(HOST, &guest.says(|said| said.offer = Some(0)).event(network.now));
    network.run(55_000);
    assert_eq!(network.try_act(HOST, RemoteAction::ClaimWin), Err(ActionError::NotOpen));
    network.run(35_000);
    assert_eq!(network.status(HOST).asked, None);
    network.try_act(HOST, RemoteAction::ClaimWin).unwrap();
    network.open(GUEST);
    network.run(3000);
    assert_eq!(network.outcomes(), [ended(Some(Side::Red), Cause::Timeout); 2]);
}

#[test]
fn the_seat_does_not_pass_to_a_new_key_while_a_move_waits_for_the_old_one() {
    let mut network = Network::game_of(&jieqi(), OPENING);
    let newcomer = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    let ask = RemoteAction::AskForSeat(String::new());
    network.tell(newcomer, ask.clone());
    landed(&mut network, "c3c4");
    assert_eq!(network.try_act(HOST, RemoteAction::GrantSeat), Err(ActionError::NothingAsked));
    assert_eq!(network.try_act(newcomer, ask), Err(ActionError::NotOpen));
}

#[test]
fn a_guest_cannot_hand_the_seat_back_to_be_rid_of_a_draw() {
    let mut network = Network::game_of(&jieqi(), "");
    let guest = landed(&mut network, "a3a4");
    network.deliver(HOST, &guest.says(|said| said.added.claim = Some(2)).event(network.now));
    let newcomer = network.visit(HOST, LinkKind::Join);
    network.run(3000);
    assert_eq!(network.status(HOST).place, RemotePlace::Seated);
    assert_eq!(network.status(newcomer).place, RemotePlace::Watching);
    network.open(GUEST);
    network.run(3000);
    assert_eq!(last_move(&network, HOST).bare(), mv("a3a4"));
}

#[test]
fn a_host_cannot_unseat_the_guest_and_call_it_back_with_a_chosen_chain() {
    let mut network =
        Network::invited(&Terms { variant: Variant::Jieqi, ..hosted_as(Side::Black) });
    let host = Forger::of(network.held(HOST));
    network.visit(HOST, LinkKind::Join);
    network.close(HOST);
    network.run(2000);
    let recall = host.clone().hearing(network.held(GUEST));
    let guest = recall.theirs().guest;
    network.play_as(GUEST, "a3a4");
    let unseat = host.says(|said| (said.seating, said.guest) = (1, Some([0; 32])));
    network.deliver(GUEST, &unseat.event(network.now));
    assert_eq!(network.status(GUEST).place, RemotePlace::Beaten);
    let recall = recall.says(|said| {
        (said.seating, said.guest) = (1, guest);
        said.draws().commitment = [7; 32];
    });
    network.deliver(GUEST, &recall.event(network.now));
    assert_eq!(network.status(GUEST).place, RemotePlace::Beaten);
}

#[test]
fn xiangqi_has_no_draws() {
    let mut network = Network::game("h2e2");
    let forgery = Forger::of(network.held(GUEST)).says(|said| {
        said.add(mv("h9g7"));
        said.draws = Some(Draws::default());
    });
    assert_disbelieved(&mut network, HOST, &forgery, "a chain");
}
