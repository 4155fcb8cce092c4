//! Features of the pieces themselves: what they are, where they stand and what they touch.

use chuhe_rules::{Bitboard, Position, Role, Side, Square};

use super::FeatureSink;
use super::army::{Army, HALF, RAIDERS, for_roles, size};
use super::terms::{
    AGAINST_GUARDS, ARMY, CANNON_MOBILITY, CANNON_SCREENS, CHARIOT_FILE, CHARIOT_RANK, HORSE_LEAPS,
    HORSE_MOBILITY, LINKED, LOOSE, MATERIAL, PLACEMENT, SOLDIERS, TEMPO, THREAT,
};

/// For each side, a point's place in a table of ten ranks by five distances from the edge.
static PLACES: [[u8; 90]; 2] = {
    let mut places = [[0; 90]; 2];
    let mut i = 0;
    while i < 180 {
        let square = Square::ALL[i % 90].relative_to(Side::ALL[i / 90]);
        places[i / 90][i % 90] = square.rank() * 5 + 4 - square.file().abs_diff(4);
        i += 1;
    }
    places
};

#[inline(always)]
pub(super) fn placement(sink: &mut impl FeatureSink, side: Side, role: Role, square: Square) {
    let place = usize::from(PLACES[side as usize][square.index()]);
    sink.add(MATERIAL.at([role as usize]));
    sink.add(PLACEMENT.at([role as usize, 0, 0]) + place);
}

#[inline(always)]
pub(super) fn material(sink: &mut impl FeatureSink, position: &Position, own: &Army, enemy: &Army) {
    if position.turn() == own.side {
        sink.add(TEMPO.at([0]));
    }
    let (advisors, elephants) = (enemy.count(Role::Advisor), enemy.count(Role::Elephant));
    for (raider, role) in RAIDERS.into_iter().enumerate() {
        sink.add_times(AGAINST_GUARDS.at([raider, advisors, elephants]), own.count(role));
    }
    sink.add_times(CANNON_SCREENS.at([own.count(Role::Advisor)]), own.count(Role::Cannon));
    sink.add(ARMY.at([own.count(Role::Chariot), own.count(Role::Horse), own.count(Role::Cannon)]));
    let across = position.pieces(own.side, Role::Soldier) & HALF[enemy.side];
    sink.add(SOLDIERS.at([own.count(Role::Soldier), size(across)]));
}

#[inline(always)]
pub(super) fn mobility(sink: &mut impl FeatureSink, position: &Position, own: &Army, enemy: &Army) {
    let by_small =
        enemy.attacks(Role::Soldier) | enemy.attacks(Role::Advisor) | enemy.attacks(Role::Elephant);
    let open = !(position.side(own.side) | by_small);
    for &leaps in own.horse_moves.iter().take(own.count(Role::Horse)) {
        sink.add(HORSE_LEAPS.at([size(leaps)]));
        sink.add(HORSE_MOBILITY.at([size(leaps & open)]));
    }
    for &moves in own.cannon_moves.iter().take(own.count(Role::Cannon)) {
        sink.add(CANNON_MOBILITY.at([size(moves & open)]));
    }
    let open = open & !(enemy.attacks(Role::Horse) | enemy.attacks(Role::Cannon));
    for (from, moves) in position.pieces(own.side, Role::Chariot).zip(own.chariot_moves) {
        sink.add(CHARIOT_RANK.at([size(moves & open & Bitboard::rank_of(from))]));
        sink.add(CHARIOT_FILE.at([size(moves & open & Bitboard::file_of(from))]));
    }
}

#[inline(always)]
pub(super) fn contacts(sink: &mut impl FeatureSink, position: &Position, own: &Army, enemy: &Army) {
    let role_at = |square| position.piece_at(square).map_or(0, |piece| piece.role as usize);
    let to_move = usize::from(position.turn() == own.side);
    for_roles!(role in [General, Advisor, Elephant, Horse, Chariot, Cannon, Soldier] {
        for victim in own.attacks(role) & position.side(enemy.side) {
            let protected = usize::from(enemy.covered.contains(victim));
            sink.add(THREAT.at([to_move, role as usize, protected, role_at(victim)]));
        }
        let linked = own.attacks(role).meets(position.pieces(own.side, role));
        sink.add_times(LINKED.at([role as usize]), usize::from(linked));
    });
    let loose = position.side(own.side) & !own.covered;
    for_roles!(role in [Advisor, Elephant, Horse, Chariot, Cannon, Soldier] {
        let loose = loose & position.role(role);
        sink.add_times(LOOSE.at([0, role as usize]), size(loose & HALF[own.side]));
        sink.add_times(LOOSE.at([1, role as usize]), size(loose & HALF[enemy.side]));
    });
}
