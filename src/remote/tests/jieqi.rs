//! Jieqi between honest devices.

use std::collections::BTreeSet;

use chuhe_game::outcome::Cause;
use chuhe_game::play::Play;
use chuhe_game::{CaptureView, MatchHold, Terms};
use chuhe_links::LinkKind;
use chuhe_remote::{
    ActionError, Delivery, GameNews, Offer, RemoteAction, RemoteNotice, RemotePlace,
};
use chuhe_rules::{Game, Move, Pool, Side, Square, Variant};

use super::display::notice;
use super::network::{GUEST, HOST, MINUTE, Network, ended, hosted_as, jieqi, mv};

/// Four pieces are turned over, none of which can give check.
pub const OPENING: &str = "a3a4 a6a5 i3i4 i6i5";

/// A game in which Red's a0a9 must turn over a chariot, and mates.
pub fn about_to_mate() -> Network {
    let from = Some(Game::new("4k4/8R/9/9/9/9/9/9/9/X2K5 w R1".parse().unwrap()));
    Network::game_of(&Terms { from, control: Some(MINUTE), ..jieqi() }, "i8h8 e9f9 h8i8 f9e9")
}

pub fn last_move(network: &Network, phone: usize) -> Move {
    network.shown(phone).game().moves().last().unwrap()
}

/// The other phone opens that one's link.
fn pass_link(network: &mut Network, from: usize) {
    let link = network.held(from).link(LinkKind::Move);
    network.follow(1 - from, &link).unwrap();
}

#[test]
fn a_piece_and_its_prey_turn_over_for_both_players_and_a_watcher() {
    let mut network = Network::game_of(&jieqi(), "b2b9");
    let watcher = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    let played = last_move(&network, HOST);
    let sides = [played.reveal.mover(), played.reveal.captured()].map(|piece| piece.unwrap().side);
    assert_eq!(sides, [Side::Red, Side::Black]);
    for phone in [HOST, GUEST, watcher] {
        let shown = network.shown(phone);
        assert_eq!((last_move(&network, phone), shown.hold), (played, None));
        assert_eq!((shown.variant(), shown.capture_view()), (Variant::Jieqi, CaptureView::Both));
    }
    assert_eq!(notice(&network, HOST), Some(RemoteNotice::JieqiTerms));
}

#[test]
fn nobody_moves_before_the_other_has_committed() {
    let mut network = Network::invited(&jieqi());
    assert_eq!(network.shown(HOST).hold, Some(MatchHold::Start));
    assert!(!network.shown(HOST).awaits_player());
    assert_eq!(network.try_act(HOST, RemoteAction::Move(mv("a3a4"))), Err(ActionError::NotOpen));
    network.visit(HOST, LinkKind::Join);
    network.run(2000);
    assert!(network.shown(HOST).awaits_player());
}

#[test]
fn a_guest_moves_first_while_the_host_is_away() {
    let mut network =
        Network::invited(&Terms { variant: Variant::Jieqi, ..hosted_as(Side::Black) });
    network.visit(HOST, LinkKind::Join);
    network.close(HOST);
    network.run(2000);
    network.play_as(GUEST, "a3a4");
    network.open(HOST);
    network.run(2000);
    assert!(last_move(&network, GUEST).reveal.mover().is_some());
}

#[test]
fn a_move_lands_at_once_and_the_wait_is_on_the_absent_players_clock() {
    let mut network = Network::game_of(&Terms { control: Some(MINUTE), ..jieqi() }, OPENING);
    network.close(GUEST);
    network.play_as(HOST, "c3c4");
    assert_eq!(notice(&network, HOST), None);
    network.run(20_000);
    network.open(HOST);
    network.run(2000);
    let shown = network.shown(HOST);
    assert_eq!((shown.landed(), shown.turn()), (Some(mv("c3c4")), Side::Black));
    assert_eq!(network.status(HOST).delivery, Some(Delivery::Sent));
    assert_eq!(notice(&network, HOST), Some(RemoteNotice::AwaitsReveal));
    let scene = Play::new(shown, 0).scene();
    assert!(scene.setup.face_down().contains(Square::C4) && scene.movable.is_empty());
    assert_eq!(scene.setup.board[Square::C3.index()], None);

    network.open(GUEST);
    network.run(2000);
    assert_eq!(last_move(&network, HOST), last_move(&network, GUEST));
    assert_eq!(network.held(GUEST).tidings().unwrap().news, GameNews::YourMove);
    for phone in [HOST, GUEST] {
        let left = |side| network.shown(phone).reading(side, network.now).unwrap().total / 1000;
        assert_eq!((left(Side::Red), left(Side::Black)), (60, 35));
    }
}

#[test]
fn a_barred_takeback_is_told_while_cut_off_and_then_gives_way() {
    let mut network = Network::game_of(&jieqi(), OPENING);
    network.set_offline(HOST, true);
    network.play_as(HOST, "c3c4");
    network.run(20_000);
    assert_eq!(notice(&network, HOST), Some(RemoteNotice::NoRelay));
    let ask = RemoteAction::Offer(Offer::Takeback);
    assert_eq!(network.try_act(HOST, ask), Err(ActionError::AcrossReveal));
    assert_eq!(notice(&network, HOST), Some(RemoteNotice::TakebackBarred));
    network.run(7000);
    assert_eq!(notice(&network, HOST), Some(RemoteNotice::NoRelay));
}

#[test]
fn a_game_that_is_not_open_answers_too() {
    let mut network = Network::game_of(&jieqi(), OPENING);
    network.invite_from(GUEST, &jieqi());
    network.run(2000);
    network.play_as(HOST, "c3c4");
    assert_eq!(last_move(&network, HOST).bare(), mv("c3c4"));
}

#[test]
fn by_link_a_piece_turns_over_with_the_reply() {
    let mut network = Network::new(1);
    network.listed = 0;
    network.invite(&jieqi());
    network.visit(HOST, LinkKind::Join);
    network.act(GUEST, RemoteAction::PlayByLink);
    assert_eq!(notice(&network, GUEST), Some(RemoteNotice::LinkOwed));
    pass_link(&mut network, GUEST);
    for (ply, text) in "a3a4 a6a5 i3i4 i6i5 c3c4 c6c5 g3g4 g6g5".split(' ').enumerate() {
        let mover = ply % 2;
        network.play_as(mover, text);
        assert_eq!(notice(&network, mover), Some(RemoteNotice::LinkOwed));
        pass_link(&mut network, mover);
        let plies = [mover, 1 - mover].map(|phone| network.shown(phone).game().plies().len());
        assert_eq!(plies, [ply, ply + 1]);
    }
    assert!(network.played(HOST).starts_with(&network.played(GUEST)));
    assert!(network.held(GUEST).link(LinkKind::Move).len() < 360);
}

#[test]
fn only_moves_that_turned_nothing_over_are_taken_back() {
    let mut network = Network::game_of(&jieqi(), OPENING);
    let ask = RemoteAction::Offer(Offer::Takeback);
    assert_eq!(network.try_act(GUEST, ask.clone()), Err(ActionError::AcrossReveal));
    assert_eq!(notice(&network, GUEST), Some(RemoteNotice::TakebackBarred));
    let before = network.played(HOST);
    network.play("e0e1 e9e8");
    assert_eq!(notice(&network, GUEST), None);
    network.tell(HOST, ask.clone());
    network.tell(GUEST, RemoteAction::Accept);
    assert_eq!(network.played(HOST), before);
    network.play("e0e1 c6c5");
    assert_eq!(network.try_act(HOST, ask), Err(ActionError::AcrossReveal));
}

#[test]
fn an_offer_of_a_draw_outlasts_the_turning_over_of_its_makers_move() {
    for (answer, outcome) in
        [(RemoteAction::Accept, ended(None, Cause::Agreement)), (RemoteAction::Decline, None)]
    {
        let mut network = Network::game_of(&jieqi(), OPENING);
        network.tell(HOST, RemoteAction::Offer(Offer::Draw));
        network.play("c3c4");
        assert_eq!(network.status(GUEST).asked, Some(Offer::Draw));
        network.tell(GUEST, answer);
        assert_eq!(network.outcomes(), [outcome; 2]);
        assert_eq!(network.status(HOST).refused, outcome.is_none().then_some(Offer::Draw));
    }
}

#[test]
fn a_reveal_may_mate() {
    let mut network = about_to_mate();
    network.play("a0a9");
    assert_eq!(network.outcomes(), [ended(Some(Side::Red), Cause::Checkmate); 2]);
    assert!(!network.status(HOST).awaits_acknowledgement);
}

#[test]
fn a_resignation_leaves_out_a_move_that_was_never_turned_over() {
    let mut network = Network::game_of(&Terms { control: Some(MINUTE), ..jieqi() }, OPENING);
    network.close(GUEST);
    network.play_as(HOST, "c3c4");
    network.tell(HOST, RemoteAction::Resign);
    network.open(GUEST);
    network.run(2000);
    assert_eq!(network.outcomes(), [ended(Some(Side::Black), Cause::Resignation); 2]);
    for kept in [HOST, GUEST].map(|phone| network.held(phone).to_kept_match()) {
        assert_eq!(
            (kept.game().plies().len(), kept.hold, kept.is_clock_running()),
            (4, None, false)
        );
        assert_eq!(kept.clock.unwrap().spent[Side::Red].len(), 2);
    }
}

#[test]
fn whoever_comes_back_after_their_flag_turns_the_piece_over_and_loses() {
    let mut network = Network::game_of(&Terms { control: Some(MINUTE), ..jieqi() }, OPENING);
    network.close(GUEST);
    network.play_as(HOST, "c3c4");
    network.run(65_000);
    network.open(GUEST);
    network.run(3000);
    assert_eq!(network.outcomes(), [ended(Some(Side::Red), Cause::Timeout); 2]);
    assert_eq!(last_move(&network, HOST).bare(), mv("c3c4"));
}

#[test]
fn a_seat_draws_the_same_piece_on_any_device() {
    let drawn = |moves_seat: bool| {
        let mut network = Network::game_of(&jieqi(), OPENING);
        if moves_seat {
            let (link, phone) =
                (network.held(GUEST).bare_seat_link(), network.add(Default::default()));
            network.close(GUEST);
            network.follow(phone, &link).unwrap();
        }
        network.play_as(HOST, "b2b9");
        network.run(3000);
        last_move(&network, HOST)
    };
    assert_eq!((drawn(true), drawn(true).bare()), (drawn(false), mv("b2b9")));
}

#[test]
fn an_old_backup_undoes_no_draw() {
    let mut network = Network::game_of(&jieqi(), OPENING);
    network.act(HOST, RemoteAction::Move(mv("c3c4")));
    let backup = network.held(HOST).snapshot();
    network.run(100);
    let latest = network.held(HOST).snapshot();
    for merged in [backup.merged(&latest), latest.merged(&backup)] {
        assert_eq!(
            merged.unwrap().restore().unwrap().to_match().game(),
            network.shown(GUEST).game()
        );
    }
}

#[test]
fn a_new_guest_brings_a_new_chain_and_the_game_goes_on() {
    let mut network = Network::game_of(&jieqi(), OPENING);
    network.close(GUEST);
    let newcomer = network.visit(HOST, LinkKind::Join);
    network.run(2000);
    network.tell(newcomer, RemoteAction::AskForSeat("Lan".into()));
    network.tell(HOST, RemoteAction::GrantSeat);
    assert_eq!(network.status(newcomer).place, RemotePlace::Seated);
    network.play_as(HOST, "c3c4");
    network.play_as(newcomer, "c6c5");
    assert_eq!(network.shown(HOST).game().plies().len(), 6);
    assert_eq!(network.played(HOST), network.played(newcomer));
}

#[test]
fn each_rematch_is_jieqi_with_pieces_of_its_own() {
    let mut network = Network::game_of(&jieqi(), "");
    let mut games = BTreeSet::new();
    for _ in 0..4 {
        network.play(&format!("{OPENING} c3c4 c6c5 g3g4 g6g5"));
        games.insert(network.played(HOST));
        network.tell(HOST, RemoteAction::Resign);
        network.tell(HOST, RemoteAction::Offer(Offer::Rematch));
        network.tell(GUEST, RemoteAction::Accept);
        network.run(2000);
    }
    assert_eq!((games.len(), network.shown(GUEST).variant()), (4, Variant::Jieqi));
}

#[test]
fn each_piece_is_drawn_as_often_as_the_pool_holds_it() {
    const GAMES: u64 = 600;
    // The mover's role and the captured piece's, and how often the two are alike.
    let (mut counts, mut alike) = ([[0.0; 7]; 2], 0);
    for seed in 0..GAMES {
        let mut network = Network::new(seed);
        network.listed = 0;
        network.invite(&jieqi());
        network.visit(HOST, LinkKind::Join);
        pass_link(&mut network, GUEST);
        network.act(HOST, RemoteAction::Move(mv("b2b9")));
        pass_link(&mut network, HOST);
        let reveal = last_move(&network, GUEST).reveal;
        let roles = [reveal.mover(), reveal.captured()].map(|piece| piece.unwrap().role);
        counts.iter_mut().zip(roles).for_each(|(counts, role)| counts[role as usize] += 1.0);
        alike += u32::from(roles[0] == roles[1]);
    }
    let pool = Variant::Jieqi.start().pool(Side::Red);
    for counts in counts {
        let share = |role| GAMES as f64 * f64::from(pool.count(role)) / 15.0;
        let misfit = |role| (counts[role as usize] - share(role)).powi(2) / share(role);
        let chi_square: f64 = Pool::ROLES.map(misfit).iter().sum();
        println!("{counts:?}: chi-square {chi_square:.1}");
        // With five degrees of freedom, a fair draw passes this 999 times in 1,000.
        assert!(chi_square < 20.5);
    }
    // Independent draws are alike one time in five.
    assert!((90..150).contains(&alike), "{alike}");
}
