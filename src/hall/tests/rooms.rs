//! Private rooms.

use chuhe_hall::{Attestation, HallId, HallNotes, Member, Points, Room};
use chuhe_links::LinkKind;
use chuhe_remote::{Offer, RemoteAction, RemoteLink, WireError};
use chuhe_rules::Side;

use super::world::{World, blitz};

const NAMES: [&str; 4] = ["爷爷", "Minh", "<b>Ann</b>", "Late"];
const MATE: &str = "h2e2 i6i5 e2e6 i5i4 b2b4 i4i3 b4e4";

fn code(room: &Room) -> String {
    room.link().strip_prefix("#/room/").unwrap().to_owned()
}

/// A new player follows the room's link.
fn join(world: &mut World, id: &HallId) -> usize {
    let (code, seed) = (code(world.players[0].hall.notes().room(id).unwrap()), world.rng.u128(..));
    let player = world.add(HallNotes::default());
    world.name(player, NAMES[player]);
    world.with(player, |hall, _| {
        let id = hall.enter_room(Room::from_code(&code, seed.to_le_bytes()).unwrap());
        hall.visit(Some(id));
    });
    world.run(1_000);
    player
}

/// Three in a room, of whom the first two have begun a game and left its page. Gives Red and Black.
fn playing() -> (World, HallId, [usize; 2]) {
    let mut world = World::new(1, 2);
    world.add(HallNotes::default());
    world.name(0, NAMES[0]);
    let id = world.with(0, |hall, _| hall.create_room("Tuesday club"));
    world.with(0, |hall, _| hall.visit(Some(id.clone())));
    join(&mut world, &id);
    join(&mut world, &id);
    world.offer(0, blitz());
    assert_eq!(world.view_of(2, &id).offers[0].host.given.as_deref(), Some(NAMES[0]));
    world.seek(1, blitz());
    world.run(2_000);
    world.assert_paired(0, 1);
    (0..2).for_each(|player| world.with(player, |hall, _| hall.visit(None)));
    world.run(2_000);
    let red = usize::from(world.game(1).side() == Some(Side::Red));
    (world, id, [red, 1 - red])
}

fn table(world: &World, player: usize, id: &HallId) -> Vec<(String, [usize; 3])> {
    let rows = world.players[player].hall.notes().room(id).unwrap().table();
    rows.into_iter().map(|row| (row.name.given.unwrap(), row.counts)).collect()
}

#[test]
fn a_game_in_a_room_has_real_names_and_can_be_watched_until_it_ends() {
    let (mut world, id, [red, black]) = playing();
    assert_eq!(world.game(red).to_match().seats[Side::Black].name, NAMES[black]);
    let [game] = &world.view_of(2, &id).games[..] else { panic!("there is not one game") };
    assert_eq!(game.players.clone().map(|name| name.given.unwrap()), [NAMES[red], NAMES[black]]);
    let (kind, code) = LinkKind::find(&game.link).unwrap();
    let games = &mut world.players[2].games;
    let watched =
        games.follow_link(RemoteLink::read(kind, code).unwrap(), [5; 16], world.now).unwrap();
    games.show(&watched);
    world.play([red, black], MATE);
    assert_eq!((world.game(2).side(), world.game(2).outcome().is_some()), (None, true));
    assert!(world.view_of(2, &id).games.is_empty());
}

#[test]
fn results_and_those_of_rematches_reach_the_table_and_whoever_joins_later() {
    let (mut world, id, [red, black]) = playing();
    world.play([red, black], MATE);
    (0..2).for_each(|player| world.act(player, RemoteAction::Offer(Offer::Rematch)));
    world.play([red, black], "h2e2 h9g7");
    assert_eq!(world.view_of(2, &id).games.len(), 1);
    (0..2).for_each(|player| world.act(player, RemoteAction::Offer(Offer::Draw)));
    world.run(2_000);
    let late = join(&mut world, &id);
    let expected = [(NAMES[red].to_owned(), [0, 1, 1]), (NAMES[black].to_owned(), [1, 1, 0])];
    assert_eq!([table(&world, 2, &id), table(&world, late, &id)], [expected.clone(), expected]);
    assert_eq!((world.sockets_of(0), world.sockets_of(1)), (0, 0));
}

#[test]
fn a_result_counts_only_once_the_other_player_has_signed_it_too() {
    let (mut world, id, [red, black]) = playing();
    world.play([red, black], "h2e2 h9g7");
    world.players[red].is_closed = true;
    world.act(black, RemoteAction::Resign);
    world.run(5_000);
    assert!(table(&world, 2, &id).is_empty());
    world.players[red].is_closed = false;
    world.run(5_000);
    assert_eq!(table(&world, 2, &id).len(), 2);
}

#[test]
fn results_that_disagree_or_name_a_third_player_or_oneself_do_not_count() {
    let member = |key: u8, opponent: u8, points| {
        let result =
            Attestation { date: 1, game: "0123456789ab".into(), opponent: [opponent; 8], points };
        Member { key: [key; 32], results: vec![result], ..Member::default() }
    };
    for (members, rows) in [
        (vec![member(1, 2, Points::Win), member(2, 1, Points::Loss)], 2),
        (vec![member(1, 2, Points::Win), member(2, 1, Points::Win)], 0),
        (vec![member(1, 2, Points::Win), member(2, 3, Points::Loss)], 0),
        (vec![member(1, 1, Points::Draw)], 0),
    ] {
        assert_eq!(Room { members, ..Room::new("", &[], [[1; 16]; 2]) }.table().len(), rows);
    }
}

#[test]
fn a_loss_that_was_signed_stays_when_a_later_record_leaves_it_out() {
    let (mut world, id, [red, black]) = playing();
    world.play([red, black], MATE);
    let notes = world.players[2].hall.notes();
    let mut rewritten = notes.clone();
    for member in &mut rewritten.rooms[0].members {
        (member.at, member.results) = (member.at + 1, Vec::new());
    }
    assert_eq!(notes.merged(&rewritten).room(&id).unwrap().table().len(), 2);
}

#[test]
fn neither_relays_nor_the_public_hall_see_into_a_room() {
    let (mut world, id, _) = playing();
    world.offer(2, blitz());
    let stranger = world.enter();
    world.run(1_000);
    assert!(world.listed(stranger).is_empty());
    assert_eq!(world.players[2].hall.notes().seed, None);
    for event in world.relays[0].events.values() {
        use base64ct::{Base64, Encoding};
        let content = Base64::decode_vec(event["content"].as_str().unwrap()).unwrap();
        let text = String::from_utf8_lossy(&content).into_owned() + &event.to_string();
        assert!(["Minh", "Tuesday", "clock=", id.path()].iter().all(|word| !text.contains(word)));
    }
}

#[test]
fn leaving_a_room_withdraws_the_offer_there() {
    let (mut world, id, _) = playing();
    let late = join(&mut world, &id);
    world.offer(2, blitz());
    world.with(2, |hall, now| hall.leave_room(&id, now));
    world.with(2, |hall, _| hall.visit(None));
    world.run(1_000);
    assert_eq!((world.view_of(late, &id).offers, world.sockets_of(2)), (vec![], 0));
}

#[test]
fn a_rooms_link_of_version_1_is_read_and_one_that_is_cut_short_is_refused() {
    const CODE: &str =
        "AQEBAQEBAQEBAQEBAQEBAQEM5ZGo5LqM5qOL56S-AghvbmUudGVzdBZ3czovLzE5Mi4xNjguMS4xMDo2OTY5pf2V";
    let relays = ["wss://one.test".to_owned(), "ws://192.168.1.10:6969".to_owned()];
    let room = Room::new("周二棋社", &relays, [[1; 16], [2; 16]]);
    assert_eq!((code(&room).as_str(), Room::from_code(CODE, [2; 16])), (CODE, Ok(room.clone())));
    for length in 0..CODE.len() {
        assert_eq!(Room::from_code(&CODE[..length], [2; 16]), Err(WireError::Damaged));
    }
}
