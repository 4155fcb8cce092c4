//! Features of the attack on the enemy general.

use chuhe_rules::{Bitboard, BySide, Position, Role};

use super::FeatureSink;
use super::army::{Army, HALF, RAIDERS, region, size};
use super::terms::{
    APPROACH, CANNON_AIM, CANNON_PIN, CHARIOT_PIN, ESCAPES, INVASION, OPEN_GENERAL, PALACE_ATTACK,
    PALACE_HOLES, SAFE_CHECK, WING,
};

static PALACE: BySide<Bitboard> = BySide([region((3, 5), (0, 2)), region((3, 5), (7, 9))]);
/// The centre file belongs to both.
const WINGS: [Bitboard; 2] = [region((0, 4), (0, 9)), region((4, 8), (0, 9))];

/// The force gathered around the palace, against what defends it.
#[inline(always)]
pub(super) fn siege(sink: &mut impl FeatureSink, position: &Position, own: &Army, enemy: &Army) {
    let (palace, general) = (PALACE[enemy.side], position.general(enemy.side));
    for (raider, role) in RAIDERS.into_iter().enumerate() {
        let attacked = size(own.attacks(role) & palace);
        sink.add(PALACE_ATTACK.at([raider, enemy.count(Role::Advisor), attacked]));
    }
    sink.add(PALACE_HOLES.at([enemy.guards(), size(own.guarded & palace & !enemy.guarded)]));

    let invaders = position.side(own.side) & HALF[enemy.side];
    for (kind, role) in [Role::Horse, Role::Soldier].into_iter().enumerate() {
        for from in invaders & position.role(role) {
            let ranks = from.rank().abs_diff(general.rank()).into();
            sink.add(APPROACH.at([kind, ranks, from.file().abs_diff(general.file()).into()]));
        }
    }
    let heavy = position.role(Role::Chariot) | position.role(Role::Horse);
    let force_of = |pieces: Bitboard| size(pieces) + size(pieces & heavy);
    let defenders =
        position.side(enemy.side) & HALF[enemy.side] & (heavy | position.role(Role::Cannon));
    for wing in WINGS {
        sink.add(WING.at([size(defenders & wing), force_of(invaders & wing)]));
    }
    let force = force_of(invaders);
    sink.add(INVASION.at([enemy.guards(), force]));

    let own_file = position.occupancy().chariot_attacks(position.general(own.side));
    if own_file.meets(palace) {
        sink.add(OPEN_GENERAL.at([force]));
    }
    let closed = position.side(enemy.side) | own.guarded | own_file;
    let escapes = size(enemy.attacks(Role::General) & !closed);
    sink.add(ESCAPES.at([force, escapes]));
    safe_checks(sink, position, own, enemy, escapes);
}

#[inline(always)]
fn safe_checks(
    sink: &mut impl FeatureSink,
    position: &Position,
    own: &Army,
    enemy: &Army,
    escapes: usize,
) {
    let (general, occupancy) = (position.general(enemy.side), position.occupancy());
    let safe = !(enemy.covered | position.side(own.side));
    let checks = [
        occupancy.horses_attacking(general, own.attacks(Role::Horse) & safe),
        occupancy.chariot_attacks(general) & own.attacks(Role::Chariot) & safe,
        occupancy.cannon_attacks(general) & (own.cannon_moves[0] | own.cannon_moves[1]) & safe,
    ];
    let to_move = usize::from(position.turn() == own.side);
    for (raider, points) in checks.into_iter().enumerate() {
        sink.add_times(SAFE_CHECK.at([raider, to_move, escapes]), usize::from(!points.is_empty()));
    }
}

/// Cannons and chariots on the general's rank and file, and the pieces that they tie down.
#[inline(always)]
pub(super) fn lines(sink: &mut impl FeatureSink, position: &Position, own: &Army, enemy: &Army) {
    let general = position.general(enemy.side);
    let lines = Bitboard::file_of(general) | Bitboard::rank_of(general);
    let role_at = |square| position.piece_at(square).map_or(0, |piece| piece.role as usize);
    for cannon in lines & position.pieces(own.side, Role::Cannon) {
        let between = Bitboard::between(cannon, general) & position.occupied();
        let on_file = usize::from(cannon.file() == general.file());
        sink.add(CANNON_AIM.at([on_file, own.count(Role::Chariot), size(between)]));
        if size(between) == 2 {
            for screen in between & position.side(enemy.side) {
                sink.add(CANNON_PIN.at([on_file, role_at(screen)]));
            }
        }
    }
    for chariot in lines & position.pieces(own.side, Role::Chariot) {
        let mut between = Bitboard::between(chariot, general) & position.occupied();
        if let (Some(shield), None) = (between.next(), between.next()) {
            let pinned = usize::from(position.side(enemy.side).contains(shield));
            sink.add(CHARIOT_PIN.at([pinned, role_at(shield)]));
        }
    }
}
