//! Offering and taking in the public hall.

use chuhe_game::handicap::Handicap;
use chuhe_game::{Seat, Terms};
use chuhe_hall::{Alias, HallId, HallName, HallNotes, HallNotice, HallPresence, OfferTerms};
use chuhe_links::LinkKind;
use chuhe_remote::{Introduction, RemoteGames};
use chuhe_rules::{RuleSet, Side, Variant};
use serde_json::Value;

use super::forger::{self, BLITZ, Forger, KIND, Says};
use super::world::{World, blitz, rapid, word};

fn cards(world: &World) -> impl Iterator<Item = &Value> {
    world.relays[0].events.values().map(|event| &**event).filter(|event| event["kind"] == KIND)
}

fn alias(world: &World, player: usize) -> HallName {
    HallName { key: world.key(player), given: None }
}

#[test]
fn nothing_connects_until_the_hall_is_opened_and_looking_publishes_nothing() {
    let mut world = World::new(1, 2);
    let player = world.add(HallNotes::default());
    world.run(5_000);
    assert_eq!((world.sockets_of(player), world.players[player].hall.is_busy()), (0, false));
    world.with(player, |hall, _| hall.visit(Some(HallId::Public)));
    assert_eq!(world.view(player).presence, HallPresence::Connecting);
    world.run(100_000);
    assert_eq!(
        (world.view(player).presence, world.listed(player)),
        (HallPresence::Connected, vec![])
    );
    world.with(player, |hall, _| hall.visit(None));
    assert_eq!((world.sockets_of(player), world.relays[0].taken.len()), (0, 0));
}

#[test]
fn a_hall_that_cannot_be_reached_is_not_called_empty_nor_its_offer_up() {
    let mut world = World::in_hall(2);
    world.offer(0, blitz());
    assert!(world.status(0).unwrap().is_up);
    assert_eq!(world.listed(1), [world.key(0)]);
    (0..2).for_each(|relay| world.kill(relay));
    world.run(3_000);
    assert_eq!(
        (world.view(0).presence, world.status(0).unwrap().is_up),
        (HallPresence::Unreachable, false)
    );
    assert!(world.listed(1).is_empty());
    world.relays[1].is_down = false;
    world.run(10_000);
    assert!(world.status(0).unwrap().is_up);
    assert_eq!(world.listed(1), [world.key(0)]);
}

#[test]
fn one_tap_takes_an_offer_that_fits_or_else_posts_one_and_a_taken_offer_vanishes() {
    for terms in OfferTerms::common(Variant::Xiangqi, RuleSet::Wxf) {
        let mut world = World::in_hall(3);
        let other = if terms == blitz() { rapid() } else { blitz() };
        world.offer(0, terms);
        world.offer(1, other);
        assert_eq!(world.listed(2), [world.key(0), world.key(1)]);
        world.seek(2, terms);
        world.run(2_000);
        world.assert_paired(0, 2);
        assert_eq!(world.game(2).to_match().terms().control, Some(terms.control));
        assert_eq!((world.listed(1), world.status(0), world.status(2)), (vec![], None, None));
        world.play([0, 2], "h2e2 h9g7");
        assert_eq!(world.game(0).to_match().game(), world.game(2).to_match().game());
    }
}

/// Player 2 seeks those terms, and passes over a plain offer for player 1's.
fn paired_only_on(wanted: OfferTerms) -> World {
    let mut world = World::in_hall(3);
    world.offer(0, blitz());
    world.offer(1, wanted);
    world.run(20_000);
    assert_eq!(Vec::from_iter(world.view(2).offers.iter().map(|it| it.terms)), [blitz(), wanted]);
    world.seek(2, wanted);
    world.run(2_000);
    world.assert_paired(1, 2);
    world
}

#[test]
fn offers_fit_only_under_the_same_rule_set_which_the_game_then_has() {
    let wanted = OfferTerms { rules: RuleSet::Tiantian, ..blitz() };
    let world = paired_only_on(wanted);
    assert_eq!(
        [1, 2].map(|player| world.game(player).to_match().game().rules()),
        [wanted.rules; 2]
    );
}

#[test]
fn jieqi_is_paired_only_with_jieqi_and_its_pieces_turn_over() {
    let [wanted, ..] = OfferTerms::common(Variant::Jieqi, RuleSet::Tiantian);
    assert_eq!(wanted.write(), "clock=increment,5,3&variant=jieqi");
    assert_eq!(OfferTerms::read(&(wanted.write() + "&rules=cxa")), None);
    let mut world = paired_only_on(wanted);
    world.play([1, 2], "a3a4 a6a5");
    let [one, other] = [1, 2].map(|player| world.game(player).to_match());
    assert_eq!((one.game(), one.game().position().face_down().len()), (other.game(), 28));
}

#[test]
fn a_player_who_waits_on_another_page_is_called_and_the_hall_then_hangs_up() {
    let mut world = World::in_hall(2);
    world.offer(0, blitz());
    world.with(0, |hall, _| hall.visit(None));
    world.run(20 * 60_000);
    world.take(1, 0);
    world.run(2_000);
    world.assert_paired(0, 1);
    assert_eq!(world.sockets_of(0), 0);
}

#[test]
fn of_two_who_accept_at_once_one_plays_and_the_other_is_told() {
    let mut world = World::in_hall(3);
    world.offer(0, blitz());
    (1..3).for_each(|taker| world.take(taker, 0));
    world.run(2_000);
    let (winner, loser) = if world.players[1].begun.is_empty() { (2, 1) } else { (1, 2) };
    world.assert_paired(0, winner);
    assert_eq!(world.players[loser].hall.notice, Some(HallNotice::Taken(alias(&world, 0))));
    assert_eq!((world.status(loser), world.players[loser].games.iter().count()), (None, 0));
}

#[test]
fn two_who_post_at_once_or_take_each_other_play_one_game() {
    let mut world = World::in_hall(4);
    (0..2).for_each(|player| world.seek(player, blitz()));
    world.run(5_000);
    world.assert_paired(0, 1);

    world.offer(2, blitz());
    world.offer(3, rapid());
    world.take(2, 3);
    world.take(3, 2);
    world.run(2_000);
    world.assert_paired(2, 3);
}

#[test]
fn an_offer_goes_when_withdrawn_when_its_page_dies_and_after_half_an_hour() {
    let mut world = World::in_hall(4);
    (1..4).for_each(|player| {
        world.offer(player, OfferTerms::common(Variant::Xiangqi, RuleSet::Wxf)[player - 1])
    });
    world.with(1, |hall, now| hall.withdraw(now));
    world.close(2);
    world.run(1_000);
    assert_eq!(world.listed(0).len(), 2);
    world.run(150_000);
    let late = world.enter();
    world.run(1_000);
    assert_eq!([world.listed(0), world.listed(late)], [[world.key(3)]; 2]);
    world.run(28 * 60_000);
    assert_eq!(
        (world.listed(0), &world.players[3].hall.notice),
        (vec![], &Some(HallNotice::Expired))
    );
}

#[test]
fn a_taker_whose_host_has_vanished_is_told_and_offers_instead() {
    let mut world = World::in_hall(2);
    world.offer(0, blitz());
    world.close(0);
    world.seek(1, blitz());
    world.run(36_000);
    assert_eq!(world.players[1].hall.notice, Some(HallNotice::Gone(alias(&world, 0))));
    assert_eq!((world.listed(1), world.status(1).unwrap().with), (vec![], None));
}

#[test]
fn a_host_whose_guest_never_comes_is_not_called_and_offers_again() {
    let mut world = World::in_hall(3);
    world.offer(0, blitz());
    world.take(1, 0);
    world.run(8);
    world.close(1);
    world.run(2_000);
    assert_eq!((world.players[0].games.iter().count(), world.listed(2)), (1, vec![]));
    world.run(45_000);
    assert_eq!((world.players[0].games.iter().count(), world.listed(2)), (0, vec![world.key(0)]));
    assert!(world.players[0].begun.is_empty() && world.players[0].hall.notes().games.is_empty());
}

#[test]
fn a_waiting_host_finds_out_a_silent_socket_in_time_to_seat_its_taker() {
    let mut world = World::in_hall(2);
    world.offer(0, blitz());
    world.silence(0);
    world.take(1, 0);
    world.run(30_000);
    world.assert_paired(0, 1);
}

#[test]
fn a_blocked_player_is_not_seen_and_cannot_take_the_offer() {
    let mut world = World::in_hall(2);
    let blocked = world.key(1);
    world.with(0, |hall, _| hall.set_blocked(blocked, true));
    world.offer(1, blitz());
    assert!(world.listed(0).is_empty());
    world.offer(0, blitz());
    world.take(1, 0);
    world.run(60_000);
    assert!(world.players[0].begun.is_empty() && world.players[1].begun.is_empty());
    world.with(0, |hall, _| hall.set_blocked(blocked, false));
    world.take(0, 1);
    world.run(2_000);
    world.assert_paired(0, 1);
}

#[test]
fn no_typed_name_and_no_secret_passes_through_the_public_hall_or_its_games() {
    let mut world = World::in_hall(2);
    (0..2).for_each(|player| world.name(player, "Wang Tianyi"));
    world.offer(0, blitz());
    let offer = cards(&world).next().unwrap();
    assert!(
        matches!(forger::read(offer), (name, Says::Offer(_, terms)) if name.is_empty() && terms == BLITZ)
    );
    assert_eq!(offer["tags"][1][0], "expiration");
    world.take(1, 0);
    world.run(2_000);
    for card in cards(&world) {
        let (name, says) = forger::read(card);
        assert!(name.is_empty());
        assert!(
            !matches!(says, Says::Seat(.., sealed) if String::from_utf8_lossy(&sealed).contains("#/join"))
        );
    }
    let (seats, side) = (world.game(0).to_match().seats, world.game(0).side().unwrap());
    let aliases = [0, 1].map(|player| word(Alias::of(&world.key(player))));
    assert_eq!([seats[side].name.clone(), seats[!side].name.clone()], aliases);

    world.inject(&Forger { name: "Call me", ..Forger::new(9) }.offer(world.now, BLITZ));
    world.run(500);
    assert_eq!(world.view(0).offers[0].host.given, None);
}

#[test]
fn an_offer_with_a_term_that_is_unknown_or_unplayable_is_left_out() {
    let (mut world, forger) = (World::in_hall(1), Forger::new(9));
    for (terms, listed) in [
        ("clock=byoyomi,20,30", 1),
        ("clock=increment,5,3&variant=jieqi", 1),
        ("clock=increment,5,3&variant=banqi", 0),
        ("clock=increment,5,3&rules=cxa", 1),
        ("clock=increment,5,3&rules=asian", 0),
        ("clock=hourglass,5,3", 0),
        ("clock=increment,0,0", 0),
        ("", 0),
    ] {
        world.inject(&forger.offer(world.now, terms));
        world.run(1_000);
        assert_eq!(world.listed(0).len(), listed, "{terms}");
    }
}

#[test]
fn a_host_cannot_seat_its_guest_in_another_game_than_it_offered_nor_choose_the_relays() {
    let mut fair = Terms { control: Some(blitz().control), ..Terms::default() };
    fair.seats[Side::Black] = Seat::remote("");
    let aliases = Some(Default::default());
    for (terms, aliases, games) in [
        (fair.clone(), aliases.clone(), 1),
        (fair.clone(), None, 0),
        (Terms { control: Some(rapid().control), ..fair.clone() }, aliases.clone(), 0),
        (Terms { rules: RuleSet::Cxa, ..fair.clone() }, aliases.clone(), 0),
        (Terms { handicap: Handicap::ThreeMoves, ..fair }, aliases, 0),
    ] {
        let (mut world, forger, mut hosted) =
            (World::in_hall(1), Forger::new(9), RemoteGames::default());
        let introduction = Introduction { relays: vec!["wss://hosts-own.test".into()], aliases };
        let id = hosted.host_introduced(&terms, introduction, [[1; 16], [2; 16]], 0).unwrap();
        world.inject(&forger.offer(world.now, BLITZ));
        world.run(1_000);
        world.with(0, |hall, now| hall.take(forger.key.public(), now));
        world.inject(&forger.seat(
            world.now,
            world.key(0),
            &hosted.get(&id).unwrap().link(LinkKind::Join),
        ));
        world.run(1_000);
        assert_eq!(world.players[0].games.iter().count(), games);
        world.run(60_000);
        assert_eq!((world.players[0].games.iter().count(), world.players[0].begun.len()), (0, 0));
        assert!(matches!(world.players[0].hall.notice, Some(HallNotice::Gone(_))));
    }
}

#[test]
fn players_whose_clocks_are_hours_apart_meet_at_the_first_renewal() {
    for hours in [-8, 8] {
        let mut world = World::in_hall(2);
        world.players[0].skew = hours * 3_600_000;
        world.offer(0, blitz());
        world.run(65_000);
        world.take(1, 0);
        world.run(15_000);
        world.assert_paired(0, 1);
    }
}

#[test]
fn the_tab_that_offered_last_speaks_for_the_player() {
    let mut world = World::in_hall(2);
    world.offer(0, blitz());
    let tab = world.add(world.players[0].hall.notes().clone());
    world.with(tab, |hall, _| hall.visit(Some(HallId::Public)));
    world.run(1_000);
    assert!(world.listed(tab).is_empty());
    world.offer(tab, rapid());
    assert_eq!(
        (world.status(0), &world.players[0].hall.notice),
        (None, &Some(HallNotice::OtherTab))
    );
    world.run(50_000);
    assert_eq!((world.view(1).offers[0].terms, world.relays[0].taken.len()), (rapid(), 2));
}

#[test]
fn every_language_has_a_word_for_each_part_of_an_alias() {
    for language in ["en", "vi", "zh-Hans", "zh-Hant"] {
        let path =
            format!("{}/../../public/lang/{language}/rest/hall.json", env!("CARGO_MANIFEST_DIR"));
        let texts: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        let count = |key: &str| {
            texts[key].as_str().unwrap().split(',').collect::<std::collections::BTreeSet<_>>().len()
        };
        assert_eq!((count("hall.adjectives"), count("hall.nouns")), (Alias::ADJECTIVES, 7));
    }
}
